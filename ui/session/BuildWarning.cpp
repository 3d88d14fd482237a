#include "ui/session/BuildWarning.h"

#include "core/toolchain/Inventory.h"

namespace culprit {

Message buildWarning(const ToolchainSpec& spec) {
    if (stateOf(ToolchainCache::locate(spec)) >= ToolchainState::OutOfDate)
        return {};
    return Message::tr(
        "The first search builds an instrumented LLVM, once. That takes 5 to 10 minutes on two cores.");
}

} // namespace culprit
