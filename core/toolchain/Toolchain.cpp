#include "core/toolchain/Toolchain.h"

#include "core/support/Files.h"
#include "core/support/Key.h"
#include "core/support/ScratchFolder.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/PassCatalog.h"
#include "core/toolchain/ProbeMap.h"
#include "core/toolchain/ToolchainBuilder.h"

namespace culprit {

Toolchain Toolchain::prepare(const BuildObserver& observer, const std::stop_token& stop,
                             const ToolchainSpec& spec, const Component& component) {
    const ToolchainCache cache = ToolchainCache::locate(spec, component);
    ScratchFolder::sweep();
    markUsed(cache);
    removeUnused(cache);
    buildToolchain(cache, observer, stop);
    return Toolchain(cache);
}

Toolchain Toolchain::prepareUnedited(const BuildObserver& observer, const std::stop_token& stop,
                                     const ToolchainSpec& spec) {
    ToolchainCache cache = ToolchainCache::locate(spec);
    for (const QFileInfo& folder : cache.followsEdits() ? cache.runnersByAge() : QFileInfoList()) {
        cache.runnerFolderName = folder.fileName();
        if (cache.isReady())
            return Toolchain(cache);
    }
    return prepare(observer, stop, spec);
}

Toolchain Toolchain::withEdits(const QStringList& overlaid, const BuildObserver& observer,
                               const std::stop_token& stop) const {
    // The helper stays, so that the edits do not change the judge.
    return {buildTrial(spec(), overlaid, observer, stop), m_tools, {}};
}

Toolchain::Toolchain(const ToolchainCache& cache)
    : Toolchain(cache, cache.tools(), readFile(cache.testCounts())) {}

Toolchain::Toolchain(const ToolchainCache& cache, StockTools tools, const QByteArray& testCounts)
    : m_cache(cache), m_tools(std::move(tools)),
      m_probes(std::make_shared<ProbeMap>(readFile(cache.probeListing()), testCounts)),
      m_passes(std::make_shared<PassCatalog>(PassCatalog::parse(readFile(cache.passList())))) {}

QByteArray Toolchain::sourceText(const QString& path) const {
    QFile file(sourceFile(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Toolchain::buildKey() const {
    const QString edits = m_cache.followsEdits() ? m_cache.runnerFolderName : QString();
    return keyOf((QFileInfo(m_cache.buildFolder).fileName() + edits).toUtf8());
}

} // namespace culprit
