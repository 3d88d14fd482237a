#pragma once

#include "core/support/MemoryFile.h"
#include "core/support/ScratchFolder.h"
#include "core/support/ServerProcess.h"
#include "core/toolchain/RunResult.h"

namespace culprit {

/// One run of the instrumented `opt`.
struct RunOrder {
    /// Its standard input: IR as text or bitcode.
    QByteArray program;
    QStringList arguments;
    QString scopePass;
    QString scopeFunction;
    protocol::Controls controls;
    /// False lets a tuned toolchain try its runner without probes first, and then a run that succeeds has
    /// neither coverage nor steps. One that does not is repeated with probes, so failures look the same.
    bool coverage = true;
};

/// Far more probe hits than a pass that finishes takes on this program.
inline std::uint64_t generousStepLimit(const QByteArray& program) {
    return 10'000'000 + 2000 * static_cast<std::uint64_t>(program.size());
}

/// Client of one fork server, which it restarts after a fault. One per thread.
class Runner {
public:
    /// `bareExecutable`, if any, is the same compiler without probes.
    Runner(const QString& executable, const ProbeMap& probes, const std::stop_token& stop,
           const QString& bareExecutable = {});
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Throws Stopped, or InputError if the arguments are too long or hold a zero byte.
    RunResult run(const RunOrder& order);
    /// Such as "19.1.7".
    QString llvmVersion();

    [[nodiscard]] int runCount() const { return m_runCount; }

private:
    Command serverCommand(const QString& executable);
    ServerProcess& litteringServer();
    RunResult runOn(ServerProcess& server, const RunOrder& order);
    void submit(const RunOrder& order);

    QString m_executable;
    std::stop_token m_stop;
    const ProbeMap& m_probes;
    MemoryFile m_sharedFile;
    MemoryFile m_input;
    MemoryFile m_output;
    MemoryFile m_errors;
    MemoryFile m_checkpoints;
    protocol::Shared* m_shared = nullptr;
    ServerProcess m_server;
    std::optional<ServerProcess> m_bareServer;
    std::optional<ScratchFolder> m_litter;
    std::optional<ServerProcess> m_litteringServer;
    int m_runCount = 0;
};

} // namespace culprit
