#include "core/toolchain/SourceFetcher.h"

#include "core/model/StockTools.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Process.h"

#include <QDir>

namespace culprit {
namespace {

/// A `deb-src` line for each of the machine's `main` package sources.
QByteArray sourceList(const std::stop_token& stop) {
    QByteArrayList lines =
        runChecked({"apt-get",
                    {"indextargets", "--no-release-info", "--format", "deb-src $(REPO_URI) $(RELEASE) main",
                     "Identifier: Packages", "Component: main"}},
                   stop)
            .split('\n');
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines.join('\n') + '\n';
}

/// Downloads with an apt state of its own, and returns the archive's path.
QString download(const QString& release, const QDir& directory, const std::stop_token& stop) {
    writeFile(directory.filePath("sources.list"), sourceList(stop));
    directory.mkpath("lists/partial");
    const QStringList privateState{
        "-q", "-oDir::Etc::SourceList=" + directory.filePath("sources.list"), "-oDir::Etc::SourceParts=-",
        "-oDir::State::Lists=" + directory.filePath("lists"), "-oDir::Cache=" + directory.path()};
    // A third-party repository without sources fails here, which matters only if the next step fails too.
    const ProcessResult update = runProcess({"apt-get", privateState + QStringList{"update"}}, stop);
    const QString package = "llvm-toolchain-" + release;
    const ProcessResult fetch = runProcess({.program = "apt-get",
                                            .arguments = privateState + QStringList{"source", "-d", package},
                                            .directory = directory.path()},
                                           stop);
    if (!fetch.succeeded())
        throw ToolchainError(Message::tr("Cannot download the source package %1:\n%2")
                                 .arg(package, QString::fromUtf8(update.errors + fetch.errors).trimmed()));

    const QString version = runChecked({stockTool("llvm-config", release), {"--version"}}, stop).trimmed();
    const QString archive = directory.filePath(QString("%1_%2.orig.tar.xz").arg(package, version));
    if (!QFile::exists(archive))
        throw ToolchainError(Message::tr("The installed LLVM is %1, but apt offers the source of another "
                                         "version. Upgrade llvm-%2-dev and try again.")
                                 .arg(version, release));
    return archive;
}

} // namespace

void fetchSource(const QString& release, QStringList folders, const QString& directory,
                 const std::function<void(const Message&)>& announce, const std::stop_token& stop) {
    const QDir root(directory);
    folders.removeIf([&](const QString& folder) { return root.exists(folder); });
    if (folders.isEmpty())
        return;
    QDir scratch(directory + ".partial");
    announce(Message::tr("Downloading LLVM's source"));
    const QString archive = download(release, scratch, stop);

    announce(Message::tr("Unpacking LLVM's source"));
    scratch.mkpath("tree");
    QStringList arguments{"-xf",
                          archive,
                          "-C",
                          scratch.filePath("tree"),
                          "--strip-components=1",
                          "--no-same-owner",
                          "--wildcards",
                          "--no-wildcards-match-slash"};
    for (const QString& folder : std::as_const(folders))
        arguments += "*/" + folder;
    runChecked({"tar", arguments}, stop);
    for (const QString& folder : std::as_const(folders))
        if (!root.mkpath(QFileInfo(root, folder).path()) ||
            !scratch.rename("tree/" + folder, root.filePath(folder)))
            throw ToolchainError(Message::tr("Cannot create %1").arg(root.filePath(folder)));
    scratch.removeRecursively();
}

} // namespace culprit
