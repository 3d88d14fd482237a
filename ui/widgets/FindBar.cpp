#include "ui/widgets/FindBar.h"

#include "ui/widgets/CodeView.h"
#include "ui/widgets/PageParts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace culprit {

FindBar::FindBar(const QString& fieldName) : m_field(new QLineEdit), m_result(plainLabel("findOutcome")) {
    m_field->setObjectName(fieldName);
    m_field->setPlaceholderText(tr("Find"));
    m_field->setAccessibleName(tr("Find"));
    setLayout(hbox({{m_field, 2},
                    flatButton(tr("Previous"), this, [this] { findNext(false); }),
                    flatButton(tr("Next"), this, [this] { findNext(true); }),
                    {m_result, 1},
                    flatButton(tr("Close"), this, [this] { hide(); })},
                   {noMargins}));
    connect(m_field, &QLineEdit::textEdited, this, [this] {
        // A longer text may still match where the shorter one did.
        m_view->SendScintilla(CodeView::SCI_SETEMPTYSELECTION,
                              m_view->SendScintilla(CodeView::SCI_GETSELECTIONSTART));
        findNext(true);
    });
    hide();
}

void FindBar::open(CodeView* view) {
    m_view = view;
    if (const QString selected = view->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        m_field->setText(selected);
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::findNext(bool forward) {
    const bool missing = m_view && !m_field->text().isEmpty() && !m_view->findText(m_field->text(), forward);
    m_result->setText(missing ? tr("Not found") : QString());
}

bool FindBar::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool closes = press->key() == Qt::Key_Escape;
    if (!closes && press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return QWidget::event(event);
    // Accepting the override keeps the key from the window, where Escape stops a search.
    event->accept();
    if (event->type() == QEvent::KeyPress && closes) {
        m_view->setFocus();
        hide();
    } else if (event->type() == QEvent::KeyPress) {
        findNext(!press->modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

} // namespace culprit
