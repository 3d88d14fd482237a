#pragma once

#include "core/toolchain/ToolchainCache.h"

namespace culprit {

/// The user's edits to a packaged release, kept as copies of its files. Paths begin with "llvm/".
class Overlay {
public:
    explicit Overlay(const ToolchainSpec& spec) : m_cache(ToolchainCache::locate(spec)) {}

    /// The file on disk to edit: the user's own in a checkout or a plugin, and otherwise a copy that is made
    /// now unless there is one. Throws InputError if the toolchain has no such source.
    [[nodiscard]] QString editableFile(const QString& path) const;

    /// The copies that differ from their originals.
    [[nodiscard]] QStringList editedFiles() const;
    /// For `git apply` or `patch -p1` in a checkout. It has every edit, or else this throws ToolchainError.
    [[nodiscard]] QByteArray patch() const;
    void drop() const;

private:
    [[nodiscard]] QString copyOf(const QString& path) const;
    /// What the copy was made from, which outlives the cache.
    [[nodiscard]] QString baseOf(const QString& path) const;

    ToolchainCache m_cache;
};

} // namespace culprit
