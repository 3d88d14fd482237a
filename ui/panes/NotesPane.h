#pragma once

#include "ui/models/Subject.h"
#include "ui/panes/Pane.h"

class QPlainTextEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace culprit {

class Selection;
class Session;

/// The user's notes on the investigation and on its suspects, saved as they are typed.
class NotesPane : public Pane {
    Q_OBJECT

public:
    NotesPane(Session& session, Selection& selection);

private:
    void refresh() override;
    void listSubjects();
    void edit(const Subject& subject);
    void saveText();
    void saveRuledOut(QTreeWidgetItem* item);

    Session& m_session;
    QTreeWidget* m_list;
    QPlainTextEdit* m_editor;
    /// One for each row.
    QList<Subject> m_subjects;
    Subject m_edited;
    /// While set, the widgets change without the user having changed them.
    bool m_updating = false;
};

} // namespace culprit
