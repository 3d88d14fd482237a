#include "core/support/Process.h"

#include "core/support/Error.h"

#include <QDeadlineTimer>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace culprit {

void startProcess(QProcess& process, const Command& command) {
    process.setWorkingDirectory(command.directory);
    process.setChildProcessModifier([prepare = command.prepareChild] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        const rlimit noCoreDumps{0, 0};
        setrlimit(RLIMIT_CORE, &noCoreDumps);
        if (prepare)
            prepare();
    });
    process.start(command.program, command.arguments);
    if (!process.waitForStarted(-1))
        throw ToolchainError(QString("Cannot start %1: %2").arg(command.program, process.errorString()));
}

void endProcess(QProcess& process) {
    if (process.state() == QProcess::NotRunning)
        return;
    // Asking first lets a program such as ninja end children that have their own process groups.
    const auto group = static_cast<pid_t>(-process.processId());
    kill(group, SIGTERM);
    process.waitForFinished(500);
    kill(group, SIGKILL);
    process.waitForFinished(-1);
}

ProcessResult runProcess(const Command& command, const std::stop_token& stop) {
    constexpr int pollMilliseconds = 20;
    QProcess process;
    startProcess(process, command);
    process.write(command.input);
    process.closeWriteChannel();

    ProcessResult result;
    const QDeadlineTimer deadline =
        command.timeLimit ? QDeadlineTimer(*command.timeLimit) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(pollMilliseconds);
        while (command.onLine && process.canReadLine()) {
            const QByteArray line = process.readLine();
            result.output += line;
            command.onLine(line);
        }
        result.timedOut = deadline.hasExpired() && process.state() != QProcess::NotRunning;
        if (result.timedOut || stop.stop_requested())
            endProcess(process);
    }
    if (stop.stop_requested())
        throw Stopped();
    result.exitCode = process.exitCode();
    result.crashed = process.exitStatus() == QProcess::CrashExit && !result.timedOut;
    result.output += process.readAllStandardOutput();
    result.errors = process.readAllStandardError();
    return result;
}

QByteArray runChecked(const Command& command, const std::stop_token& stop) {
    constexpr qsizetype shownBytes = 3000;
    const ProcessResult result = runProcess(command, stop);
    if (!result.succeeded()) {
        const QString log = QString::fromUtf8((result.output + result.errors).right(shownBytes)).trimmed();
        throw ToolchainError(QString("%1 failed:\n%2").arg(command.program, log));
    }
    return result.output;
}

} // namespace culprit
