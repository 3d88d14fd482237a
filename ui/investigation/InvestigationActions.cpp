#include "ui/investigation/InvestigationActions.h"

#include "core/store/Store.h"
#include "core/support/Files.h"
#include "ui/dialogs/CorrectionDialog.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/PipelineDialog.h"
#include "ui/intake/Draft.h"
#include "ui/intake/Intake.h"
#include "ui/session/Session.h"
#include "ui/toolchain/FixDialog.h"
#include "ui/widgets/PageParts.h"

#include <QFileDialog>
#include <QPointer>

namespace culprit {

InvestigationActions::InvestigationActions(Session& session, const Draft& draft, Intake& intake,
                                           QWidget& page)
    : QObject(&page), m_session(session), m_draft(draft), m_intake(intake), m_page(page) {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                            const QString& tip, const std::function<void()>& act) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setIconText(withoutMnemonic(text));
        action->setShortcut(keys);
        action->setToolTip(QString("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    // A change of language may replace these actions while they wait for a toolchain.
    const auto withConsent = [this](const std::function<void()>& act) {
        return [this, act] {
            m_intake.consent().request([alive = QPointer(this), act] {
                if (alive)
                    act();
            });
        };
    };
    start =
        add("start", tr("&Start"), Qt::Key_F5, tr("Begin a new search"), [this] { m_intake.startDraft(); });
    pause = add("pause", tr("&Pause"), Qt::Key_Escape, tr("Stop, and keep what was found"),
                [this] { m_session.stop(); });
    resume = add("resume", {}, Qt::Key_F6, tr("Go on from the runs made so far"),
                 withConsent([this] { resumeSearch(std::nullopt); }));
    correct = add("correct", tr("&Correct…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                  tr("See and edit what was taken from the report"), [this] { correctReading(); });
    reduce = add("reduce", tr("Re&duce"), Qt::CTRL | Qt::Key_R,
                 tr("Shrink the input as far as it goes, and search again"), [this] { m_intake.reduce(); });
    pipeline = add(
        "pipeline", tr("P&ipeline…"), Qt::CTRL | Qt::Key_P, tr("See what each pass did to the IR"),
        withConsent([this] {
            (new PipelineDialog(m_session.investigation(), *m_session.toolchain(), m_page.window()))->show();
        }));
    fix = add("fix", tr("Check my &fix…"), Qt::CTRL | Qt::Key_K,
              tr("Edit the suspect, and try the edit on every failing run"),
              withConsent([this] { checkFix(); }));
    exportAs =
        add("export", tr("&Export…"), Qt::CTRL | Qt::Key_S, tr("Write it up as an issue, a test or a page"),
            [this] { (new ExportDialog(m_session.investigation(), m_page.window()))->show(); });
    saveCopy = add("saveCopy", tr("Save a &copy to send…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   tr("Put the whole investigation in one file"), [this] { askWhereToSave(); });
    saveCopy->setIconText(tr("Save a copy"));

    connect(&session, &Session::changed, this, &InvestigationActions::refresh);
    connect(&draft, &Draft::changed, this, &InvestigationActions::refresh);
    refresh();
}

void InvestigationActions::resumeSearch(std::optional<int> evaluations) {
    m_session.resume({.evaluations = evaluations, .trusted = true}, m_session.toolchain()->spec());
}

void InvestigationActions::correctReading() {
    auto* dialog = new CorrectionDialog(*m_session.snapshot().reading, m_page.window());
    connect(dialog, &CorrectionDialog::corrected, &m_intake, &Intake::startCorrected);
    dialog->open();
}

void InvestigationActions::checkFix() {
    if (m_session.snapshot().failingVariants) {
        (new FixDialog(m_session.investigation(), *m_session.toolchain(), m_page.window()))->show();
    } else {
        resumeSearch(0);
        m_awaitsVariants = m_session.isBusy();
    }
}

void InvestigationActions::askWhereToSave() {
    QFileDialog dialog(m_page.window(), tr("Save a copy to send"), {},
                       tr("Investigations (*.%1)").arg(Store::fileSuffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(Store::fileSuffix);
    dialog.selectFile(QFileInfo(m_session.request().inputName()).completeBaseName() + '.' +
                      Store::fileSuffix);
    const SavedInvestigation investigation = m_session.investigation();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (QFile::exists(path) && QFileInfo(path) == QFileInfo(m_session.storePath())) {
        emit reported(
            Message::tr("%1 is the file that is open, and is saved already. Choose another name.").arg(path));
        return;
    }
    m_saver.run(
        [this, investigation, path](const std::stop_token&) {
            writeFile(path, asStoreFile(investigation));
            return [this, path] {
                emit reported(
                    Message::tr("Saved %1. It holds the input, the runs, the ranked source and your notes, "
                                "and opens without a toolchain.")
                        .arg(path));
            };
        },
        std::bind_front(&InvestigationActions::reported, this));
}

void InvestigationActions::refresh() {
    const Snapshot& snapshot = m_session.snapshot();
    const bool hasEnded = m_session.state() == Session::State::Finished;
    start->setEnabled(!m_session.isBusy() && m_draft.hasInput());
    pause->setEnabled(m_session.canStop());
    resume->setEnabled(m_session.canResume());
    resume->setText(snapshot.stopped ? tr("&Resume") : tr("Sea&rch longer"));
    resume->setIconText(withoutMnemonic(resume->text()));
    correct->setEnabled(snapshot.reading.has_value());
    for (QAction* action : {reduce, pipeline})
        action->setEnabled(hasEnded && snapshot.reproducer);
    fix->setEnabled(hasEnded && snapshot.ranking && (snapshot.failingVariants || m_session.canResume()));
    for (QAction* action : {exportAs, saveCopy})
        action->setEnabled(hasEnded && snapshot.failure);
    if (!m_session.isBusy() && std::exchange(m_awaitsVariants, false) && snapshot.ranking &&
        snapshot.failingVariants)
        checkFix();
}

} // namespace culprit
