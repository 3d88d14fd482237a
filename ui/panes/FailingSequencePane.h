#pragma once

#include "ui/panes/Pane.h"

namespace culprit {

class Session;
class TextView;

/// The failing sequence, pass by pass, with the guilty one marked.
class FailingSequencePane : public Pane {
    Q_OBJECT

public:
    FailingSequencePane(const Session& session);

private:
    void refresh() override;

    const Session& m_session;
    TextView* m_view;
};

} // namespace culprit
