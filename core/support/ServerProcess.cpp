#include "core/support/ServerProcess.h"

#include "core/support/Error.h"

#include <QDeadlineTimer>

#include <csignal>

namespace culprit {

ServerProcess::ServerProcess(Command command, const QProcessEnvironment& environment, std::stop_token stop)
    : m_command(std::move(command)), m_stop(std::move(stop)) {
    m_process.setProcessEnvironment(environment);
    m_process.setStandardErrorFile(QProcess::nullDevice());
}

ServerProcess::~ServerProcess() {
    endProcess(m_process);
}

std::optional<QByteArray> ServerProcess::exchange(const QByteArray& request,
                                                  std::chrono::milliseconds timeLimit) {
    constexpr int pollMilliseconds = 20;
    if (m_process.state() == QProcess::NotRunning)
        startProcess(m_process, m_command);
    m_process.write(request + '\n');

    const QDeadlineTimer deadline(timeLimit);
    while (!m_stop.stop_requested() && !deadline.hasExpired() && m_process.state() != QProcess::NotRunning) {
        m_process.waitForReadyRead(pollMilliseconds);
        if (m_process.canReadLine())
            return m_process.readLine().chopped(1);
    }
    m_wasKilled = m_process.state() == QProcess::NotRunning &&
                  m_process.exitStatus() == QProcess::CrashExit && comesFromOutside(m_process.exitCode());
    endProcess(m_process);
    throwIfStopped(m_stop);
    return std::nullopt;
}

bool comesFromOutside(int signal) {
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

} // namespace culprit
