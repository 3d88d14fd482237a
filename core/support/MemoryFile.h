#pragma once

#include <QFile>

namespace culprit {

/// A file that needs no disk and vanishes with its last user. Throws ToolchainError.
class MemoryFile : public QFile {
public:
    MemoryFile();
    void replace(const QByteArray& content);
    QByteArray tail(qint64 bytes);
    /// By which another program can open it.
    [[nodiscard]] QString path() const;
};

} // namespace culprit
