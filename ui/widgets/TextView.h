#pragma once

#include <QTextBrowser>

namespace culprit {

/// A run of text in one style. It is never parsed, so it may come from the user or the compiler.
struct Span {
    enum class Style { Plain, Heading, Strong, Muted, Code, Added, Removed, Marked };

    QString text;
    Style style = Style::Plain;
    QString toolTip;
    /// With a path, the text is a link to that line of LLVM.
    QString path;
    int line = 0;

    bool operator==(const Span&) const = default;
};

using Spans = QList<Span>;

/// A unified diff, with a line break before each line.
Spans diffSpans(const QString& diff);

/// Styled text that can be selected and copied. It scrolls to a span in the style Marked.
class TextView : public QTextBrowser {
    Q_OBJECT

public:
    explicit TextView(const QString& objectName, const QString& placeholder = {});

    /// Keeps the scroll position, and does nothing if nothing changed.
    void setSpans(const Spans& spans);

signals:
    void sourceRequested(const QString& path, int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] QTextCharFormat formatOf(Span::Style style) const;

    Spans m_spans;
};

} // namespace culprit
