#include "core/inspect/GdbCommand.h"

#include "core/autosave/InvestigateAndSave.h"
#include "core/autosave/Trust.h"
#include "core/input/OptArguments.h"
#include "core/model/Conclusion.h"
#include "core/support/Files.h"
#include "core/support/Key.h"
#include "core/toolchain/ToolchainBuilder.h"

#include <QDir>
#include <QRegularExpression>

namespace culprit {
namespace {

/// The user runs the command at some later time, so the latest few stay.
QString saveInput(const QByteArray& ir) {
    const QDir folder(dataFolder() + "/reproducers");
    QString file = folder.filePath(keyOf(ir) + ".ll");
    for (const QFileInfo& old :
         folder.entryInfoList({"????????????.ll"}, QDir::Files, QDir::Time).mid(keptGdbInputs - 1))
        QFile::remove(old.filePath());
    writeFile(file, ir);
    return file;
}

} // namespace

QStringList gdbCommand(const QString& storePath, const SavedInvestigation& investigation, const QString& path,
                       int line, const std::stop_token& stop) {
    // gdb has commands that run programs, and no way to quote everything.
    static const QRegularExpression nameable(R"(\A[\w./+ -]+\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    const Snapshot& snapshot = investigation.snapshot;
    requireReproducer(investigation.snapshot);
    if (!path.contains(nameable))
        throw InputError(Message::tr("gdb cannot be given the name \"%1\".").arg(path));
    const ToolchainCache cache = ToolchainCache::locate(toolchainOf(snapshot));
    if (!cache.isReady())
        throw InputError(
            Message::tr("The toolchain \"%1\" is not built on this computer, or has been edited since.")
                .arg(cache.spec.name));
    requireHarmless(storePath, investigation, Toolchain::prepare({}, stop, cache.spec), stop);
    const ToolchainCache quick = cache.withTuning(false);
    buildToolchain(quick, {}, stop);

    // The published methods rank all that the whole compilation executed.
    const bool isScoped = investigation.request.method == Method::Auto;
    const Job& job = isScoped ? *snapshot.reproducer : *snapshot.compilation;
    QStringList arguments = job.arguments;
    if (!cache.spec.plugin.isEmpty())
        arguments.removeIf([](const QString& word) { return nameOfOption(word) == "load-pass-plugin"; });
    if (snapshot.failure->kind == FailureKind::InvalidIr)
        arguments += "-verify-each";

    const QString breakpoint = QString("break -source '%1' -line %2").arg(path, QString::number(line));
    QStringList steps{breakpoint, "run"};
    if (const std::uint32_t earlier = isScoped ? snapshot.guiltyInvocation.value_or(0) : 0; earlier > 0) {
        // `opt` counts invocations itself, and calls this function as it prints the IR before that one.
        arguments += QString("-print-before-pass-number=%1").arg(earlier + 1);
        steps = {"tbreak llvm::forcePrintModuleIR", "run", breakpoint, "continue"};
    }
    QStringList words{"gdb", "-q"};
    for (const QString& step : std::as_const(steps))
        words << "-ex" << step;
    return words << "--args" << quick.runner() << arguments << "-S" << saveInput(job.input);
}

} // namespace culprit
