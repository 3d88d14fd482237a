#pragma once

#include "core/support/Message.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <optional>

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
    Message description;

    /// Whatever words they have for it.
    [[nodiscard]] bool makesSameChange(const Variant& other) const {
        return program == other.program && passes == other.passes && avoidedBranch == other.avoidedBranch;
    }
};

enum class RunVerdict { Passes, SameFailure, OtherFailure, Undecided };

inline bool isEvidence(RunVerdict verdict) {
    return verdict == RunVerdict::Passes || verdict == RunVerdict::SameFailure;
}

} // namespace culprit
