#include "ui/frame/StatusBar.h"

#include "ui/frame/Workspace.h"
#include "ui/session/Session.h"
#include "ui/widgets/PageParts.h"

#include <QLabel>
#include <QToolButton>

namespace culprit {

StatusBar::StatusBar(const Session& session, Workspace& workspace)
    : m_session(session), m_status(plainLabel("status")),
      m_tune(flatButton(tr("Tune for faster searches…"), &workspace,
                        [&workspace] { workspace.go(Page::Toolchains); })) {
    m_status->setIndent(6);
    QLabel* activity = plainLabel("activity", Qt::AlignRight);
    activity->setIndent(6);
    activity->setText(workspace.activity());
    m_tune->setFixedHeight(fontMetrics().height() + 4);
    m_status->setMinimumHeight(m_tune->height());
    addWidget(m_status, 3);
    addWidget(activity, 2);
    addPermanentWidget(m_tune);
    connect(&workspace, &Workspace::activityChanged, activity, &QLabel::setText);
    connect(&session, &Session::changed, this, &StatusBar::refresh);
    refresh();
}

QString StatusBar::stateText(const Session& session) {
    const Snapshot& snapshot = session.snapshot();
    switch (session.state()) {
    case Session::State::Idle:
        return tr("Ready");
    case Session::State::Opening:
        return tr("Opening");
    case Session::State::SettingUp:
        return tr("Setting up");
    case Session::State::Searching:
        return tr("Searching");
    case Session::State::Stopping:
        return tr("Pausing");
    case Session::State::Finished:
        if (session.storePath().isEmpty())
            return tr("Recording");
        return snapshot.stopped || snapshot.status == Status::Running ? tr("Paused") : tr("Finished");
    default:
        return tr("Failed");
    }
}

void StatusBar::refresh() {
    const Snapshot& snapshot = m_session.snapshot();
    const SearchTotals& totals = snapshot.totals;
    QStringList parts{stateText(m_session)};
    if (totals.evaluations > 0)
        parts += {tr("%1 compiler runs in %2 s").arg(totals.evaluations).arg(totals.seconds, 0, 'f', 1),
                  tr("%1 passing, %2 failing").arg(totals.passing).arg(totals.failing)};
    if (!snapshot.llvmVersion.isEmpty())
        parts += "LLVM " + snapshot.llvmVersion;
    m_status->setText(parts.join(" · "));
    m_tune->setVisible(snapshot.ranking && m_session.toolchain() &&
                       m_session.toolchain()->bareRunner().isEmpty());
}

} // namespace culprit
