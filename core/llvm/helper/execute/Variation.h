#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/Module.h>

#include <cstdint>

namespace culprit::helper {

/// One choice of everything that a sound program's behaviour must not depend on.
struct Variation {
    /// What every clock shows. Time stands still.
    std::int64_t seconds;
    /// Moves code, globals, the stack and the heap. If 0, memory is neither moved nor filled.
    std::size_t displacement;
    /// What uninitialized memory holds.
    std::uint8_t filler;
    bool fusesMultiplyAdd;
    /// FastISel if set, otherwise SelectionDAG.
    bool selectsFast;

    /// Number 0 is the cheapest. Throws std::out_of_range.
    static const Variation& numbered(std::size_t number);
};

void applyVariation(const Variation& variation, llvm::Module& module);

/// The library functions that behave differently under the variation with this number.
llvm::StringMap<void*> substitutedFunctions(std::size_t number);

} // namespace culprit::helper
