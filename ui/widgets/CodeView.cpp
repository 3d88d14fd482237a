#include "ui/widgets/CodeView.h"

#include "ui/widgets/Colours.h"
#include "ui/widgets/SpanFormat.h"

#include <QKeyEvent>
#include <QPainter>
#include <Qsci/qscilexer.h>

namespace culprit {

CodeView::CodeView(const QString& objectName) {
    setObjectName(objectName);
    setUtf8(true);
    setReadOnly(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    SendScintilla(SCI_SETUNDOCOLLECTION, false);
    SendScintilla(SCI_SETMODEVENTMASK, 0);
    setMarginType(0, NumberMargin);
    setMarginWidth(1, 4);
    setMarginMarkerMask(1, 0);
}

void CodeView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

int CodeView::cursorLine() const {
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS))) + 1;
}

bool CodeView::findText(const QString& text, bool forward) {
    SendScintilla(SCI_SETEMPTYSELECTION,
                  SendScintilla(forward ? SCI_GETSELECTIONEND : SCI_GETSELECTIONSTART));
    return findFirst(text, false, text != text.toLower(), false, true, forward);
}

QSize CodeView::minimumSizeHint() const {
    return {QsciScintilla::minimumSizeHint().width(), 3 * fontMetrics().height()};
}

void CodeView::replaceText(const QString& text) {
    markerDeleteAll();
    setText(text);
    setScrollWidth(1);
    setMarginWidth(0, text.isEmpty() ? QString() : QString::number(lines()) + '0');
}

void CodeView::applyPalette() {
    const QPalette current = palette();
    lexer()->setDefaultPaper(current.color(QPalette::Base));
    lexer()->setPaper(current.color(QPalette::Base));
    lexer()->setColor(current.color(QPalette::Text));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, current.color(QPalette::Base));
    setCaretForegroundColor(current.color(QPalette::Text));
    setSelectionBackgroundColor(current.color(QPalette::Highlight));
    setSelectionForegroundColor(current.color(QPalette::HighlightedText));
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(current.color(QPalette::Window));
    setMarginsForegroundColor(colours::mutedInk(current));
}

void CodeView::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

bool CodeView::event(QEvent* event) {
    // The editor would claim keys such as Escape and Ctrl+L from the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride)
        return false;
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        // Left to a dialog, which it closes.
        if (key == Qt::Key_Escape)
            return false;
        if (isReadOnly() && (key == Qt::Key_Tab || key == Qt::Key_Backtab))
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): the parent's is what keeps Tab
            return QWidget::focusNextPrevChild(key == Qt::Key_Tab);
    }
    return QsciScintilla::event(event);
}

void CodeView::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    if (length() > 0)
        return;
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.setPen(colours::mutedInk(palette()));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

} // namespace culprit
