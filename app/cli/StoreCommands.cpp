#include "app/cli/Commands.h"
#include "app/cli/Summary.h"
#include "core/export/Export.h"
#include "core/investigation/PipelineTrace.h"
#include "core/store/Store.h"
#include "core/support/Error.h"

namespace culprit::cli {
namespace {

/// Only the default store springs into being when it is read.
Store existingStore(const Options& options) {
    if (options.has("db") && !QFile::exists(options.storePath()))
        throw InputError(QString("There is no database %1.").arg(options.storePath()));
    return Store(options.storePath());
}

QJsonObject savedInvestigation(const Options& options) {
    bool valid = false;
    const qint64 id = options.positionals(1).front().toLongLong(&valid);
    if (!valid)
        throw InputError("ID is a number from `culprit list`.");
    return existingStore(options).result(id);
}

} // namespace

ExitStatus listCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("list", "", "Lists saved investigations.", {storeOption}, arguments);
    std::ignore = options.positionals(0);
    QString text;
    for (const Store::Entry& entry : existingStore(options).entries())
        text += QString("%1  %2  %3  %4\n")
                    .arg(QString::number(entry.id).rightJustified(4),
                         entry.finished.toString("yyyy-MM-dd HH:mm"), entry.input, entry.message);
    print(text);
    return ExitStatus::Done;
}

ExitStatus showCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("show", "ID", "Prints a saved investigation.", {storeOption, jsonOption},
                          arguments);
    printInvestigation(savedInvestigation(options), options.has("json"));
    return ExitStatus::Done;
}

ExitStatus exportCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names += format.name;
    const Options options("export", "ID", "Prints a saved investigation in a form to pass on.",
                          {{"format", names.join(", ") + '.', "FORMAT", names.front()}, storeOption},
                          arguments);
    const ExportFormat& format = exportFormats()[options.choice("format", names)];
    print(exportAs(format, savedInvestigation(options)));
    return ExitStatus::Done;
}

ExitStatus pipelineCommand(const QStringList& arguments, const std::stop_token& stop) {
    const Options options("pipeline", "ID",
                          "Runs a saved investigation's passes again, and shows what each did.",
                          {toolchainOption, storeOption}, arguments);
    const QJsonObject investigation = savedInvestigation(options);
    const PipelineTrace trace =
        tracePipeline(investigation, prepareToolchain(stop, options.text("toolchain")), stop);
    QString text;
    qsizetype number = trace.skipped;
    for (const Invocation& invocation : trace.invocations) {
        text += QString("%1 %2%3%4\n")
                    .arg(QString::number(++number).rightJustified(4), invocation.pass,
                         invocation.function.isEmpty() ? "" : " on @" + invocation.function,
                         invocation.guilty ? "  <== guilty" : "");
        text += invocation.guilty && invocation.diff.isEmpty() ? "It was given:\n" + trace.guiltyInput + '\n'
                                                               : invocation.diff;
    }
    print(text + "\nWith " + trace.debugOption + ":\n" + trace.debugOutput + '\n');
    return ExitStatus::Done;
}

} // namespace culprit::cli
