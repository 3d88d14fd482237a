#include "core/toolchain/Inventory.h"

#include "core/support/Error.h"
#include "core/toolchain/LlvmInstall.h"

#include <QDirIterator>

namespace culprit {
namespace {

ToolchainSpec specOf(const ToolchainWish& wish) {
    const bool hasCheckout = wish.source || wish.llvmConfig;
    if (!hasCheckout && !wish.plugin && !wish.base)
        return ToolchainSpec::named(wish.name);
    ToolchainSpec::checkOwnName(wish.name);
    if (wish.source.has_value() != wish.llvmConfig.has_value() || (hasCheckout && wish.base))
        throw InputError(Message::tr("Give both --source and --llvm-config, or --base instead of them."));
    ToolchainSpec spec = hasCheckout ? describeCheckout(*wish.source, *wish.llvmConfig)
                                     : ToolchainSpec::named(wish.base.value_or(llvmRelease));
    spec.name = wish.name;
    if (wish.plugin) {
        spec.plugin = QFileInfo(*wish.plugin).canonicalFilePath();
        if (spec.plugin.isEmpty())
            throw InputError(Message::tr("There is no plugin source at %1").arg(*wish.plugin));
    }
    return spec;
}

qint64 bytesUnder(const QString& folder) {
    qint64 bytes = 0;
    for (QDirIterator walk(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         walk.hasNext();)
        bytes += walk.nextFileInfo().size();
    return bytes;
}

} // namespace

ToolchainSpec vet(const ToolchainWish& wish) {
    ToolchainSpec spec = specOf(wish);
    if (!ToolchainCache::locate(spec).isReady())
        LlvmInstall::inspect(spec);
    return spec;
}

ToolchainState stateOf(const ToolchainCache& cache) {
    if (cache.isReady())
        return cache.isTuned() ? ToolchainState::Tuned : ToolchainState::Ready;
    if (!cache.runnersByAge().isEmpty())
        return ToolchainState::OutOfDate;
    return cache.spec.plugin.isEmpty() && QFile::exists(cache.buildFolder) ? ToolchainState::PartlyBuilt
                                                                           : ToolchainState::NotBuilt;
}

qint64 bytesOnDisk(const ToolchainCache& cache) {
    if (cache.spec.plugin.isEmpty() || !cache.spec.checkout.isEmpty())
        return bytesUnder(cache.buildFolder) +
               (cache.spec.checkout.isEmpty() ? bytesUnder(cache.sourceFolder) : 0);
    qint64 bytes = 0;
    for (const QFileInfo& runner : cache.runnersByAge())
        bytes += bytesUnder(runner.filePath());
    return bytes;
}

} // namespace culprit
