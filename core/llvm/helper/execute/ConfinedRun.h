#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace culprit::helper {

struct RunResult {
    /// "exited", "signalled", "blocked", "timed-out", "too-much-output", "too-much-memory" or "not-run".
    std::string ending;
    /// The exit status or the signal's number.
    int code = 0;
    std::string output;
    /// The start of standard error, or why the program was not run.
    std::string errors;
    std::chrono::microseconds cpuTime{};
};

/// Returns the exit status.
using Program = std::function<int()>;

/// Calls `prepare`, and then the program it returns, in a sandboxed child process. Only the program's
/// own CPU time counts towards `cpuLimit`.
RunResult runConfined(const std::function<Program()>& prepare, std::chrono::microseconds cpuLimit);

} // namespace culprit::helper
