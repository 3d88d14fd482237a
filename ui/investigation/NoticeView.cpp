#include "ui/investigation/NoticeView.h"

#include "ui/models/Wording.h"
#include "ui/session/Session.h"
#include "ui/widgets/PageParts.h"

#include <QAction>
#include <QProgressBar>

namespace culprit {

NoticeView::NoticeView(const Session& session, QAction* correct)
    : m_session(session), m_text(new TextView("notice", tr("Notice"))), m_progress(new QProgressBar) {
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->document()->setDocumentMargin(24);
    m_progress->setAccessibleName(tr("Set-up progress"));
    QPushButton* button = pushButton("correctNotice", tr("Correct what was taken from the report…"), correct,
                                     [correct] { correct->trigger(); });
    setLayout(vbox({m_progress, m_text, button}, {noMargins}));
    layout()->setAlignment(button, Qt::AlignLeft);
    button->setVisible(correct->isEnabled());
    connect(correct, &QAction::enabledChanged, button, &QWidget::setVisible);
    connect(&session, &Session::changed, this, &NoticeView::refresh);
    refresh();
}

void NoticeView::refresh() {
    m_progress->setVisible(m_session.state() == Session::State::SettingUp);
    m_progress->setValue(qRound(m_session.setUpProgress().fraction * m_progress->maximum()));
    m_text->setSpans(notice());
}

Spans NoticeView::notice() const {
    using enum Span::Style;
    const auto headed = [](const QString& heading, const QString& text, Span::Style style) {
        return Spans{{heading, Heading}, {"\n\n" + text, style}};
    };
    const Snapshot& snapshot = m_session.snapshot();
    const BuildProgress& progress = m_session.setUpProgress();
    switch (m_session.state()) {
    case Session::State::Idle:
        return headed(tr("Nothing is being investigated"),
                      tr("Give an input and the arguments with which it fails, and press Start. A bug report "
                         "needs no arguments: paste it with Ctrl+Shift+V, or drop it here."),
                      Plain);
    case Session::State::Opening:
        return {{tr("Opening…"), Heading}};
    case Session::State::SettingUp:
        return headed(tr("Building an instrumented LLVM"),
                      progress.step.translated() + '\n' + timeLeftText(progress.secondsLeft), Plain)
               << Span{"\n\n" + tr("This is done once. If you pause, it resumes from here next time."),
                       Muted};
    case Session::State::BadInput:
        return headed(tr("This input cannot be used"), m_session.error().translated(), Code);
    case Session::State::Broken:
        return headed(tr("Culprit or its toolchain failed"), m_session.error().translated(), Code);
    default:
        if (snapshot.status == Status::Running || snapshot.stopped)
            return {{tr("Stopped before the failure was reproduced"), Heading}};
        const QString heading = snapshot.status == Status::ProgramAtFault ? tr("The program is at fault")
                                : snapshot.status == Status::Undecided    ? tr("Undecided")
                                                                          : tr("Nothing to localize");
        Spans spans{{heading, Heading}};
        for (const QString& text : translated(Messages{snapshot.message} + snapshot.shownNotes()))
            spans += Spans{{"\n\n"}} + proseSpans(text);
        return spans;
    }
}

} // namespace culprit
