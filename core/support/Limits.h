#pragma once

#include "core/support/Error.h"

// What Culprit accepts. docs/limits.md has the same numbers.
namespace culprit::limits {

inline constexpr qsizetype mebibyte = 1 << 20;

inline constexpr qsizetype inputMebibytes = 64;
inline constexpr qsizetype irNesting = 1000;
inline constexpr qsizetype arguments = 10'000;
inline constexpr qsizetype reportCharacters = 16'000'000;
inline constexpr qsizetype reportLines = 500'000;
inline constexpr qsizetype reportLineCharacters = 1'000'000;
/// Of LLVM's reader, clang and the IR helper.
inline constexpr qsizetype toolMemoryMebibytes = 8192;
inline constexpr qsizetype toolOutputMebibytes = 256;

/// Throws InputError if the count is past the limit. `sentence` has %1 for the limit.
inline void require(qsizetype count, qsizetype limit, const Message& sentence) {
    if (count > limit)
        throw InputError(sentence.arg(limit));
}

} // namespace culprit::limits
