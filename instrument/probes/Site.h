#pragma once

#include <cstdint>

namespace culprit::probes {

/// Of the shadow stack, which wraps around.
inline constexpr std::uint32_t maxDepth = 1U << 12;
/// Where the linker puts the gates of optimized code: a byte for each of its probes, in the order of their
/// sites.
inline constexpr std::uint32_t gatesAddress = 0x4000'0000;

enum class SiteKind : std::uint32_t {
    /// A function's first probe.
    Entry,
    Statement,
    /// The two outcomes of a condition are adjacent, in this order. They are the source's false and true.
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
