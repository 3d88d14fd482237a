#pragma once

#include <initializer_list>
#include <vector>

namespace culprit {

/// The sentences that `core` writes, and their parts, with `%1` and so on for what varies. The first that
/// fits is used. One with hardly a word of its own fits only if all its parts are phrases too.
extern const std::vector<const char*> enginePhrases;

/// Those of them that say who is at fault, and those about bug reports.
extern const std::initializer_list<const char*> verdictPhrases;
extern const std::initializer_list<const char*> reportPhrases;

} // namespace culprit
