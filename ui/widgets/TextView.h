#pragma once

#include "ui/models/Spans.h"

#include <QTextBrowser>

namespace culprit {

/// Styled text that can be selected and copied. It scrolls to a span in the style Marked.
class TextView : public QTextBrowser {
    Q_OBJECT

public:
    explicit TextView(const QString& objectName, const QString& accessibleName = {});

    /// Keeps the scroll position, and does nothing if nothing changed.
    void setSpans(const Spans& spans);
    void scrollToTop();
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void sourceRequested(const QString& path, int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void insert(QTextCursor& cursor, qsizetype index) const;
    void shapeParagraph(QTextCursor& cursor, Span::Style style) const;

    Spans m_spans;
};

} // namespace culprit
