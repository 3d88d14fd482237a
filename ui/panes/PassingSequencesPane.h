#pragma once

#include "ui/widgets/Pane.h"

namespace culprit {

class SequenceModel;
class Session;
class TableView;

/// The fittest passing sequences as they evolve, with inserted and moved passes marked.
class PassingSequencesPane : public Pane {
    Q_OBJECT

public:
    explicit PassingSequencesPane(const Session& session);

private:
    void refresh();

    const Session& m_session;
    TableView* m_table;
    SequenceModel* m_model;
};

} // namespace culprit
