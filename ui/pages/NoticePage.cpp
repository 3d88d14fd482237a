#include "ui/pages/NoticePage.h"

#include "ui/session/Session.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace culprit {

NoticePage::NoticePage(const Session& session)
    : m_session(session), m_text(new TextView("notice")), m_progress(new QProgressBar) {
    m_text->setAccessibleName(tr("Notice"));
    m_text->document()->setDocumentMargin(24);
    m_progress->setAccessibleName(tr("Set-up progress"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_progress);
    column->addWidget(m_text);
    connect(&session, &Session::changed, this, &NoticePage::refresh);
}

void NoticePage::refresh() {
    m_progress->setVisible(m_session.state() == Session::State::SettingUp);
    m_progress->setValue(qRound(m_session.setUpProgress().fraction * m_progress->maximum()));
    m_text->setSpans(notice());
}

Spans NoticePage::notice() const {
    using enum Span::Style;
    const auto headed = [](const QString& heading, const QString& text, Span::Style style) {
        return Spans{{heading, Heading}, {"\n\n" + text, style}};
    };
    const Snapshot& snapshot = m_session.snapshot();
    const BuildProgress& progress = m_session.setUpProgress();
    switch (m_session.state()) {
    case Session::State::SettingUp:
        return headed(tr("Building an instrumented LLVM"),
                      progress.step + '\n' + timeLeft(progress.secondsLeft), Plain)
               << Span{"\n\n" + tr("This is done once. If you stop, it resumes from here next time."), Muted};
    case Session::State::BadInput:
        return headed(tr("This input cannot be used"), m_session.error(), Code);
    case Session::State::Broken:
        return headed(tr("Culprit or its toolchain failed"), m_session.error(), Code);
    default:
        if (snapshot.status != Status::NotReproduced || snapshot.stopped)
            return {{tr("Stopped before the failure was reproduced"), Heading}};
        return headed(tr("Nothing to localize"),
                      (QStringList(snapshot.message) + snapshot.notes).join("\n\n"), Plain);
    }
}

QString NoticePage::timeLeft(std::optional<int> seconds) {
    if (!seconds)
        return {};
    return *seconds < 90 ? tr("About %1 s left").arg(*seconds)
                         : tr("About %1 min left").arg((*seconds + 30) / 60);
}

} // namespace culprit
