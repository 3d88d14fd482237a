#pragma once

#include <cstdint>

namespace culprit::probes {

enum class SiteKind : std::uint32_t {
    /// A function's first probe.
    Entry,
    Statement,
    /// The two outcomes of a condition are adjacent, in this order.
    BranchFalse,
    BranchTrue,
};

/// What the compiler plugin records about a probe. The linker gathers these into one array, and a probe's
/// number is its index there.
struct Site {
    /// The source path and then the mangled function name, each ending in a zero byte.
    const char* origin;
    std::uint32_t line;
    SiteKind kind;
};

} // namespace culprit::probes
