#include "core/toolchain/ToolchainSpec.h"

#include "core/support/Error.h"
#include "core/support/Json.h"
#include "core/support/Key.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

QString recordOf(const QString& name) {
    return dataFolder() + "/toolchains/" + name + ".json";
}

bool isOwnName(const QString& name) {
    static const QRegularExpression pattern(R"(\A[A-Za-z][\w.+-]{0,63}\z)");
    return name.contains(pattern);
}

bool isRelease(const QString& name) {
    return name.toInt() >= llvmRelease.toInt() && QString::number(name.toInt()) == name;
}

QStringList allNames() {
    QStringList names{llvmRelease};
    for (const QFileInfo& record : QDir(dataFolder() + "/toolchains").entryInfoList({"*.json"}))
        names += record.completeBaseName();
    names.removeIf([](const QString& name) { return !isRelease(name) && !isOwnName(name); });
    names.removeDuplicates();
    return names;
}

} // namespace

ToolchainSpec ToolchainSpec::named(const QString& name) {
    if (isRelease(name))
        return {.name = name, .release = name, .prefix = stockPrefix(name)};
    if (!allNames().contains(name))
        throw InputError(Message::tr("There is no toolchain \"%1\". Name one of %2, or a release from %3 on.")
                             .arg(name, allNames().join(", "), llvmRelease));
    const QJsonObject record = parseObject(readFile(recordOf(name)));
    const auto text = [&](const char* key) { return record[key].toString(); };
    if (!isRelease(text("release")) || text("prefix").isEmpty())
        throw InputError(
            Message::tr("%1 is damaged. Delete it, and add the toolchain again.").arg(recordOf(name)));
    return {name, text("release"), text("checkout"), text("prefix"), text("plugin")};
}

std::vector<ToolchainSpec> ToolchainSpec::all() {
    std::vector<ToolchainSpec> specs;
    std::ranges::transform(allNames(), std::back_inserter(specs), named);
    return specs;
}

void ToolchainSpec::checkOwnName(const QString& name) {
    if (!isOwnName(name))
        throw InputError(Message::tr("\"%1\" cannot name a toolchain of your own. Start with a letter, and "
                                     "go on with letters, digits and any of _.+-")
                             .arg(name));
}

void ToolchainSpec::remember() const {
    const QJsonObject record{
        {"release", release}, {"checkout", checkout}, {"prefix", prefix}, {"plugin", plugin}};
    if (name != llvmRelease)
        writeFile(recordOf(name), QJsonDocument(record).toJson());
}

void ToolchainSpec::forget() const {
    QFile::remove(recordOf(name));
}

QString ToolchainSpec::family() const {
    return checkout.isEmpty() ? release : "own" + keyOf((checkout + '\n' + prefix).toUtf8());
}

QString ToolchainSpec::pluginFolder() const {
    return QFileInfo(plugin).isDir() ? plugin : QFileInfo(plugin).path();
}

QStringList ToolchainSpec::pluginFiles() const {
    const QStringList headers{"*.h", "*.hpp", "*.def", "*.inc"};
    if (plugin.isEmpty())
        return {};
    // A single file's neighbours may be its headers, but other sources there are not its own.
    if (const QFileInfo file(plugin); !file.isDir())
        return file.dir().entryList(headers + QStringList{file.fileName()}, QDir::Files);
    QStringList files = filesUnder(plugin, headers + QStringList{"*.cpp", "*.cc"});
    files.removeIf([](const QString& file) { return file.contains("CMakeFiles/"); });
    return files;
}

QString ToolchainSpec::overlayFolder() const {
    return dataFolder() + "/overlays/" + name;
}

Message ToolchainSpec::description() const {
    const Message llvm = checkout.isEmpty() ? Message::tr("packaged LLVM %1").arg(release)
                                            : Message::tr("LLVM %1 in %2").arg(release, checkout);
    return plugin.isEmpty() ? llvm : Message::tr("%1 with %2").arg(llvm, plugin);
}

} // namespace culprit
