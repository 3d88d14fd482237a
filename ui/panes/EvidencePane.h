#pragma once

#include "ui/models/Subject.h"
#include "ui/panes/Pane.h"
#include "ui/widgets/TextView.h"

namespace culprit {

class Selection;
class Session;

/// Why the selected suspect is ranked where it is.
class EvidencePane : public Pane {
    Q_OBJECT

public:
    EvidencePane(const Session& session, Selection& selection);

private:
    void refresh() override;
    [[nodiscard]] Spans describe(const Suspect& suspect, const Ranking& ranking) const;
    static Spans describe(const NearestWitness& witness, const QString& path);

    const Session& m_session;
    const Selection& m_selection;
    TextView* m_view;
    Subject m_shown;
};

} // namespace culprit
