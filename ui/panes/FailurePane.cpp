#include "ui/panes/FailurePane.h"

#include "ui/models/Wording.h"
#include "ui/session/Selection.h"
#include "ui/session/Session.h"

namespace culprit {
namespace {

using enum Span::Style;

/// Laying out more text than this would stall the window.
constexpr qsizetype longestOutput = 10'000;

QString clipped(const QString& output) {
    return output.size() > longestOutput ? output.left(longestOutput) + "…" : output;
}

} // namespace

FailurePane::FailurePane(const Session& session, Selection& selection) : Pane(tr("&What failed")) {
    auto* view = new TextView("failure", tr("Reproducing the failure…"));
    setBody(view);
    connect(view, &TextView::sourceRequested, &selection, &Selection::sourceRequested);
    connect(&session, &Session::changed, view, [view, &session] {
        const std::optional<Failure>& failure = session.snapshot().failure;
        view->setSpans(failure ? describe(*failure) : Spans());
    });
}

Spans FailurePane::describe(const Failure& failure) {
    Spans spans{{headline(failure), Heading}};
    if (!failure.unit.isEmpty())
        spans += {"  " + tr("on %1").arg(failure.unit), Muted};
    if (failure.flaky)
        spans += {'\n' + tr("Flaky: it did not fail this way on every rerun."), Strong};
    if (failure.mismatch)
        spans += describe(*failure.mismatch);
    spans += Spans{{'\n' + tr("Signature:") + ' ', Muted}, {failure.signature, Code}};

    const bool wasEdit = failure.kind == FailureKind::WrongCode || failure.kind == FailureKind::InvalidIr;
    if (!failure.stack.empty())
        spans += {"\n\n" + (wasEdit ? tr("Stack at the guilty edit") : tr("Stack, innermost first")), Strong};
    for (const SourcePlace& frame : failure.stack)
        spans += Spans{{"\n"},
                       {shortPlace(frame.path, frame.line), Plain, frame.path, frame.path, frame.line},
                       {"  " + frame.function}};
    if (!failure.log.isEmpty())
        spans += Spans{{"\n\n" + tr("Log") + '\n', Strong}, {clipped(failure.log), Code}};
    return spans;
}

Spans FailurePane::describe(const Mismatch& mismatch) {
    Spans spans{{'\n' + tr("Behaviour of %1").arg(mismatch.subject), Muted}};
    const auto addRow = [&spans](const QString& label, const QString& value, Span::Style style) {
        spans += Spans{{'\n' + label + '\t', Strong}, {clipped(value), style}};
    };
    if (!mismatch.inputs.isEmpty())
        addRow(tr("Inputs"), mismatch.inputs, Code);
    addRow(tr("Expected"), mismatch.expected, Added);
    addRow(tr("Actual"), mismatch.actual, Removed);
    return spans;
}

QString FailurePane::headline(const Failure& failure) {
    QString kind;
    switch (failure.kind) {
    case FailureKind::Crash:
        kind = tr("Crash");
        break;
    case FailureKind::InvalidIr:
        kind = tr("Invalid IR");
        break;
    case FailureKind::Hang:
        kind = tr("Hang");
        break;
    case FailureKind::Memory:
        kind = tr("Memory blow-up");
        break;
    case FailureKind::WrongCode:
        kind = tr("Wrong code");
        break;
    }
    return failure.pass.isEmpty() ? kind : tr("%1 in %2").arg(kind, failure.pass);
}

} // namespace culprit
