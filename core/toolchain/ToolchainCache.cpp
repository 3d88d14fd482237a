#include "core/toolchain/ToolchainCache.h"

#include "core/support/Key.h"
#include "core/toolchain/Recipe.h"

#include <QDateTime>
#include <QStandardPaths>

namespace culprit {
namespace {

const QString tunedSuffix = "-tuned";

QByteArray stampOf(const QDir& folder, const QStringList& files) {
    QByteArray stamp;
    for (const QString& file : files)
        stamp +=
            file.toUtf8() + QByteArray::number(QFileInfo(folder, file).lastModified().toMSecsSinceEpoch());
    return stamp;
}

QByteArray stampOfCheckout(const ToolchainSpec& spec, const Component& component) {
    if (spec.checkout.isEmpty())
        return {};
    const QDir libraries(spec.prefix + "/lib");
    QByteArray stamp = stampOf(libraries, libraries.entryList({"libLLVM*"}));
    for (const QString& part : component.sourceFolders()) {
        const QString folder = spec.checkout + '/' + part;
        stamp += stampOf(folder, filesUnder(folder, {"*.cpp", "*.h", "*.def", "*.inc"}));
    }
    return keyOf(stamp).toUtf8();
}

/// What goes into the runner's folder from Culprit itself.
QByteArray ownCode(const ToolchainSpec& spec) {
    if (spec.isCulpritsLlvm())
        return readFile(privateFile(recipe::runnerLibraryFile));
    QByteArray code;
    for (const QString& file : filesUnder(privateFile("source")))
        code += readFile(privateFile("source/" + file));
    return code;
}

} // namespace

ToolchainCache ToolchainCache::locate(const ToolchainSpec& spec, const Component& component) {
    // A package's files keep the time of its build, which identifies it faster than asking dpkg.
    const QDateTime built = QFileInfo(spec.prefix + "/lib/libLLVMCore.a").lastModified();
    const QByteArray package = spec.checkout.isEmpty() ? QByteArray::number(built.toSecsSinceEpoch()) : "";
    const QString root = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/culprit";
    ToolchainCache cache{
        .root = root,
        .sourceFolder = spec.checkout.isEmpty()
                            ? QString("%1/source-%2-%3").arg(root, spec.family(), keyOf(package))
                            : spec.checkout,
        .buildFolder = QString("%1/build-%2-%3")
                           .arg(root, spec.family(), keyOf(package + recipe::fingerprint(component))),
        .spec = spec,
        .component = &component,
        .checkoutStamp = stampOfCheckout(spec, component)};
    const QByteArray plugin = stampOf(spec.pluginFolder(), spec.pluginFiles());
    cache.runnerFolderName =
        QString("runner-%1-%2").arg(cache.variant(), keyOf(ownCode(spec) + cache.checkoutStamp + plugin));
    return cache.withTuning(!qEnvironmentVariableIsSet("CULPRIT_QUICK") &&
                            QFile::exists(cache.tuningMark()) &&
                            readFile(cache.tuningMark()) == cache.checkoutStamp);
}

ToolchainCache ToolchainCache::withTuning(bool tuned) const {
    ToolchainCache other = *this;
    other.runnerFolderName.remove(tunedSuffix).append(tuned ? tunedSuffix : "");
    return other;
}

bool ToolchainCache::isTuned() const {
    return runnerFolderName.endsWith(tunedSuffix);
}

QString ToolchainCache::variant() const {
    return spec.plugin.isEmpty() ? "llvm" : keyOf(spec.plugin.toUtf8());
}

QFileInfoList ToolchainCache::runnersByAge() const {
    return QDir(buildFolder).entryInfoList({"runner-" + variant() + "-*"}, QDir::Dirs, QDir::Time);
}

QString ToolchainCache::sourceFile(const QString& path) const {
    return path.startsWith("plugin/") ? spec.pluginFolder() + path.sliced(path.indexOf('/'))
                                      : sourceFolder + '/' + path;
}

StockTools ToolchainCache::tools() const {
    // A checkout need not have them built. An older clang's IR is still good input.
    const auto nearest = [&](const QString& name) {
        for (const QString& path : {spec.prefix + "/bin/" + name, stockTool(name, spec.release)})
            if (QFile::exists(path))
                return path;
        return stockTool(name);
    };
    return {nearest("clang"), nearest("opt"),
            spec.isCulpritsLlvm() ? StockTools().helper : runnerFile("culprit-ir"), nearest("llc")};
}

bool ToolchainCache::isReady() const {
    const std::array parts{testCounts(), probeListing(), passList(),
                           runner(),     sourceFolder,   isTuned() ? bareRunner() : runner()};
    return std::ranges::all_of(
        parts, [](const QString& part) { return QFileInfo(part).size() > 0 || QFileInfo(part).isDir(); });
}

} // namespace culprit
