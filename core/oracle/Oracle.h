#pragma once

#include "core/model/Failure.h"
#include "core/model/Request.h"

#include <QByteArray>

#include <chrono>
#include <stop_token>

namespace culprit {

class IrHelper;

/// What helps an oracle find a difference again in a variant.
struct OracleHint {
    /// Of the original program, which its variants should not far exceed.
    std::optional<std::chrono::microseconds> cpuTime;
    /// See Refinement.
    QByteArray inputs;
};

enum class Correctness { Correct, Wrong, Undecided };

struct Judgement {
    Correctness verdict = Correctness::Undecided;
    /// Why it is undecided, as a sentence fragment for the user.
    Message reason;
    /// Set if wrong.
    std::optional<Mismatch> mismatch;

    OracleHint hint;
};

struct Comparison {
    /// IR text.
    QByteArray before;
    QByteArray after;
    /// The hint of the original failure, if there is one yet.
    OracleHint hint;
    /// One of thousands of variants, so speed matters more than catching a rare difference.
    bool quick = false;
};

/// Decides whether optimized IR is wrong code. Called from several threads at once, each with its own
/// helper; the verdict depends on the comparison alone.
class Oracle {
public:
    virtual ~Oracle() = default;
    /// Run, Refine or Script.
    [[nodiscard]] virtual OracleKind kind() const = 0;
    [[nodiscard]] virtual Judgement judge(const Comparison& comparison, IrHelper& helper,
                                          const std::stop_token& stop) const = 0;
};

} // namespace culprit
