#pragma once

#include "core/llvm/helper/refine/Dice.h"
#include "core/llvm/helper/refine/Value.h"

#include <llvm/ADT/FloatingPointMode.h>

#include <vector>

namespace culprit::helper::refinement {

/// A source run covers at least what the IR may do, and a target run does only what it may do, so a
/// difference between them is real. A whole program runs like a source, at fixed addresses.
enum class Role : std::uint8_t { Source, Target, WholeProgram };

/// Decides wherever the IR leaves a choice. A source's choices can be enumerated; a target's are seeded.
class Choices {
public:
    explicit Choices(Role role, std::uint64_t seed = 0) : m_role(role), m_seed(seed), m_dice(seed) {}

    [[nodiscard]] Role role() const { return m_role; }
    [[nodiscard]] bool isTarget() const { return m_role == Role::Target; }
    /// How many choices this run has made.
    [[nodiscard]] std::size_t made() const { return m_made; }

    /// The mode that the caller has set, which is the same for a source and a target with one seed.
    [[nodiscard]] llvm::DenormalMode::DenormalModeKind dynamicDenormals() const {
        return m_seed % 3 == 2 ? llvm::DenormalMode::PreserveSign : llvm::DenormalMode::IEEE;
    }

    /// Fast-math flags on one operation let the optimizer undo the rounding of earlier ones.
    void noteRounding() { m_hasRounded = true; }
    [[nodiscard]] bool hasRounded() const { return m_hasRounded; }

    /// Goes on past something whose meaning is not modelled, with a stand-in. Runs that agree on stand-ins
    /// agree on the real thing, but a difference proves nothing.
    void guess(std::string construct);
    [[nodiscard]] const std::string& guessed() const { return m_guessed; }

    /// A target answers alike throughout a run, so that repeating an operation is not a difference.
    unsigned pick(unsigned count);
    /// The sign of a zero under `nsz`.
    bool zeroIsNegative(bool computed);
    /// Gives a target's undef bits a value. A source keeps them open.
    void settle(Scalar& scalar);
    Scalar freeze(Scalar scalar);
    /// Prepares the source's next run, unless every sequence of choices has been tried.
    bool advance();

private:
    struct Choice {
        unsigned taken;
        unsigned count;
    };

    Role m_role;
    std::uint64_t m_seed;
    Dice m_dice;
    std::vector<Choice> m_path;
    std::size_t m_made = 0;
    bool m_hasRounded = false;
    std::string m_guessed;
};

} // namespace culprit::helper::refinement
