#include "core/toolchain/CacheUpkeep.h"

#include "core/support/Error.h"

#include <QDateTime>
#include <QDir>

#include <utime.h>

namespace culprit {
namespace {

QFileInfoList sourcesAndBuilds(const ToolchainCache& cache, const QString& family = "*") {
    return QDir(cache.root).entryInfoList({"source-" + family + "-*", "build-" + family + "-*"}, QDir::Dirs);
}

QFileInfoList unusedFolders(const ToolchainCache& cache) {
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysKeptUnused);
    QFileInfoList unused;
    for (const QFileInfo& folder : sourcesAndBuilds(cache)) {
        if (folder.lastModified() < limit) {
            unused += folder;
            continue;
        }
        for (const QFileInfo& runner : QDir(folder.filePath()).entryInfoList({"runner-*"}, QDir::Dirs))
            if (runner.lastModified() < limit)
                unused += runner;
    }
    return unused;
}

/// Moves each folder aside first, so that an interruption cannot leave half of one to pass for the whole.
void discard(const QFileInfoList& folders, const ToolchainCache& cache) {
    QDir trash(cache.root + "/trash-" + cache.spec.family());
    for (const QFileInfo& folder : folders)
        if (!trash.removeRecursively() || !trash.mkpath(".") ||
            !trash.rename(folder.filePath(), folder.fileName()) || !trash.removeRecursively())
            throw ToolchainError(Message::tr("Cannot delete %1").arg(folder.filePath()));
}

} // namespace

CacheLock::CacheLock(const ToolchainCache& cache, const QString& purpose)
    : m_root(cache.root), m_file(QString("%1/%2.lock").arg(cache.root, purpose + cache.spec.family())) {
    QDir().mkpath(m_root);
}

bool CacheLock::tryLock() {
    constexpr int patienceMilliseconds = 100;
    if (!m_file.tryLock(patienceMilliseconds) && m_file.error() != QLockFile::LockFailedError)
        throw ToolchainError(Message::tr("Cannot write to the cache folder %1. Free some space, or set "
                                         "XDG_CACHE_HOME to a writable folder.")
                                 .arg(m_root));
    return m_file.isLocked();
}

void markUsed(const ToolchainCache& cache) {
    for (const QString& folder : {cache.sourceFolder, cache.buildFolder, cache.runnerFile(".")})
        if (folder != cache.spec.checkout)
            utime(QFile::encodeName(folder), nullptr);
}

void removeUnused(const ToolchainCache& cache) {
    if (unusedFolders(cache).isEmpty())
        return;
    try {
        if (CacheLock lock(cache); lock.tryLock())
            discard(unusedFolders(cache), cache);
    } catch (const ToolchainError&) {
        // A read-only cache is still good to use.
        return;
    }
}

void removeSuperseded(const ToolchainCache& cache) {
    constexpr qsizetype kept = 4;
    if (cache.followsEdits())
        discard(cache.runnersByAge().mid(kept), cache);
}

void removeToolchain(const ToolchainCache& cache) {
    CacheLock building(cache);
    CacheLock tuning(cache, "tuning");
    if (!building.tryLock() || !tuning.tryLock())
        throw ToolchainError(Message::tr("Another Culprit is building the toolchain; stop it first."));
    const ToolchainSpec& spec = cache.spec;
    spec.forget();
    const bool isShared = std::ranges::any_of(
        ToolchainSpec::all(), [&](const ToolchainSpec& other) { return other.family() == spec.family(); });
    if (spec.name == spec.family() || !isShared)
        discard(sourcesAndBuilds(cache, spec.family()), cache);
    else if (!spec.plugin.isEmpty())
        discard(cache.runnersByAge(), cache);
}

} // namespace culprit
