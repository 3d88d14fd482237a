#pragma once

#include "core/ir/IrHelper.h"
#include "core/toolchain/Runner.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {

/// One thread's own processes.
struct Worker {
    Worker(const Toolchain& used, const std::stop_token& token)
        : toolchain(used), stop(token), runner(used.runner(), used.probes(), token, used.bareRunner()),
          helper(token, used.tools()) {}

    const Toolchain& toolchain;
    std::stop_token stop;
    Runner runner;
    IrHelper helper;
};

} // namespace culprit
