#pragma once

#include "core/toolchain/ToolchainCache.h"

#include <QLockFile>

// Several versions of Culprit may share the cache at once, each with folders of its own.
namespace culprit {

inline constexpr int daysKeptUnused = 7;

/// Held while building or deleting.
class CacheLock {
public:
    explicit CacheLock(const ToolchainCache& cache);

    /// False if another process has it. Throws ToolchainError if the cache cannot be written to.
    bool tryLock();

private:
    QString m_root;
    QLockFile m_file;
};

/// Keeps this version's folders from `removeUnused` for another `daysKeptUnused`.
void markUsed(const ToolchainCache& cache);

/// Deletes the sources, builds and runners that nobody has marked for that long, if it can do so now.
void removeUnused(const ToolchainCache& cache);

/// Deletes every cached source and build. Throws ToolchainError.
void removeToolchains(const ToolchainCache& cache);

} // namespace culprit
