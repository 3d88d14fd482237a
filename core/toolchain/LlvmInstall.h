#pragma once

#include "core/toolchain/ToolchainSpec.h"

namespace culprit {

/// What it takes to compile and link against a toolchain's LLVM.
struct LlvmInstall {
    /// Those of its own flags that code must share with its libraries.
    QString flags;
    /// The linker's arguments for all of them.
    QStringList libraries;

    /// Throws InputError if a checkout and its libraries do not belong together or are incomplete, and
    /// ToolchainError naming the packages that a release lacks.
    static LlvmInstall inspect(const ToolchainSpec& spec);
};

/// The spec, without a name, of the user's source folder and the `llvm-config` of its build. Throws
/// InputError.
ToolchainSpec describeCheckout(const QString& source, const QString& llvmConfig);

/// Throws ToolchainError naming them.
void requirePackages(const ToolchainSpec& spec);

} // namespace culprit
