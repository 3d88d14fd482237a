#pragma once

#include "core/model/Variant.h"
#include "core/support/BitSet.h"

#include <memory>
#include <span>

namespace culprit {

struct RunFeedback {
    RunVerdict verdict = RunVerdict::Undecided;
    /// The compiler statements the run executed, if it passed and its source compares runs.
    std::shared_ptr<const BitSet> statements;
    /// Of its statements and the failing run's; and a hash of them. Zero unless the verdict is evidence.
    Overlap overlap;
    std::uint64_t coverageKey = 0;
};

/// Proposes variants and learns from how they ran. It never runs anything itself, and what it proposes
/// depends only on its seed and on what it has learnt.
class WitnessSource {
public:
    virtual ~WitnessSource() = default;

    /// A few dozen variants that it has not proposed before; none once it is exhausted.
    virtual std::vector<Variant> propose() = 0;

    /// The outcomes of the last proposal, in order. Only a search's last batch can be cut short.
    virtual void learn(std::span<const RunFeedback> outcomes) = 0;

    /// Whether it needs the statements of passing runs.
    [[nodiscard]] virtual bool comparesRuns() const { return false; }
};

} // namespace culprit
