#pragma once

#include "core/toolchain/IrService.h"
#include "core/toolchain/Runner.h"
#include "core/toolchain/Toolchain.h"

namespace culprit {

/// One thread's own processes.
struct Worker {
    Worker(const Toolchain& used, const std::stop_token& token)
        : toolchain(used), stop(token), runner(used.runner(), used.probes(), token, used.bareRunner()),
          service(token, used.tools()) {}

    const Toolchain& toolchain;
    std::stop_token stop;
    Runner runner;
    IrService service;
};

} // namespace culprit
