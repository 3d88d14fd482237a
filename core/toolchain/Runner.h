#pragma once

#include "core/support/BitSet.h"
#include "core/support/ServerProcess.h"
#include "core/toolchain/ProbeMap.h"

#include <QFile>

#include <span>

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

/// Innermost frame first; each is the latest probe of its function.
using ProbeStack = std::vector<ProbeId>;

struct RunTrace {
    struct Edit {
        ProbeStack stack;
        std::uint64_t step = 0;
        /// See protocol::Moment.
        int blame = 0;
    };

    /// The probe hits that were traced, in which an edit's step is counted.
    std::uint64_t steps = 0;
    /// The latest of each, oldest first.
    std::vector<Edit> edits;
    std::vector<ProbeStack> samples;
};

struct Checkpoint {
    std::uint32_t index = 0;
    QString pass;
    QString function;
    QByteArray ir;
};

struct RunResult {
    protocol::Ending ending = protocol::Ending::Natural;
    int exitCode = 0;
    /// Zero unless a signal ended it.
    int signal = 0;
    /// It or its server was killed from outside, so the run says nothing about the compiler.
    bool lost = false;
    /// The first pass began.
    bool started = false;
    QByteArray output;
    /// The end of its standard error.
    QByteArray errors;

    /// The latest pass invocation and the call stack when the run ended.
    QString pass;
    QString function;
    ProbeStack stack;
    std::uint32_t invocations = 0;
    std::uint32_t edits = 0;
    std::uint64_t steps = 0;
    std::uint64_t longestInvocation = 0;

    /// Executed anywhere in the run, and within its scope.
    BitSet statements;
    std::vector<ProbeId> scopeProbes;
    RunTrace trace;
    std::vector<Checkpoint> checkpoints;

    [[nodiscard]] bool succeeded() const {
        return !lost && ending == protocol::Ending::Natural && exitCode == 0 && signal == 0;
    }
};

/// Client of one fork server, which it restarts after a fault. One per thread.
class Runner {
public:
    /// `bareExecutable`, if any, is the same compiler without probes.
    Runner(const QString& executable, const ProbeMap& probes, const std::stop_token& stop,
           const QString& bareExecutable = {});
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Throws Stopped, or InputError if the arguments are too long.
    RunResult run(const RunOrder& order);

    [[nodiscard]] int runCount() const { return m_runCount; }

private:
    /// A file that lives in memory and vanishes with its last user.
    class MemoryFile : public QFile {
    public:
        MemoryFile();
        void replace(const QByteArray& content);
        QByteArray tail(qint64 bytes);
    };

    Command serverCommand(const QString& executable);
    RunResult runOn(ServerProcess& server, const RunOrder& order);
    void submit(const RunOrder& order);
    void collectCoverage(RunResult& result);
    [[nodiscard]] RunTrace collectTrace() const;
    [[nodiscard]] ProbeStack validFrames(std::span<const std::uint32_t> frames) const;

    const ProbeMap& m_probes;
    MemoryFile m_sharedFile;
    MemoryFile m_input;
    MemoryFile m_output;
    MemoryFile m_errors;
    MemoryFile m_checkpoints;
    protocol::Shared* m_shared = nullptr;
    ServerProcess m_server;
    std::optional<ServerProcess> m_bareServer;
    int m_runCount = 0;
};

} // namespace culprit
