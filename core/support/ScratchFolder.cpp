#include "core/support/ScratchFolder.h"

#include "core/support/Error.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace culprit {
namespace {

const QString prefix = "culprit-scratch-";

/// A descriptor that holds the folder's lock, which the kernel frees however its owner ends. Negative if
/// someone else holds it.
int lock(const QString& folder, int mode) {
    const int descriptor = open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, mode) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

} // namespace

ScratchFolder::ScratchFolder() {
    // Another process may sweep a new folder away before it is locked.
    do {
        if (m_lock >= 0)
            close(m_lock);
        QTemporaryDir made(QDir::temp().absoluteFilePath(prefix + "XXXXXX"));
        if (!made.isValid())
            throw ToolchainError(
                Message::tr("Cannot make a folder in %1: %2. Set TMPDIR to a folder with space.")
                    .arg(QDir::tempPath(), made.errorString()));
        made.setAutoRemove(false);
        m_path = made.path();
        m_lock = lock(m_path, LOCK_SH);
    } while (!QFile::exists(m_path));
}

ScratchFolder::~ScratchFolder() {
    QDir(m_path).removeRecursively();
    close(m_lock);
}

void ScratchFolder::sweep() {
    for (const QFileInfo& folder : QDir::temp().entryInfoList({prefix + "??????"}, QDir::Dirs)) {
        const int descriptor =
            folder.ownerId() == geteuid() ? lock(folder.filePath(), LOCK_EX | LOCK_NB) : -1;
        if (descriptor < 0)
            continue;
        QDir(folder.filePath()).removeRecursively();
        close(descriptor);
    }
}

} // namespace culprit
