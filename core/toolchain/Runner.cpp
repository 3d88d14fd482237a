#include "core/toolchain/Runner.h"

#include "core/support/Error.h"

#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/wait.h>

#include <QRegularExpression>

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

bool needsProbes(const RunOrder& order) {
    const protocol::Controls& controls = order.controls;
    return order.coverage || controls.trace || controls.avoidedBranch != protocol::none ||
           controls.seededFault != protocol::none;
}

/// Of LLVM's passes, this one alone writes into the current folder unasked.
bool litters(const RunOrder& order) {
    return !order.arguments.filter(u"insert-gcov-profiling").isEmpty();
}

} // namespace

Runner::Runner(const QString& executable, const ProbeMap& probes, const std::stop_token& stop,
               const QString& bareExecutable)
    : m_executable(executable), m_stop(stop), m_probes(probes),
      m_server(serverCommand(executable), serverEnvironment(), stop) {
    if (!bareExecutable.isEmpty())
        m_bareServer.emplace(serverCommand(bareExecutable), serverEnvironment(), stop);
    m_sharedFile.resize(sizeof *m_shared);
    void* memory =
        mmap(nullptr, sizeof *m_shared, PROT_READ | PROT_WRITE, MAP_SHARED, m_sharedFile.handle(), 0);
    if (memory == MAP_FAILED || m_sharedFile.error() != QFile::NoError)
        throw ToolchainError(Message::tr("Cannot map shared memory: %1").arg(qt_error_string()));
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

/// The other servers stay in the user's folder, where an option's relative path is meant.
ServerProcess& Runner::litteringServer() {
    if (!m_litteringServer) {
        Command command = serverCommand(m_executable);
        command.directory = m_litter.emplace().path();
        m_litteringServer.emplace(command, serverEnvironment(), m_stop);
    }
    return *m_litteringServer;
}

void Runner::submit(const RunOrder& order) {
    QByteArray arguments("opt", 4);
    for (const QString& argument : order.arguments)
        arguments += argument.toUtf8() + '\0';
    if (arguments.count('\0') != order.arguments.size() + 1)
        throw InputError(Message::tr("An argument holds a zero byte."));
    protocol::Order& target = m_shared->order;
    if (static_cast<std::size_t>(arguments.size()) > target.arguments.size())
        throw InputError(Message::tr("The arguments are longer than the limit of 1 MiB."));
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
    if (litters(order))
        return runOn(litteringServer(), order);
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
    bool lost = true;
    for (int attempt = 0; attempt < attempts && lost; ++attempt) {
        submit(order);
        const bool answered = server.exchange({}, patience).has_value();
        const int status = m_shared->progress.waitStatus;
        lost = !answered || (WIFSIGNALED(status) && comesFromOutside(WTERMSIG(status)));
    }

    constexpr qint64 keptErrorBytes = 1 << 16;
    const bool isBare = m_bareServer && &server == &*m_bareServer;
    RunResult result = readRun(*m_shared, m_probes, !isBare, order.controls.trace);
    result.lost = lost;
    result.output = m_output.tail(m_output.size());
    result.errors = m_errors.tail(keptErrorBytes);
    if (order.controls.checkpoints.count != 0)
        result.checkpoints = parseCheckpoints(m_checkpoints.tail(m_checkpoints.size()));
    return result;
}

QString Runner::llvmVersion() {
    static const QRegularExpression version(R"(LLVM version ([\d.]+))");
    return version.match(QString::fromUtf8(run({{}, {"--version"}}).output)).captured(1);
}

} // namespace culprit
