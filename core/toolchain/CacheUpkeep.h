#pragma once

#include "core/support/LockFile.h"
#include "core/toolchain/ToolchainCache.h"

// Several versions of Culprit may share the cache at once, each with folders of its own.
namespace culprit {

inline constexpr int daysKeptUnused = 7;

/// Held while building or deleting the toolchains of one LLVM. Tuning has a lock of its own, since it is
/// long.
class CacheLock {
public:
    explicit CacheLock(const ToolchainCache& cache, const QString& purpose = "build");

    /// False if another process has it. Throws ToolchainError if the cache cannot be written to.
    bool tryLock();

private:
    QString m_root;
    LockFile m_file;
};

/// Keeps this version's folders from `removeUnused` for another `daysKeptUnused`.
void markUsed(const ToolchainCache& cache);

/// Deletes the sources, builds and runners that nobody has marked for that long, if it can do so now.
void removeUnused(const ToolchainCache& cache);

/// Deletes all but the latest few runners made from the user's own source, since every edit makes another.
void removeSuperseded(const ToolchainCache& cache);

/// Forgets the toolchain and deletes what no other needs. Throws ToolchainError.
void removeToolchain(const ToolchainCache& cache);

} // namespace culprit
