#pragma once

#include "core/support/BitSet.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace culprit {

/// What a variant changes.
enum class Origin { Sequence, Program, Branch };
inline constexpr std::size_t originCount = 3;

/// The failing run with something changed. What is left unset stays as in the failing run.
struct Variant {
    /// IR text.
    std::optional<QByteArray> program;
    /// Text for `-passes=`.
    std::optional<QString> passes;
    /// The probe of a branch outcome in the compiler; the run takes the other way instead.
    std::optional<std::uint32_t> avoidedBranch;
    /// The change in words that can follow "it passes", such as "without `nsw` on `%a = add nsw i8 %x, 1`".
    QString description;

    bool operator==(const Variant&) const = default;
};

enum class Verdict { Passes, SameFailure, OtherFailure, Undecided };

inline bool isEvidence(Verdict verdict) {
    return verdict == Verdict::Passes || verdict == Verdict::SameFailure;
}

struct Outcome {
    Verdict verdict = Verdict::Undecided;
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
    virtual void learn(std::span<const Outcome> outcomes) = 0;

    /// Whether it needs the statements of passing runs.
    [[nodiscard]] virtual bool comparesRuns() const { return false; }
};

} // namespace culprit
