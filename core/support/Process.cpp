#include "core/support/Process.h"

#include "core/support/Limits.h"

#include <QDeadlineTimer>
#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace culprit {
namespace {

/// Returns the reading end of a pipe whose writing end closes with the QProcess, or with Culprit however it
/// ends. Unlike a parent-death signal, that can reach the child's own children.
int makeLifeline(QProcess& process) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw ToolchainError(Message::tr("Cannot create a pipe: %1").arg(qt_error_string()));
    delete process.findChild<QFile*>("lifeline");
    auto* writingEnd = new QFile(&process);
    writingEnd->setObjectName("lifeline");
    std::ignore = writingEnd->open(ends[1], QIODevice::WriteOnly, QFile::AutoCloseHandle);
    return ends[0];
}

/// In the child: has the kernel send SIGTERM to its whole group when the other end closes.
void holdLifeline(int readingEnd) {
    fcntl(readingEnd, F_SETOWN, -getpid());
    fcntl(readingEnd, F_SETSIG, SIGTERM);
    fcntl(readingEnd, F_SETFL, O_ASYNC);
    fcntl(readingEnd, F_SETFD, 0);
}

qint64 unreadBytes(QProcess& process) {
    process.setReadChannel(QProcess::StandardError);
    const qint64 errors = process.bytesAvailable();
    process.setReadChannel(QProcess::StandardOutput);
    return errors + process.bytesAvailable();
}

} // namespace

void limitToolMemory() {
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    memory.rlim_cur = std::min<rlim_t>(memory.rlim_cur, limits::toolMemoryMebibytes * limits::mebibyte);
    setrlimit(RLIMIT_AS, &memory);
}

void startProcess(QProcess& process, const Command& command) {
    const int lifeline = makeLifeline(process);
    process.setWorkingDirectory(command.directory);
    process.setChildProcessModifier([lifeline, prepare = command.prepareChild] {
        setpgid(0, 0);
        // An ignored signal would stay ignored in the new program.
        for (const int number : {SIGTERM, SIGXFSZ})
            std::ignore = std::signal(number, SIG_DFL);
        holdLifeline(lifeline);
        const rlimit noCoreDumps{0, 0};
        setrlimit(RLIMIT_CORE, &noCoreDumps);
        if (prepare)
            prepare();
    });
    process.start(command.program, command.arguments);
    close(lifeline);
    if (!process.waitForStarted(-1))
        throw ToolchainError(Message::tr("Cannot start %1: %2").arg(command.program, process.errorString()));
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
        if (result.output.size() + unreadBytes(process) > limits::toolOutputMebibytes * limits::mebibyte) {
            endProcess(process);
            throw InputError(Message::tr("%1 printed more than the limit of %2 MiB.")
                                 .arg(command.program, limits::toolOutputMebibytes));
        }
        result.timedOut = deadline.hasExpired() && process.state() != QProcess::NotRunning;
        if (result.timedOut || stop.stop_requested())
            endProcess(process);
    }
    throwIfStopped(stop);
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
        throw ToolchainError(Message::tr("%1 failed:\n%2").arg(command.program, log));
    }
    return result.output;
}

} // namespace culprit
