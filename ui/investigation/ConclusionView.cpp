#include "ui/investigation/ConclusionView.h"

#include "ui/models/Subject.h"
#include "ui/models/Wording.h"
#include "ui/session/Session.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace culprit {

ConclusionView::ConclusionView(const Session& session)
    : TextView("conclusion", tr("Conclusion")), m_session(session) {
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(3);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ConclusionView::fitHeight, Qt::QueuedConnection);
    connect(&session, &Session::changed, this, &ConclusionView::refresh);
    connect(&session, &Session::annotationsChanged, this, &ConclusionView::refresh);
    refresh();
    fitHeight();
}

void ConclusionView::refresh() {
    Spans spans{{headline(), Span::Style::Heading}};
    if (m_session.snapshot().status == Status::Unconfirmed)
        spans = {
            {tr("Unconfirmed: the behaviour changes at a known step, but LLVM is not shown to be wrong."),
             Span::Style::Heading},
            {'\n' + headline()}};
    for (const Message& note : m_session.snapshot().shownNotes())
        spans += Spans{{"\n"}} + proseSpans(note.translated());
    setSpans(spans);
}

void ConclusionView::fitHeight() {
    const int line = fontMetrics().lineSpacing();
    setFixedHeight(std::clamp(qCeil(document()->size().height()), 2 * line, 6 * line));
}

QString ConclusionView::headline() const {
    const Snapshot& snapshot = m_session.snapshot();
    switch (m_session.state()) {
    case Session::State::SettingUp:
        return tr("Building an instrumented LLVM. %1")
            .arg(timeLeftText(m_session.setUpProgress().secondsLeft));
    case Session::State::Searching:
    case Session::State::Stopping:
        if (snapshot.status != Status::Running || snapshot.message.isEmpty())
            return tr("Getting the toolchain ready…");
        return snapshot.message.translated() + "…";
    default:
        return snapshot.ranking && !snapshot.ranking->functions.empty() ? advice(*snapshot.ranking)
                                                                        : snapshot.message.translated();
    }
}

QString ConclusionView::advice(const Ranking& ranking) const {
    const Suspect& first = ranking.functions.front();
    if (const Suspect* next = bestFunction(ranking, m_session.annotations()); next != &first)
        return next ? tr("The best that is not ruled out is %1, %2.")
                          .arg(next->function, shortPlace(next->path, next->line))
                    : tr("Every suspect is ruled out.");
    if (first.tied > 1)
        return tr("%1 functions tie for first place.").arg(first.tied);
    return (ranking.confidence == Confidence::Low ? tr("The evidence is weak. The best guess is %1, %2.")
                                                  : tr("Look first at %1, %2."))
        .arg(first.function, shortPlace(first.path, first.line));
}

} // namespace culprit
