#pragma once

#include "core/support/Process.h"

namespace culprit {

/// A child that answers each line of input with one line of output. It starts on first use, and again
/// after it dies. Use it only from the thread that made it.
class ServerProcess {
public:
    ServerProcess(Command command, const QProcessEnvironment& environment, std::stop_token stop);
    ~ServerProcess();
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;

    /// Nothing if the server died or did not answer in time. Throws Stopped.
    std::optional<QByteArray> exchange(const QByteArray& request, std::chrono::milliseconds timeLimit);

    /// After an exchange without an answer: whether the server was killed from outside.
    [[nodiscard]] bool wasKilled() const { return m_wasKilled; }

private:
    Command m_command;
    std::stop_token m_stop;
    QProcess m_process;
    bool m_wasKilled = false;
};

/// No fault or limit of a program sends it this signal, so it came from the user or a system short of memory.
bool comesFromOutside(int signal);

} // namespace culprit
