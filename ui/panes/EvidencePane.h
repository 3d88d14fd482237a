#pragma once

#include "ui/widgets/Pane.h"
#include "ui/widgets/TextView.h"

namespace culprit {

class Selection;
class Session;
struct NearestWitness;
struct Ranking;
struct Suspect;

/// Why the selected suspect is ranked where it is.
class EvidencePane : public Pane {
    Q_OBJECT

public:
    EvidencePane(const Session& session, Selection& selection);

private:
    static Spans describe(const Suspect& suspect, const Ranking& ranking);
    static Spans describe(const NearestWitness& witness, const QString& path);
};

} // namespace culprit
