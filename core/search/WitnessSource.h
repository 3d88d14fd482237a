#pragma once

#include "core/support/BitSet.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace culprit {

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
};

/// Only the first two are evidence.
enum class Verdict { Passes, SameFailure, OtherFailure, Undecided };

struct Outcome {
    Verdict verdict = Verdict::Undecided;
    /// The compiler statements the run executed. Null unless the verdict is evidence.
    std::shared_ptr<const BitSet> statements;
    /// Jaccard similarity of those statements and the failing run's.
    double similarity = 0;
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
};

} // namespace culprit
