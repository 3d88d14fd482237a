#include "core/toolchain/Toolchain.h"

#include "core/input/PassCatalog.h"
#include "core/support/Files.h"
#include "core/toolchain/CacheUpkeep.h"
#include "core/toolchain/ProbeMap.h"
#include "core/toolchain/ToolchainBuilder.h"

namespace culprit {

Toolchain Toolchain::prepare(const BuildObserver& observer, const std::stop_token& stop) {
    const ToolchainCache cache = ToolchainCache::locate();
    markUsed(cache);
    removeUnused(cache);
    if (!cache.isReady())
        buildToolchain(cache, observer, stop);
    return Toolchain(cache);
}

Toolchain::Toolchain(const ToolchainCache& cache)
    : m_runner(cache.runner()), m_sourceRoot(cache.sourceFolder),
      m_probes(std::make_shared<ProbeMap>(readFile(cache.probeListing()), readFile(cache.testCounts()))),
      m_passes(std::make_shared<PassCatalog>(PassCatalog::parse(readFile(cache.passList())))) {}

} // namespace culprit
