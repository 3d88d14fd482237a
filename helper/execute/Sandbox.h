#pragma once

#include <cstdint>

namespace culprit::helper {

/// For the rest of its life, this process can compute and write to standard output and error. Any other
/// use of files, the network or processes ends it with SIGSYS. Throws CommandError if that cannot be
/// enforced.
void enterSandbox(std::uint64_t addressSpaceBytes);

} // namespace culprit::helper
