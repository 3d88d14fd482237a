#include "ui/widgets/TextView.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"

#include <QEvent>
#include <QFontDatabase>
#include <QScrollBar>

namespace culprit {
namespace {

constexpr auto markedAnchor = "marked";

} // namespace

Spans diffSpans(const QString& diff) {
    using enum Span::Style;
    Spans spans;
    for (const QString& line : diff.split('\n', Qt::SkipEmptyParts)) {
        const Span::Style changed = line.startsWith('+') ? Added : Removed;
        spans += Spans{{"\n"}, {line, line.startsWith('+') || line.startsWith('-') ? changed : Code}};
    }
    return spans;
}

TextView::TextView(const QString& objectName, const QString& placeholder) {
    setObjectName(objectName);
    setPlaceholderText(placeholder);
    setOpenLinks(false);
    document()->setDocumentMargin(6);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const Span span = m_spans[link.path().toInt()];
        emit sourceRequested(span.path, span.line);
    });
}

void TextView::setSpans(const Spans& spans) {
    if (spans == m_spans)
        return;
    m_spans = spans;
    rebuild();
}

void TextView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void TextView::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (qsizetype index = 0; index < m_spans.size(); ++index) {
        const Span& span = m_spans[index];
        QTextCharFormat format = formatOf(span.style);
        if (!span.toolTip.isEmpty())
            format.setToolTip(plainToolTip(span.toolTip));
        if (!span.path.isEmpty()) {
            format.setAnchor(true);
            format.setAnchorHref(QString::number(index));
            format.setForeground(colours::coolInk(palette()));
            format.setFontUnderline(true);
        }
        cursor.insertText(span.text, format);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
    scrollToAnchor(markedAnchor);
}

QTextCharFormat TextView::formatOf(Span::Style style) const {
    using enum Span::Style;
    QTextCharFormat format;
    if (style == Heading || style == Strong || style == Marked)
        format.setFontWeight(QFont::Bold);
    if (style == Code || style == Added || style == Removed)
        format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    if (style == Heading)
        format.setFontPointSize(font().pointSizeF() * 1.2);
    if (style == Muted)
        format.setForeground(colours::mutedInk(palette()));
    if (style == Added)
        format.setBackground(colours::cool(palette()));
    if (style == Removed || style == Marked)
        format.setBackground(colours::warm(palette(), 0.6));
    if (style == Marked) {
        format.setAnchor(true);
        format.setAnchorNames({markedAnchor});
    }
    return format;
}

} // namespace culprit
