#pragma once

#include <stop_token>

namespace culprit::cli {

/// From now on the first Ctrl-C or SIGTERM triggers the returned token, and a second one ends the program.
std::stop_token stopOnInterrupt();

} // namespace culprit::cli
