#pragma once

#include <QLockFile>

namespace culprit {

/// A lock between processes that a dead owner never keeps.
class LockFile : public QLockFile {
public:
    explicit LockFile(const QString& path) : QLockFile(path) {
        // A living owner also holds the kernel's lock, so its file stays however old it is. Age frees the
        // files whose owner cannot be told: empty ones, and those from another container.
        constexpr int staleMilliseconds = 2000;
        setStaleLockTime(staleMilliseconds);
    }
};

} // namespace culprit
