#include "core/toolchain/Runner.h"

#include "core/support/Error.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/wait.h>

namespace culprit {
namespace {

/// Fixed, so that a run is the same for every user, and so that its messages are in English.
QProcessEnvironment serverEnvironment() {
    QProcessEnvironment environment;
    environment.insert("LLVM_DISABLE_SYMBOLIZATION", "1");
    return environment;
}

void store(protocol::Name& target, const QString& name) {
    qstrncpy(target.data(), name.toUtf8().constData(), target.size());
}

QString load(const protocol::Name& name) {
    return QString::fromUtf8(name.data(), static_cast<qsizetype>(qstrnlen(name.data(), name.size())));
}

std::vector<Checkpoint> parseCheckpoints(const QByteArray& lines) {
    std::vector<Checkpoint> checkpoints;
    for (const QByteArray& line : lines.split('\n'))
        if (const QJsonObject entry = QJsonDocument::fromJson(line).object(); !entry.isEmpty())
            checkpoints.push_back({static_cast<std::uint32_t>(entry["index"].toInteger()),
                                   entry["pass"].toString(), entry["function"].toString(),
                                   entry["ir"].toString().toUtf8()});
    return checkpoints;
}

bool needsProbes(const RunOrder& order) {
    const protocol::Controls& controls = order.controls;
    return order.coverage || controls.trace || controls.avoidedBranch != protocol::none ||
           controls.seededFault != protocol::none;
}

/// Visits what a ring still holds of `count` entries, oldest first.
template <typename Ring, typename Visit>
void forEachKept(const Ring& ring, std::size_t count, Visit visit) {
    for (std::size_t number = count - std::min(count, ring.size()); number < count; ++number)
        visit(ring[number % ring.size()]);
}

} // namespace

Runner::MemoryFile::MemoryFile() {
    if (!open(memfd_create("culprit", MFD_CLOEXEC), ReadWrite | Unbuffered, AutoCloseHandle))
        throw ToolchainError("Cannot create a file in memory: " + errorString());
}

void Runner::MemoryFile::replace(const QByteArray& content) {
    if (!resize(0) || !seek(0) || write(content) != content.size() || !seek(0))
        throw ToolchainError("Cannot write a file in memory: " + errorString());
}

QByteArray Runner::MemoryFile::tail(qint64 bytes) {
    seek(std::max<qint64>(0, size() - bytes));
    return readAll();
}

Runner::Runner(const QString& executable, const ProbeMap& probes, const std::stop_token& stop,
               const QString& bareExecutable)
    : m_probes(probes), m_server(serverCommand(executable), serverEnvironment(), stop) {
    if (!bareExecutable.isEmpty())
        m_bareServer.emplace(serverCommand(bareExecutable), serverEnvironment(), stop);
    m_sharedFile.resize(sizeof *m_shared);
    void* memory =
        mmap(nullptr, sizeof *m_shared, PROT_READ | PROT_WRITE, MAP_SHARED, m_sharedFile.handle(), 0);
    if (memory == MAP_FAILED || m_sharedFile.error() != QFile::NoError)
        throw ToolchainError("Cannot map shared memory: " + qt_error_string());
    m_shared = static_cast<protocol::Shared*>(memory);
}

Runner::~Runner() {
    munmap(m_shared, sizeof *m_shared);
}

Command Runner::serverCommand(const QString& executable) {
    const std::array inherited{m_sharedFile.handle(), m_input.handle(), m_output.handle(), m_errors.handle(),
                               m_checkpoints.handle()};
    // LLVM hashes addresses, so they must repeat: no randomization, and arguments of a fixed length.
    return {.program = executable,
            .arguments = {protocol::serveFlag, QString::number(m_sharedFile.handle()).rightJustified(8, '0')},
            .prepareChild = [inherited] {
                personality(ADDR_NO_RANDOMIZE);
                for (const int descriptor : inherited)
                    fcntl(descriptor, F_SETFD, 0);
            }};
}

void Runner::submit(const RunOrder& order) {
    QByteArray arguments("opt", 4);
    for (const QString& argument : order.arguments)
        arguments += argument.toUtf8() + '\0';
    protocol::Order& target = m_shared->order;
    if (static_cast<std::size_t>(arguments.size()) > target.arguments.size())
        throw InputError("The arguments are longer than the limit of 1 MiB.");
    std::ranges::copy(arguments, target.arguments.begin());
    target.argumentBytes = static_cast<std::uint32_t>(arguments.size());
    target.controls = order.controls;
    store(target.scopePass, order.scopePass);
    store(target.scopeFunction, order.scopeFunction);

    m_shared->descriptors = {m_input.handle(), m_output.handle(), m_errors.handle(), m_checkpoints.handle()};
    m_shared->progress = {};
    std::memset(m_shared->marks.data(), 0, m_probes.probeCount());
    m_input.replace(order.program);
    for (MemoryFile* file : {&m_output, &m_errors, &m_checkpoints})
        file->replace({});
}

RunResult Runner::run(const RunOrder& order) {
    ++m_runCount;
    if (m_bareServer && !needsProbes(order)) {
        // Without probes only time shows a hang. If this is too little, the run with probes will tell.
        constexpr std::uint64_t stepsPerMillisecond = 100'000;
        RunOrder timed = order;
        std::uint32_t& limit = timed.controls.cpuMilliseconds;
        limit = static_cast<std::uint32_t>(
            std::min<std::uint64_t>(limit, 100 + order.controls.stepLimit / stepsPerMillisecond));
        if (RunResult result = runOn(*m_bareServer, timed); result.succeeded())
            return result;
    }
    return runOn(m_server, order);
}

RunResult Runner::runOn(ServerProcess& server, const RunOrder& order) {
    // The run limits its own CPU time; this is for one that is blocked.
    const auto patience =
        std::chrono::minutes(10) + 10 * std::chrono::milliseconds(order.controls.cpuMilliseconds);
    constexpr int attempts = 2;
    RunResult result{.lost = true};
    for (int attempt = 0; attempt < attempts && result.lost; ++attempt) {
        submit(order);
        const bool answered = server.exchange({}, patience).has_value();
        // No limit of ours sends SIGKILL, so it came from the user or from a system short of memory.
        const int status = m_shared->progress.waitStatus;
        result.lost = !answered || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    }

    const protocol::Progress& progress = m_shared->progress;
    constexpr qint64 keptErrorBytes = 1 << 16;
    result.ending = progress.ending;
    result.exitCode = WIFEXITED(progress.waitStatus) ? WEXITSTATUS(progress.waitStatus) : 0;
    result.signal = WIFSIGNALED(progress.waitStatus) ? WTERMSIG(progress.waitStatus) : 0;
    result.started = progress.started;
    result.output = m_output.tail(m_output.size());
    result.errors = m_errors.tail(keptErrorBytes);
    result.pass = load(progress.pass);
    result.function = load(progress.function);
    result.invocations = progress.invocations;
    result.edits = progress.edits;
    result.steps = progress.steps();
    result.longestInvocation = progress.longestInvocation;
    ProbeStack frames;
    for (std::uint32_t frame = 0; frame < std::min(progress.depth, protocol::maxDepth); ++frame)
        frames.push_back(progress.stack[(progress.depth - frame) % protocol::maxDepth]);
    result.stack = validFrames(frames);
    if (&server == &m_server)
        collectCoverage(result);
    if (order.controls.trace)
        result.trace = collectTrace();
    if (order.controls.checkpoints.count != 0)
        result.checkpoints = parseCheckpoints(m_checkpoints.tail(m_checkpoints.size()));
    return result;
}

void Runner::collectCoverage(RunResult& result) {
    result.statements = BitSet(m_probes.statementCount());
    const auto count = static_cast<ProbeId>(m_probes.probeCount());
    // Eight marks at a time, and among them only those that are set, so that few branches are mispredicted.
    for (ProbeId group = 0; group < count; group += sizeof(std::uint64_t)) {
        constexpr std::uint64_t inEachByte = 0x0101'0101'0101'0101;
        std::uint64_t marks = 0;
        std::memcpy(&marks, &m_shared->marks[group], sizeof marks);
        for (std::uint64_t left = marks & protocol::executed * inEachByte; left != 0; left &= left - 1) {
            const int shift = std::countr_zero(left);
            const ProbeId probe = group + shift / CHAR_BIT;
            if (probe >= count)
                return;
            result.statements.insert(m_probes.statementOf(probe));
            if ((marks >> shift & protocol::inScope) != 0)
                result.scopeProbes.push_back(probe);
        }
    }
}

RunTrace Runner::collectTrace() const {
    const protocol::Trace& source = m_shared->trace;
    const auto stackOf = [&](const protocol::Moment& moment) {
        return validFrames(
            std::span(moment.frames).first(std::min<std::size_t>(moment.frameCount, moment.frames.size())));
    };
    RunTrace trace{.steps = m_shared->progress.ticks};
    forEachKept(source.edits, m_shared->progress.edits, [&](const protocol::Moment& edit) {
        trace.edits.push_back({stackOf(edit), edit.step, edit.blame});
    });
    forEachKept(source.samples, m_shared->progress.samples,
                [&](const protocol::Moment& sample) { trace.samples.push_back(stackOf(sample)); });
    return trace;
}

// A compiler that corrupts memory may have written anything into the shared part too.
ProbeStack Runner::validFrames(std::span<const std::uint32_t> frames) const {
    ProbeStack stack;
    std::ranges::copy_if(frames, std::back_inserter(stack),
                         [&](ProbeId probe) { return probe < m_probes.probeCount(); });
    return stack;
}

} // namespace culprit
