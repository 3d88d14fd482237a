#include "ui/pages/VerdictView.h"

#include "ui/models/Wording.h"
#include "ui/pages/NoticePage.h"
#include "ui/session/Session.h"
#include "ui/text/EngineText.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace culprit {

VerdictView::VerdictView(const Session& session) : TextView("conclusion"), m_session(session) {
    setAccessibleName(tr("Conclusion"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(3);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &VerdictView::fitHeight, Qt::QueuedConnection);
    connect(&session, &Session::changed, this, &VerdictView::refresh);
    refresh();
    fitHeight();
}

void VerdictView::refresh() {
    Spans spans{{headline(), Span::Style::Heading}};
    for (const QString& note : m_session.snapshot().notes)
        spans += {'\n' + translated(note), Span::Style::Plain};
    setSpans(spans);
}

void VerdictView::fitHeight() {
    const int line = fontMetrics().lineSpacing();
    setFixedHeight(std::clamp(qCeil(document()->size().height()), 2 * line, 6 * line));
}

QString VerdictView::headline() const {
    const Snapshot& snapshot = m_session.snapshot();
    switch (m_session.state()) {
    case Session::State::SettingUp:
        return tr("Building an instrumented LLVM. %1").arg(NoticePage::timeLeft(m_session.setUpProgress()));
    case Session::State::Searching:
    case Session::State::Stopping:
        if (snapshot.status != Status::Running || snapshot.message.isEmpty())
            return tr("Getting the toolchain ready…");
        return translated(snapshot.message) + "…";
    default:
        return snapshot.ranking && !snapshot.ranking->functions.empty() ? advice(*snapshot.ranking)
                                                                        : translated(snapshot.message);
    }
}

QString VerdictView::advice(const Ranking& ranking) {
    const Suspect& first = ranking.functions.front();
    if (first.tied > 1)
        return tr("%1 functions tie for first place.").arg(first.tied);
    return (ranking.confidence == Confidence::Low ? tr("The evidence is weak. The best guess is %1, %2.")
                                                  : tr("Look first at %1, %2."))
        .arg(first.function, shortPlace(first.path, first.line));
}

} // namespace culprit
