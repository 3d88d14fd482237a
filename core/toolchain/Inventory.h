#pragma once

#include "core/toolchain/Toolchain.h"

// Adding toolchains and taking stock of them, for the terminal and the window alike.
namespace culprit {

/// A toolchain as the user describes it. With only a name, it is a packaged release or one that was added.
struct ToolchainWish {
    QString name;
    std::optional<QString> source;
    std::optional<QString> llvmConfig;
    std::optional<QString> plugin;
    /// The toolchain to add the plugin to.
    std::optional<QString> base;
};

/// Refuses what does not fit before anything is downloaded. Throws InputError or ToolchainError.
ToolchainSpec vet(const ToolchainWish& wish);

enum class ToolchainState { NotBuilt, PartlyBuilt, OutOfDate, Ready, Tuned };

ToolchainState stateOf(const ToolchainCache& cache);

/// What it takes in the cache; for a plugin on a packaged release, beyond that release. It reads thousands of
/// files.
qint64 bytesOnDisk(const ToolchainCache& cache);

} // namespace culprit
