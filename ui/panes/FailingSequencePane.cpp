#include "ui/panes/FailingSequencePane.h"

#include "core/input/Pipeline.h"
#include "core/toolchain/PassCatalog.h"
#include "ui/session/Session.h"
#include "ui/widgets/TextView.h"

namespace culprit {

FailingSequencePane::FailingSequencePane(const Session& session)
    : Pane(tr("Failing sequence")), m_session(session), m_view(new TextView("failingSequence")) {
    setBody(m_view);
    connect(&session, &Session::changed, this, &FailingSequencePane::invalidate);
}

void FailingSequencePane::refresh() {
    using enum Span::Style;
    const Snapshot& snapshot = m_session.snapshot();
    m_view->setPlaceholderText(snapshot.stockJob ? tr("No pass of the optimizer is blamed.")
                                                 : tr("The passes that the failing run makes appear here."));
    const QString marked = snapshot.failure && snapshot.failure->unconfirmed
                               ? tr("%1 (changes the behaviour)")
                               : tr("%1 (guilty)");
    const qsizetype shown =
        snapshot.stockJob ? 0 : std::min<qsizetype>(snapshot.sequence.size(), maxPipelinePasses);
    Spans spans;
    for (int step = 0; step < shown; ++step) {
        if (step > 0)
            spans += {" → ", Muted};
        const QString& pass = snapshot.sequence[step];
        if (step == snapshot.guiltyStep)
            spans += {marked.arg(withoutParameters(pass)), Marked, pass};
        else
            spans +=
                {withoutParameters(pass), step > snapshot.guiltyStep.value_or(step) ? Muted : Plain, pass};
    }
    m_view->setSpans(spans);
}

} // namespace culprit
