#include "ui/panes/FailingSequencePane.h"

#include "core/input/PassCatalog.h"
#include "ui/session/Session.h"

namespace culprit {

FailingSequencePane::FailingSequencePane(const Session& session) : Pane(tr("Failing se&quence")) {
    auto* view = new TextView("failingSequence");
    view->setMinimumHeight(2 * fontMetrics().height());
    setBody(view);
    connect(&session, &Session::changed, view,
            [view, &session] { view->setSpans(describe(session.snapshot())); });
}

Spans FailingSequencePane::describe(const Snapshot& snapshot) {
    Spans spans;
    for (int step = 0; step < snapshot.sequence.size(); ++step) {
        if (step > 0)
            spans += {" → ", Span::Style::Muted};
        const QString& pass = snapshot.sequence[step];
        if (step == snapshot.guiltyStep)
            spans += {tr("%1 (guilty)").arg(withoutParameters(pass)), Span::Style::Marked, pass};
        else
            spans += {withoutParameters(pass), Span::Style::Plain, pass};
    }
    return spans;
}

} // namespace culprit
