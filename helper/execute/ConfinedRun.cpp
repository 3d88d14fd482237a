#include "helper/execute/ConfinedRun.h"

#include "helper/CommandError.h"
#include "helper/execute/Sandbox.h"
#include "helper/execute/SharedMemory.h"

#include <llvm/Support/Base64.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <ext/stdio_sync_filebuf.h>
#include <fstream>
#include <iostream>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace culprit::helper {
namespace {

using namespace std::chrono_literals;
using std::chrono::microseconds;

constexpr std::size_t outputLimit = std::size_t{1} << 20;
constexpr std::uint64_t memoryLimit = std::uint64_t{1} << 30;
constexpr microseconds preparationLimit = 30s;
constexpr microseconds stallLimit = 20s;

void require(bool succeeded) {
    if (!succeeded)
        throw CommandError(
            Message::tr("cannot start the program: %1").arg(std::generic_category().message(errno)));
}

microseconds readClock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_nsec / 1000);
}

microseconds toDuration(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_usec);
}

struct MemoryUse {
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
};

MemoryUse memoryUse(pid_t process) {
    MemoryUse pages;
    std::ifstream("/proc/" + std::to_string(process) + "/statm") >> pages.mapped >> pages.resident;
    return {pages.mapped * getpagesize(), pages.resident * getpagesize()};
}

class Pipe {
public:
    Pipe() { require(pipe(m_ends.data()) == 0); }
    ~Pipe() {
        close(reader());
        closeWriter();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    [[nodiscard]] int reader() const { return m_ends[0]; }
    void writeFrom(int descriptor) const { require(dup2(m_ends[1], descriptor) == descriptor); }
    void closeWriter() { close(std::exchange(m_ends[1], -1)); }

private:
    std::array<int, 2> m_ends{};
};

/// Keeps up to `most` bytes of what has arrived, and stops watching the stream at its end.
void drain(pollfd& stream, std::string& text, std::size_t most) {
    if (stream.revents == 0)
        return;
    std::array<char, 16384> buffer;
    const ssize_t size = read(stream.fd, buffer.data(), buffer.size());
    if (size <= 0)
        stream.fd = -1;
    else
        text.append(buffer.data(), std::min<std::size_t>(size, most - text.size()));
}

/// A child that fails before its program starts prints LLVM's diagnostics and then, if it can, a zero byte
/// and a message in JSON.
Message preparationError(StringRef errors) {
    const auto [diagnostics, json] = errors.rsplit('\0');
    auto message = expectedToOptional(json::parse(json));
    if (!message)
        return Message::verbatim(errors);
    return Message::join(Message::tr("%1%2"),
                         {Message::verbatim(diagnostics), Message::fromJson(std::move(*message))});
}

class Supervisor {
public:
    explicit Supervisor(microseconds cpuLimit) : m_cpuLimit(cpuLimit) { require(m_start != nullptr); }

    /// Allocates nothing in this process.
    void start(const Preparation& prepare, std::size_t index, std::uint64_t addressSpace) {
        m_child = fork();
        require(m_child >= 0);
        if (m_child == 0)
            beChild(prepare, index, addressSpace);
        m_output.closeWriter();
        m_errors.closeWriter();
    }

    RunResult finish() {
        clock_getcpuclockid(m_child, &m_childClock);
        m_lastProgress = readClock(CLOCK_MONOTONIC);
        watch();
        reap();
        return std::move(m_result);
    }

private:
    [[noreturn]] void beChild(const Preparation& prepare, std::size_t index,
                              std::uint64_t addressSpace) noexcept {
        // The helper's own streams bypass stdio; a fresh program's do not.
        __gnu_cxx::stdio_sync_filebuf<char> input(stdin);
        __gnu_cxx::stdio_sync_filebuf<char> output(stdout);
        std::cin.rdbuf(&input);
        std::cout.rdbuf(&output);
        EntryPoint program;
        try {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            m_output.writeFrom(STDOUT_FILENO);
            m_errors.writeFrom(STDERR_FILENO);
            // Runs after the program's exit handlers, and keeps the helper's own from running.
            on_exit(
                [](int status, void*) {
                    std::fflush(nullptr);
                    _exit(status);
                },
                nullptr);
            // Even compiling is confined, since inline assembly can include files.
            enterSandbox(addressSpace);
            program = prepare(index);
        } catch (const std::exception&) {
            errs() << '\0' << toJSON(currentErrorMessage());
            _exit(EXIT_FAILURE);
        }
        // What the code generator has printed up to this byte is not the program's.
        std::fputc('\0', stderr);
        *m_start = readClock(CLOCK_PROCESS_CPUTIME_ID) + 1us;
        // Gives up the shared page, so that the program cannot move the mark.
        m_start.reset();
        std::exit(program());
    }

