#pragma once

#include <QString>

namespace culprit {

/// A private temporary folder, deleted with this object. If the process is killed first, the next Culprit
/// that the user starts deletes it.
class ScratchFolder {
public:
    /// Throws ToolchainError.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString filePath(const QString& name) const { return m_path + '/' + name; }

    /// Deletes the user's scratch folders whose process has died.
    static void sweep();

private:
    QString m_path;
    int m_lock = -1;
};

} // namespace culprit
