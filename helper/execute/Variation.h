#pragma once

#include "interpreter/Llvm.h"

namespace culprit::helper {

/// One choice of everything that a sound program's behaviour must not depend on.
struct Variation {
    /// Requests give the first three by number.
    enum Name : std::uint8_t { Plain, Scrambled, OtherSelector, AllZeros, AllOnes, Displaced };

    enum class Selector : std::uint8_t {
        Fast,
        Dag,
        /// SelectionDAG on one instruction at a time, which leaves it nothing to combine.
        DagInIsolation,
    };

    /// What every clock shows, and the seed of what is left to chance. Time stands still.
    std::int64_t seconds = 1'700'000'000;
    /// Moves code, globals, the stack and the heap.
    std::size_t displacement = 0;
    /// What uninitialized memory holds.
    std::optional<std::uint8_t> filler;
    bool fusesMultiplyAdd = false;
    bool reusesFreedMemory = true;
    Selector selector = Selector::Fast;
};

/// Once in a process, which then runs the module. Throws std::out_of_range for an unknown name.
const Variation& applyVariation(Variation::Name name, Module& module);

/// The library functions that tell the time or draw lots, as the variation has them.
StringMap<void*> chanceFunctions(Variation::Name name);

/// Those, and the others that behave differently under it.
StringMap<void*> substitutedFunctions(Variation::Name name);

} // namespace culprit::helper
