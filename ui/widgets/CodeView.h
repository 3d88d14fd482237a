#pragma once

#include <Qsci/qsciscintilla.h>

namespace culprit {

/// Read-only code with line numbers, in the palette's colours.
class CodeView : public QsciScintilla {
public:
    /// Shown while there is no code.
    void setPlaceholder(const QString& text);
    /// Lines count from 1.
    [[nodiscard]] int cursorLine() const;
    /// Selects the next match after the selection, or the one before it, going round the end.
    bool findText(const QString& text, bool forward);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    explicit CodeView(const QString& objectName);

    /// A subclass calls it once it has set its lexer.
    virtual void applyPalette();
    void replaceText(const QString& text);

    void changeEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
};

} // namespace culprit
