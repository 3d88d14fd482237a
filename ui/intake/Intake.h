#pragma once

#include "core/model/Request.h"
#include "core/support/ScratchFolder.h"
#include "ui/intake/RunConsent.h"
#include "ui/work/JobQueue.h"

namespace culprit {

struct Example;

/// Every way in which the session gets an investigation: from a file, from text, from a store, or anew from
/// the one that it has.
class Intake : public QObject {
    Q_OBJECT

public:
    /// Inputs that are not files are written under `scratch`, which is made when needed and must outlive the
    /// session's work.
    Intake(Session& session, Draft& draft, QWidget& dialogParent, std::optional<ScratchFolder>& scratch);

    /// A report starts at once and a store is shown. Any other file waits for its arguments.
    void open(const QString& path);
    void chooseFile();
    void openSaved(const QString& storePath, qint64 id);
    void start(const QString& path, const QStringList& arguments,
               std::optional<ToolKind> tool = std::nullopt);
    void startExample(const Example& example);
    void startReport(const QString& text);
    void startCorrected(const Job& reading);
    void startDraft();
    void reduce();

    /// The draft for use elsewhere. Without a path if its input is a stored one that has not been cleared.
    Request runnableDraft();
    RunConsent& consent() { return m_consent; }

signals:
    /// The session has something new to show.
    void taken();
    void argumentsWanted();
    /// A saved investigation has been read.
    void reopened();
    void folderOpened(const QString& path);
    /// A problem that nothing else shows.
    void reported(const culprit::Message& message);

private:
    void followSession();
    void openStore(const QString& path);
    void startText(const QString& title, const Job& text, std::optional<ToolKind> tool);
    void search(const Request& request, const ToolchainSpec& toolchain);
    /// Nothing, after reporting why, if it cannot be written.
    std::optional<Request> writeStoredInput();
    /// Throws ToolchainError.
    QString newFolder();

    Session& m_session;
    Draft& m_draft;
    QWidget& m_dialogParent;
    std::optional<ScratchFolder>& m_scratch;
    int m_folders = 0;
    /// The session has been cleared, and has shown nothing since.
    bool m_isFresh = true;
    bool m_isStarting = false;
    RunConsent m_consent;
    JobQueue m_jobs;
};

} // namespace culprit
