#include "ui/intake/Intake.h"

#include "core/input/Examples.h"
#include "core/report/Report.h"
#include "core/store/Store.h"
#include "core/store/StoreReference.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "ui/intake/Draft.h"
#include "ui/library/PickDialog.h"
#include "ui/session/Session.h"

#include <QFileDialog>
#include <QScopedValueRollback>

namespace culprit {
namespace {

bool isStore(const QString& path) {
    return QStringList{Store::fileSuffix, "db"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

Intake::Intake(Session& session, Draft& draft, QWidget& dialogParent, std::optional<ScratchFolder>& scratch)
    : m_session(session), m_draft(draft), m_dialogParent(dialogParent), m_scratch(scratch),
      m_consent(session, draft, dialogParent) {
    connect(&session, &Session::changed, this, &Intake::followSession);
}

/// Other pages give the session work too, and the draft must never stand for an input that has gone.
void Intake::followSession() {
    const Session::State state = m_session.state();
    if (state == Session::State::Opening || !std::exchange(m_isFresh, state == Session::State::Idle))
        return;
    const Request& request = m_session.request();
    if (state == Session::State::Finished) {
        m_draft.showSaved(m_session.investigation());
        emit reopened();
    } else if (state == Session::State::Searching && !m_isStarting) {
        m_draft.replaceInput(request.inputPath, request.arguments, request.title, request.tool);
        m_draft.noteSearched();
    }
}

void Intake::open(const QString& path) {
    if (QFileInfo(path).isDir()) {
        emit folderOpened(path);
    } else if (isStore(path)) {
        openStore(path);
    } else if (hasReportSuffix(path)) {
        start(path, {});
    } else {
        m_session.clear();
        m_draft.editInput(path);
        emit taken();
        emit argumentsWanted();
    }
}

void Intake::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        &m_dialogParent, tr("Open an input, a report or a saved investigation"), {},
        tr("All that Culprit reads (%1);;All files (*)")
            .arg("*.ll *.bc *.c *.cc *.cpp *.cxx *.md *.txt *.log *.sh *.culprit *.db"));
    if (!path.isEmpty())
        open(path);
}

void Intake::openStore(const QString& path) {
    const auto choose = [this, path](const std::vector<Store::Entry>& entries) {
        if (entries.empty()) {
            emit reported(Message::tr("%1 holds no investigation.").arg(path));
        } else if (entries.size() == 1) {
            openSaved(path, entries.front().id);
        } else {
            auto* dialog = new PickDialog(path, &m_dialogParent);
            connect(dialog, &PickDialog::picked, this,
                    [this](const StoreReference& picked) { openSaved(picked.storePath, *picked.id); });
            dialog->open();
        }
    };
    if (QFile::exists(path))
        m_jobs.run(
            [=](const std::stop_token&) {
                return std::bind_front(choose, Store(path, Store::Access::Read).entries());
            },
            std::bind_front(&Intake::reported, this));
    else
        emit reported(Message::tr("There is no file %1.").arg(path));
}

void Intake::openSaved(const QString& storePath, qint64 id) {
    // Opening it anew would stop its search.
    if (!m_session.canStop() || storePath != m_session.storePath() || id != m_session.snapshot().id) {
        m_draft.replaceInput({}, {});
        m_session.open(storePath, id);
    }
    emit taken();
}

void Intake::start(const QString& path, const QStringList& arguments, std::optional<ToolKind> tool) {
    m_draft.replaceInput(path, arguments, {}, tool);
    startDraft();
}

void Intake::startExample(const Example& example) {
    start(example.inputPath, example.arguments);
}

void Intake::startReport(const QString& text) {
    if (text.trimmed().isEmpty())
        emit reported(Message::tr("There is no text to read a report from."));
    else
        startText(tr("Pasted report"), {.input = text.toUtf8(), .language = "md"}, std::nullopt);
}

void Intake::startCorrected(const Job& reading) {
    startText(tr("Corrected report"), reading,
              reading.tool == ToolKind::Llc ? std::optional(reading.tool) : std::nullopt);
}

void Intake::startText(const QString& title, const Job& text, std::optional<ToolKind> tool) {
    try {
        // The suffix of a reading may come from somebody's file.
        const QString path = newFolder() + "/input." + QFileInfo('.' + text.language).suffix();
        writeFile(path, text.input);
        m_draft.replaceInput(path, text.arguments, title, tool);
        startDraft();
    } catch (const Error& error) {
        emit reported(error.message());
    }
}

void Intake::startDraft() {
    const QString path = m_draft.request().inputPath;
    if (isStore(path)) {
        openStore(path);
    } else if (!path.isEmpty()) {
        search(m_draft.request(), m_draft.toolchain());
    } else {
        m_consent.request([this] {
            if (const Request request = runnableDraft(); !request.inputPath.isEmpty())
                search(request, m_draft.toolchain());
        });
    }
}

void Intake::reduce() {
    m_consent.request([this] {
        std::optional<Request> request = writeStoredInput();
        if (!request)
            return;
        if (m_draft.hasInput() && m_draft.request().inputPath.isEmpty())
            m_draft.locateSaved(request->inputPath);
        request->reduce = true;
        request->evaluations.reset();
        request->jobs.reset();
        search(*request, ToolchainSpec(m_session.toolchain()->spec()));
    });
}

Request Intake::runnableDraft() {
    const bool mayRun = m_session.toolchain() || m_session.storePath() == Store::defaultPath();
    if (m_draft.hasInput() && m_draft.request().inputPath.isEmpty() && mayRun)
        if (const std::optional<Request> stored = writeStoredInput())
            m_draft.locateSaved(stored->inputPath);
    return m_draft.request();
}

void Intake::search(const Request& request, const ToolchainSpec& toolchain) {
    const QScopedValueRollback starting(m_isStarting, true);
    m_draft.noteSearched();
    m_session.start(request, toolchain);
    emit taken();
}

std::optional<Request> Intake::writeStoredInput() {
    try {
        return withStoredInput(m_session.investigation(), m_session.request(), newFolder());
    } catch (const Error& error) {
        emit reported(error.message());
        return std::nullopt;
    }
}

/// A search that is still stopping may be reading the last one.
QString Intake::newFolder() {
    if (!m_scratch)
        m_scratch.emplace();
    return m_scratch->filePath(QString::number(++m_folders));
}

} // namespace culprit
