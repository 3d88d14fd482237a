#pragma once

#include <initializer_list>

namespace culprit {

/// The sentences that `core` writes, and their parts, with `%1` and so on for what varies. The first that
/// fits is used. One with hardly a word of its own fits only if all its parts are phrases too.
extern const std::initializer_list<const char*> enginePhrases;

} // namespace culprit
