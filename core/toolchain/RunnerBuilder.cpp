#include "core/toolchain/RunnerBuilder.h"

#include "core/support/Error.h"
#include "core/support/Key.h"
#include "core/support/Process.h"
#include "core/toolchain/Recipe.h"
#include "instrument/runner/Protocol.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStorageInfo>

namespace culprit {
namespace {

QStringList prefixed(const QString& prefix, QStringList paths) {
    for (QString& path : paths)
        path.prepend(prefix);
    return paths;
}

QStringList oftenRun(QStringList sources, const Component& component) {
    sources.removeIf([rare = QRegularExpression(component.rarelyRun)](const QString& path) {
        return path.contains(rare);
    });
    return sources;
}

} // namespace

RunnerBuilder::RunnerBuilder(const ToolchainCache& cache, std::stop_token stop)
    : m_cache(cache), m_stop(std::move(stop)), m_folder(cache.buildFolder),
      m_install(LlvmInstall::inspect(cache.spec)),
      m_probedSources(cache.component->probedSources(cache.sourceFolder)) {
    recipe::writeInputs(*cache.component, m_folder);
    pointAt(m_folder.relativeFilePath(cache.sourceFolder + "/llvm"), "llvm");
    pointAt(cache.spec.prefix, "prefix");
}

void RunnerBuilder::pointAt(const QString& target, const QString& link) const {
    const QString resolved = QFileInfo(m_folder, target).canonicalFilePath();
    if (QFileInfo(m_folder, link).canonicalFilePath() == resolved)
        return;
    QFile::remove(m_folder.filePath(link));
    if (!QFile::link(target, m_folder.filePath(link)))
        throw ToolchainError(Message::tr("Cannot create %1").arg(m_folder.filePath(link)));
}

BuildPlan RunnerBuilder::plan(const QString& name) const {
    return {m_folder, name, m_install.flags + ' ' + recipe::flagsFor(*m_cache.component)};
}

void RunnerBuilder::compile(const BuildObserver& report, const QStringList& edits) {
    BuildPlan quick = plan("quick");
    for (const auto& [flavour, sources] : {std::pair(recipe::quick, m_probedSources),
                                           std::pair(recipe::plain, m_cache.component->plainSources())}) {
        quick.add(flavour, sources, !m_cache.spec.checkout.isEmpty());
        for (const QString& source : sources)
            m_llvmObjects[source] = flavour.objectOf(source);
    }
    planEdits(quick, edits);
    planPlugin(quick);
    planOwnCode(quick);
    try {
        quick.run(Message::tr("Compiling LLVM with probes"), report, m_stop);
    } catch (const CompileError& error) {
        if (edits.isEmpty() && !m_cache.followsEdits())
            throw;
        throw InputError(error.message());
    }
}

void RunnerBuilder::planEdits(BuildPlan& plan, const QStringList& edits) {
    if (edits.isEmpty())
        return;
    BuildPlan::Flavour edited = recipe::quick;
    edited.folder = "edited-" + m_cache.spec.name;

    // The compiler sees each edited file under its original name.
    QJsonArray substitutes;
    QByteArray content;
    QStringList sources;
    for (const QString& path : edits) {
        const QString copy = m_cache.spec.overlayFolder() + '/' + path;
        substitutes += QJsonObject{{"type", "file"}, {"name", path}, {"external-contents", copy}};
        content += path.toUtf8() + readFile(copy);
        if (path.endsWith(".cpp")) {
            sources += path;
        } else if (path.startsWith("llvm/lib/")) {
            sources += m_llvmObjects.keys().filter(QFileInfo(path).path() + '/');
        } else {
            sources += m_llvmObjects.keys();
            edited.header = edited.folder + ".h";
            writeIfChanged(m_folder.filePath(edited.header),
                           readFile(m_folder.filePath(recipe::quick.header)));
        }
    }
    const QString map = edited.folder + ".json";
    const QJsonObject mapping{{"version", 0}, {"use-external-names", false}, {"roots", substitutes}};
    writeIfChanged(m_folder.filePath(map), QJsonDocument(mapping).toJson());
    // Ninja sees only the originals, so the command has to change with the edits.
    edited.flags += QString(" -ivfsoverlay %1 -DCULPRIT_EDITS=%2").arg(map, keyOf(content));
    sources.removeDuplicates();
    plan.add(edited, sources);
    for (const QString& source : sources)
        m_llvmObjects[source] = edited.objectOf(source);
}

void RunnerBuilder::planPlugin(BuildPlan& plan) {
    const ToolchainSpec& spec = m_cache.spec;
    if (spec.plugin.isEmpty())
        return;
    const QStringList sources = spec.pluginFiles().filter(QRegularExpression(R"(\.(cpp|cc)$)"));
    if (sources.isEmpty())
        throw InputError(Message::tr("There is no .cpp file at %1").arg(spec.plugin));
    const QString link = "plugin-" + m_cache.variant();
    pointAt(spec.pluginFolder(), link);
    BuildPlan::Flavour flavour = recipe::quick;
    flavour.flags += QString(" -I%1 -I%1/include -ffile-prefix-map=%1=plugin").arg(link);
    m_pluginObjects = plan.add(flavour, prefixed(link + '/', sources));
}

void RunnerBuilder::planOwnCode(BuildPlan& plan) {
    if (m_cache.spec.isCulpritsLlvm()) {
        m_runnerObjects = {"-Wl,--whole-archive", privateFile(recipe::runnerLibraryFile),
                           "-Wl,--no-whole-archive"};
        return;
    }
    const QStringList files = filesUnder(privateFile("source"));
    for (const QString& file : files)
        writeIfChanged(m_folder.filePath("own/" + file), readFile(privateFile("source/" + file)));
    const QStringList sources = prefixed("own/", files.filter(".cpp"));
    m_runnerObjects = plan.add(recipe::runner, sources.filter("/runner/"));
    m_helperObjects = plan.add(recipe::helper, sources.filter("/helper/") + sources.filter("/interpreter/"));
}

void RunnerBuilder::compileTuned(const BuildObserver& report) const {
    constexpr int niceness = 10;
    BuildPlan tuned = plan("tuned");
    for (const BuildPlan::Flavour& flavour : {recipe::gated, recipe::bare})
        tuned.add(flavour, oftenRun(m_probedSources, *m_cache.component), !m_cache.spec.checkout.isEmpty());
    tuned.run(Message::tr("Compiling optimized runners"), report, m_stop, niceness);
}

void RunnerBuilder::link(const ToolchainCache& target) const {
    m_folder.mkpath(target.runnerFolderName);
    linkRunner(target.runner(), target.isTuned() ? &recipe::gated : nullptr);
    if (target.isTuned())
        linkRunner(target.bareRunner(), &recipe::bare);
    writeFile(target.passList(), listPasses(target.runner()));
    writeFile(target.probeListing(), runChecked({target.runner(), {protocol::listProbesFlag}}, m_stop));
}

void RunnerBuilder::linkHelper() const {
    if (!m_helperObjects.isEmpty())
        runLinker(m_cache.tools().helper, m_helperObjects);
}

void RunnerBuilder::linkRunner(const QString& output, const BuildPlan::Flavour* tuned) const {
    // Gated objects come first, because a gate's place is its probe's number. The plugin comes last, so that
    // LLVM's probes keep their numbers.
    QStringList objects;
    QMap<QString, QString> others = m_llvmObjects;
    for (const QString& source : tuned ? oftenRun(m_probedSources, *m_cache.component) : QStringList()) {
        objects += tuned->objectOf(source);
        others.remove(source);
    }
    const QString gates = QString("-Wl,--section-start=culprit_gates=0x%1").arg(probes::gatesAddress, 0, 16);
    runLinker(output,
              QStringList{"-no-pie", gates} + m_runnerObjects + objects + others.values() + m_pluginObjects);
}

void RunnerBuilder::runLinker(const QString& output, const QStringList& arguments) const {
    const QStringList flags =
        QProcess::splitCommand("-fuse-ld=lld -Wl,--as-needed -Wl,-z,now " + m_install.flags);
    try {
        runChecked({.program = stockTool("clang++"),
                    .arguments = flags + QStringList{"-o", output} + arguments + m_install.libraries,
                    .directory = m_folder.path()},
                   m_stop);
    } catch (const ToolchainError& error) {
        // The linker writes through memory, so to it a full disk is a bus error.
        constexpr qint64 roomForARunner = 1 << 30;
        const qint64 room = QStorageInfo(m_folder).bytesAvailable();
        if (room >= roomForARunner)
            throw;
        throw ToolchainError(Message::tr("%1\nThe disk of %2 has only %3 MiB free, which may be the cause.")
                                 .arg(error.message(), m_folder.path(), room >> 20));
    }
}

QByteArray RunnerBuilder::listPasses(const QString& runner) const {
    // A plugin does not list its passes, but their names are among the strings of its source.
    static const QRegularExpression literal(R"re("([A-Za-z][\w.-]*)")re");
    QStringList question{protocol::pluginPassesFlag};
    for (const QString& file : m_cache.spec.pluginFiles())
        for (const auto& match :
             literal.globalMatch(QString(readFile(m_cache.spec.pluginFolder() + '/' + file))))
            question += match.captured(1);
    question.removeDuplicates();
    const QByteArray own = runChecked({runner, question}, m_stop);
    if (own.isEmpty() && !m_cache.spec.plugin.isEmpty())
        throw InputError(Message::tr("%1 is not a pass plugin: it does not define llvmGetPassPluginInfo.")
                             .arg(m_cache.spec.plugin));
    return runChecked({runner, {"--print-passes"}}, m_stop) + own;
}

} // namespace culprit