    /// The child cannot close its streams, so they end when it does.
    void watch() {
        constexpr int pollMilliseconds = 4;
        std::array<pollfd, 2> streams{{{m_output.reader(), POLLIN, 0}, {m_errors.reader(), POLLIN, 0}}};
        while ((streams[0].fd >= 0 || streams[1].fd >= 0) && m_result.ending.empty()) {
            poll(streams.data(), streams.size(), pollMilliseconds);
            drain(streams[0], m_result.output, outputLimit + 1);
            drain(streams[1], m_result.errors, outputLimit + 1);
            enforceLimits();
        }
        if (!m_result.ending.empty())
            kill(m_child, SIGKILL);
    }

    void enforceLimits() {
        const microseconds used = readClock(m_childClock);
        const microseconds now = readClock(CLOCK_MONOTONIC);
        if (std::exchange(m_lastUsed, used) != used)
            m_lastProgress = now;
        const microseconds start = *m_start;
        if (std::max(m_result.output.size(), m_result.errors.size()) > outputLimit)
            m_result.ending = "too-much-output";
        else if (memoryUse(m_child).resident > memoryLimit)
            m_result.ending = "too-much-memory";
        else if (start > 0us ? used - start > m_cpuLimit : used > preparationLimit)
            m_result.ending = "timed-out";
        else if (now - m_lastProgress > stallLimit)
            m_result = {.ending = "not-run", .whyNotRun = Message::tr("it stalled")};
    }

    void reap() {
        int status = 0;
        rusage usage{};
        require(wait4(m_child, &status, 0, &usage) == m_child);
        const bool signalled = WIFSIGNALED(status);
        if (m_result.ending.empty()) {
            m_result.code = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
            m_result.ending = !signalled ? "exited" : m_result.code == SIGSYS ? "blocked" : "signalled";
        }
        if (const microseconds start = *m_start; start > 0us) {
            m_result.cpuTime = toDuration(usage.ru_utime) + toDuration(usage.ru_stime) - start;
            m_result.errors.erase(0, m_result.errors.find('\0') + 1);
            return;
        }
        if (m_result.whyNotRun.empty())
            m_result.whyNotRun =
                m_result.errors.empty()
                    ? Message::tr("generating its machine code failed (%1)").arg(m_result.ending)
                    : preparationError(std::exchange(m_result.errors, {}));
        m_result.ending = "not-run";
    }

    microseconds m_cpuLimit;
    /// How much CPU time the child had used when the program began, or zero before that.
    Shared<std::atomic<microseconds>> m_start = mapShared<std::atomic<microseconds>>();
    Pipe m_output;
    Pipe m_errors;
    pid_t m_child = 0;
    clockid_t m_childClock{};
    microseconds m_lastUsed{};
    microseconds m_lastProgress{};
    RunResult m_result;
};

} // namespace

std::vector<RunResult> runConfined(std::size_t count, const Preparation& prepare,
                                   const json::Object& request) {
    const microseconds cpuLimit(request.getInteger("cpuMicroseconds").value_or(1'000'000));
    const std::uint64_t addressSpace = memoryUse(getpid()).mapped + 4 * memoryLimit;
    std::deque<Supervisor> supervisors;
    while (supervisors.size() < count)
        supervisors.emplace_back(cpuLimit);
    for (std::size_t index = 0; index < count; ++index)
        supervisors[index].start(prepare, index, addressSpace);
    std::vector<RunResult> results;
    results.reserve(count);
    for (Supervisor& supervisor : supervisors)
        results.push_back(supervisor.finish());
    return results;
}

json::Value toJSON(const RunResult& result) {
    json::Object reply{{"ending", result.ending},
                       {"code", result.code},
                       {"output", encodeBase64(result.output)},
                       {"errors", encodeBase64(result.errors)},
                       {"cpuMicroseconds", result.cpuTime.count()}};
    if (!result.whyNotRun.empty())
        reply["error"] = result.whyNotRun;
    return reply;
}

} // namespace culprit::helper
