#include "ui/panes/FailingSequencePane.h"

#include "core/input/Pipeline.h"
#include "core/toolchain/PassCatalog.h"
#include "ui/session/Session.h"
#include "ui/widgets/TextView.h"

namespace culprit {

FailingSequencePane::FailingSequencePane(const Session& session)
    : Pane(tr("Failing sequence")), m_session(session),
      m_view(new TextView("failingSequence", tr("The passes that the failing run makes appear here."))) {
    setBody(m_view);
    connect(&session, &Session::changed, this, &FailingSequencePane::invalidate);
}

void FailingSequencePane::refresh() {
    using enum Span::Style;
    const Snapshot& snapshot = m_session.snapshot();
    Spans spans;
    for (int step = 0; step < std::min<qsizetype>(snapshot.sequence.size(), maxPipelinePasses); ++step) {
        if (step > 0)
            spans += {" → ", Muted};
        const QString& pass = snapshot.sequence[step];
        if (step == snapshot.guiltyStep)
            spans += {tr("%1 (guilty)").arg(withoutParameters(pass)), Marked, pass};
        else
            spans +=
                {withoutParameters(pass), step > snapshot.guiltyStep.value_or(step) ? Muted : Plain, pass};
    }
    m_view->setSpans(spans);
}

} // namespace culprit
