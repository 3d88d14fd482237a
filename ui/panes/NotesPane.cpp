#include "ui/panes/NotesPane.h"

#include "ui/models/Wording.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"
#include "ui/widgets/UserInput.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTreeWidget>

namespace culprit {

NotesPane::NotesPane(Session& session, Selection& selection)
    : Pane(tr("Notes")), m_session(session), m_list(new QTreeWidget), m_editor(new QPlainTextEdit) {
    m_list->setObjectName("annotations");
    m_list->setAccessibleName(tr("What there are notes on. A tick rules a suspect out."));
    m_list->setHeaderLabels({tr("About (ticked: ruled out)"), tr("Note")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_editor->setObjectName("note");
    m_editor->setAccessibleName(tr("Note"));
    m_editor->setTabChangesFocus(true);
    UserInput::exclude(*m_editor);
    auto* splitter = new QSplitter(Qt::Vertical);
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_editor}) {
        part->setMinimumHeight(2 * fontMetrics().height());
        splitter->addWidget(part);
    }
    splitter->setFocusProxy(m_editor);
    setBody(splitter);

    const auto write = [this](const Subject& subject) {
        reveal();
        edit(subject);
        m_editor->setFocus();
    };
    addCommand("investigationNote", tr("Note on the investigation"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
               [write] { write({}); });
    connect(&selection, &Selection::noteRequested, this, write);
    connect(&selection, &Selection::cleared, this, [this] {
        const QScopedValueRollback updating(m_updating, true);
        m_list->clear();
        m_subjects.clear();
        m_edited = {};
    });
    connect(&session, &Session::annotationsChanged, this, &NotesPane::invalidate);
    connect(&session, &Session::changed, this, &NotesPane::invalidate);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &NotesPane::saveText);
    connect(m_list, &QTreeWidget::itemChanged, this, &NotesPane::saveRuledOut);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && !m_updating)
            edit(m_subjects[m_list->indexOfTopLevelItem(item)]);
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this, &selection] {
        if (!m_edited.path.isEmpty())
            selection.choose(m_edited);
    });
}

void NotesPane::refresh() {
    const QScopedValueRollback updating(m_updating, true);
    listSubjects();
    const QString text = m_edited.annotationIn(m_session.annotations()).text;
    if (text != m_editor->toPlainText()) {
        m_editor->setPlainText(text);
        m_editor->moveCursor(QTextCursor::End);
    }
    const bool hasSubject = m_session.snapshot().failure.has_value();
    const QString name = m_list->currentItem()->text(0);
    m_editor->setReadOnly(!hasSubject);
    if (!hasSubject)
        m_editor->setPlaceholderText(tr("Notes can be written once a failure has been reproduced."));
    else if (m_session.storePath().isEmpty())
        m_editor->setPlaceholderText(
            tr("%1: write a note. This is a recording, so it is not saved.").arg(name));
    else
        m_editor->setPlaceholderText(tr("%1: write a note. It is saved as you type.").arg(name));
}

void NotesPane::listSubjects() {
    // Rows stay until another investigation is shown, so that none moves under the user's hand.
    const auto list = [this](const Subject& subject) {
        if (!m_subjects.contains(subject)) {
            m_subjects += subject;
            new QTreeWidgetItem(m_list,
                                {subject.path.isEmpty() ? tr("This investigation") : subject.shortName()});
        }
    };
    list({});
    for (const Annotation& annotation : m_session.annotations())
        list(Subject::of(annotation));
    list(m_edited);
    for (int row = 0; row < m_subjects.size(); ++row) {
        const Annotation annotation = m_subjects[row].annotationIn(m_session.annotations());
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setText(1, annotation.text.left(200).simplified());
        if (annotation.path.isEmpty())
            continue;
        QFont struck;
        struck.setStrikeOut(annotation.ruledOut);
        item->setFont(0, struck);
        item->setCheckState(0, annotation.ruledOut ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(0, plainToolTip(annotation.path + ' ' + annotation.function));
    }
    m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(m_subjects.indexOf(m_edited))));
}

void NotesPane::edit(const Subject& subject) {
    m_edited = subject;
    refresh();
}

void NotesPane::saveText() {
    Annotation annotation = m_edited.annotationIn(m_session.annotations());
    if (m_updating || annotation.text == m_editor->toPlainText())
        return;
    annotation.text = m_editor->toPlainText();
    m_session.annotate(annotation);
}

void NotesPane::saveRuledOut(QTreeWidgetItem* item) {
    if (m_updating)
        return;
    Annotation annotation =
        m_subjects[m_list->indexOfTopLevelItem(item)].annotationIn(m_session.annotations());
    annotation.ruledOut = item->checkState(0) == Qt::Checked;
    m_session.annotate(annotation);
}

} // namespace culprit
