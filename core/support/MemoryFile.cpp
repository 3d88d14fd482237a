#include "core/support/MemoryFile.h"

#include "core/support/Error.h"

#include <sys/mman.h>
#include <unistd.h>

namespace culprit {

MemoryFile::MemoryFile() {
    if (!open(memfd_create("culprit", MFD_CLOEXEC), ReadWrite | Unbuffered, AutoCloseHandle))
        throw ToolchainError(Message::tr("Cannot create a file in memory: %1").arg(errorString()));
}

void MemoryFile::replace(const QByteArray& content) {
    if (!resize(0) || !seek(0) || write(content) != content.size() || !seek(0))
        throw ToolchainError(Message::tr("Cannot write a file in memory: %1").arg(errorString()));
}

QByteArray MemoryFile::tail(qint64 bytes) {
    seek(std::max<qint64>(0, size() - bytes));
    return readAll();
}

QString MemoryFile::path() const {
    return QString("/proc/%1/fd/%2").arg(getpid()).arg(handle());
}

} // namespace culprit
