#include "ui/widgets/TextView.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Colours.h"
#include "ui/widgets/SpanFormat.h"

#include <QEvent>
#include <QScrollBar>

namespace culprit {
namespace {

using enum Span::Style;

constexpr auto markedAnchor = "marked";

bool isIr(Span::Style style) {
    return style == IrKept || style == IrAdded || style == IrRemoved;
}

/// The first character is the diff's mark.
void insertIr(QTextCursor& cursor, const QString& line, QTextCharFormat format, const QPalette& palette) {
    cursor.insertText(line.left(1), format);
    for (const IrToken& token : irTokens(QStringView(line).mid(1))) {
        format.setForeground(inkOf(token.kind, palette));
        format.setFontWeight(isBold(token.kind) ? QFont::Bold : QFont::Normal);
        cursor.insertText(token.text.toString(), format);
    }
}

} // namespace

TextView::TextView(const QString& objectName, const QString& accessibleName) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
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

void TextView::scrollToTop() {
    verticalScrollBar()->setValue(0);
}

QSize TextView::minimumSizeHint() const {
    return {QTextBrowser::minimumSizeHint().width(), 2 * fontMetrics().height()};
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
    for (qsizetype index = 0; index < m_spans.size(); ++index)
        insert(cursor, index);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
    scrollToAnchor(markedAnchor);
}

void TextView::insert(QTextCursor& cursor, qsizetype index) const {
    // Laying out more text than this would stall the window.
    constexpr qsizetype longest = 10'000;
    const Span& span = m_spans[index];
    QTextCharFormat format = formatOf(span.style, palette(), font());
    if (!span.toolTip.isEmpty())
        format.setToolTip(plainToolTip(span.toolTip));
    if (span.style == Marked) {
        format.setAnchor(true);
        format.setAnchorNames({markedAnchor});
    }
    if (!span.path.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(QString::number(index));
        format.setForeground(colours::coolInk(palette()));
        format.setFontUnderline(true);
    }
    const QString text = span.text.size() > longest ? span.text.left(longest) + "…" : span.text;
    for (bool first = true; const QString& line : text.split('\n')) {
        if (!std::exchange(first, false))
            cursor.insertBlock({}, {});
        if (line.isEmpty())
            continue;
        shapeParagraph(cursor, span.style);
        if (isIr(span.style))
            insertIr(cursor, line, format, palette());
        else
            cursor.insertText(line, format);
    }
}

void TextView::shapeParagraph(QTextCursor& cursor, Span::Style style) const {
    QTextBlockFormat shape;
    if (style == Section && cursor.blockNumber() > 0)
        shape.setTopMargin(fontMetrics().height() * 0.6);
    if (style == Bullet) {
        shape.setLeftMargin(fontMetrics().horizontalAdvance("• "));
        shape.setTextIndent(-shape.leftMargin());
    }
    if (style == IrAdded || style == IrRemoved)
        shape.setBackground(style == IrAdded ? addedPaper(palette()) : removedPaper(palette()));
    if (shape.propertyCount() > 0)
        cursor.mergeBlockFormat(shape);
}

} // namespace culprit
