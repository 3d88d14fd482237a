#pragma once

#include <stop_token>

namespace culprit::cli {

/// From now on the first Ctrl-C, SIGTERM or hang-up triggers the returned token, and one that comes over a
/// second later ends the program. A write past `ulimit -f` fails as on a full disk.
std::stop_token stopOnInterrupt();

} // namespace culprit::cli
