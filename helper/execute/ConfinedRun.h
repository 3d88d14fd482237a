#pragma once

#include "interpreter/Message.h"

#include <chrono>

namespace culprit::helper {

struct RunResult {
    /// "exited", "signalled", "blocked", "timed-out", "too-much-output", "too-much-memory" or "not-run".
    std::string ending;
    /// The exit status or the signal's number.
    int code = 0;
    std::string output;
    std::string errors;
    Message whyNotRun;
    std::chrono::microseconds cpuTime{};
};

/// Returns the exit status.
using EntryPoint = std::function<int()>;

/// Gets the program of the child with this index ready to run.
using Preparation = std::function<EntryPoint(std::size_t)>;

/// Calls `prepare`, and then the program it returns, in each of `count` sandboxed child processes. These
/// start from the same memory, so the same work leaves its objects at the same addresses. Only the program's
/// own CPU time counts towards the request's "cpuMicroseconds".
std::vector<RunResult> runConfined(std::size_t count, const Preparation& prepare,
                                   const json::Object& request);

/// With "output" and "errors" in Base64, and with `whyNotRun` as "error".
json::Value toJSON(const RunResult& result);

} // namespace culprit::helper
