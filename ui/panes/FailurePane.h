#pragma once

#include "core/model/Job.h"
#include "ui/panes/Pane.h"
#include "ui/widgets/TextView.h"

namespace culprit {

class Selection;
class Session;
struct Failure;
struct Mismatch;

/// What failed: the kind, the guilty pass or stage, expected against actual, the stack and the log.
class FailurePane : public Pane {
    Q_OBJECT

public:
    FailurePane(const Session& session, Selection& selection);

private:
    void refresh() override;
    static Spans describe(const Failure& failure, const std::optional<Job>& job);
    static Spans describe(const Mismatch& mismatch);

    const Session& m_session;
    TextView* m_view;
};

} // namespace culprit
