#include "ui/panes/FailurePane.h"

#include "core/support/ShellWords.h"
#include "ui/models/Wording.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"

#include <ranges>

namespace culprit {
namespace {

using enum Span::Style;

} // namespace

FailurePane::FailurePane(const Session& session, Selection& selection)
    : Pane(tr("What failed")), m_session(session), m_view(new TextView("failure")) {
    setBody(m_view);
    connect(m_view, &TextView::sourceRequested, &selection, &Selection::showSource);
    connect(&session, &Session::changed, this, &FailurePane::invalidate);
}

void FailurePane::refresh() {
    const std::optional<Failure>& failure = m_session.snapshot().failure;
    m_view->setPlaceholderText(m_session.isBusy() ? tr("Reproducing the failure…")
                                                  : tr("No failure has been reproduced."));
    m_view->setSpans(failure ? describe(*failure, m_session.snapshot().stockJob) : Spans());
}

Spans FailurePane::describe(const Failure& failure, const std::optional<Job>& job) {
    constexpr std::size_t mostFrames = 100;
    Spans spans{{failureText(kindText(toString(failure.kind), failure.unconfirmed),
                             partText(failure.pass, failure.stage)),
                 Heading}};
    if (!failure.unit.isEmpty())
        spans += {"  " + tr("on %1").arg(failure.unit), Muted};
    if (failure.flaky)
        spans += {'\n' + tr("Flaky: it did not fail this way on every rerun."), Strong};
    spans += failure.mismatch ? describe(*failure.mismatch)
                              : Spans{{"\n"}} + proseSpans(culprit::describe(failure.signature).translated());
    if (failure.proof)
        spans +=
            Spans{{'\n' + tr("The guilty step breaks the IR's rules"), Section}} + describe(*failure.proof);
    if (job)
        spans += Spans{{'\n' + tr("Command") + '\n', Section}, {shellWords(commandWords(*job)), Code}};

    const bool wasEdit = failure.kind == FailureKind::WrongCode || failure.kind == FailureKind::InvalidIr;
    if (!failure.stack.empty())
        spans += {'\n' + (failure.unconfirmed ? tr("Stack at the edit")
                          : wasEdit           ? tr("Stack at the guilty edit")
                                              : tr("Stack, innermost first")),
                  Section};
    for (const SourcePlace& frame : failure.stack | std::views::take(mostFrames))
        spans +=
            Spans{{"\n"}} + (job ? Spans{{frame.function}, {"  " + frame.path, Muted}} : placeSpans(frame));
    if (failure.stack.size() > mostFrames)
        spans += {"\n⋯", Muted};
    if (!failure.log.isEmpty())
        spans += Spans{{'\n' + tr("Log") + '\n', Section}, {failure.log.trimmed(), Code}};
    return spans;
}

Spans FailurePane::describe(const Mismatch& mismatch) {
    Spans spans{{'\n' + tr("Behaviour of %1").arg(mismatch.describeSubject().translated()), Muted}};
    const auto addRow = [&spans](const QString& label, const QString& value, Span::Style style) {
        spans += Spans{{'\n' + label + '\t', Strong}, {value.trimmed(), style}};
    };
    if (!mismatch.inputs.isEmpty())
        addRow(tr("Inputs"), mismatch.inputs.translated(), Code);
    addRow(tr("Expected"), mismatch.expected.translated(), Expected);
    addRow(tr("Actual"), mismatch.actual.translated(), Actual);
    return spans;
}

} // namespace culprit
