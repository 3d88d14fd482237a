#pragma once

#include "ui/widgets/Pane.h"
#include "ui/widgets/TextView.h"

namespace culprit {

class Session;
struct Snapshot;

/// The failing sequence, pass by pass, with the guilty one marked.
class FailingSequencePane : public Pane {
    Q_OBJECT

public:
    explicit FailingSequencePane(const Session& session);

private:
    static Spans describe(const Snapshot& snapshot);
};

} // namespace culprit
