#include "app/cli/Commands.h"
#include "app/cli/SavedOptions.h"
#include "app/cli/Summary.h"
#include "core/export/Export.h"
#include "core/inspect/PipelineTrace.h"
#include "core/model/Conclusion.h"

#include <unistd.h>

namespace culprit::cli {
namespace {

QString lineOf(const Store::Entry& entry) {
    const Messages states{
        {}, Message::tr("(running)"), Message::tr("(stopped)"), Message::tr("(interrupted)")};
    const bool isUnderWay = entry.state == Store::State::Running || entry.state == Store::State::Interrupted;
    const Message message =
        isUnderWay && !entry.suspect.isEmpty() ? Message::tr("So far: %1").arg(entry.suspect) : entry.message;
    return QString("%1  %2  %3  %4  %5")
               .arg(QString::number(entry.id).rightJustified(4), entry.saved.toString("yyyy-MM-dd HH:mm"),
                    entry.input, failureText(entry),
                    Message::sentences({states[static_cast<int>(entry.state)], message}).translated())
               .replace('\n', ' ') +
           '\n';
}

} // namespace

ExitStatus listCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const Options options("list", "", "Lists saved investigations.", {storeOption}, arguments);
    QString text;
    for (const Store::Entry& entry : existingStore(options, Store::Access::Read).entries())
        text += lineOf(entry);
    print(text);
    return ExitStatus::Done;
}

ExitStatus showCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const SavedOptions options("show", "Prints a saved investigation.", {jsonOption}, arguments);
    printInvestigation(options.investigation(), options.has("json"));
    return ExitStatus::Done;
}

ExitStatus deleteCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    const SavedOptions options("delete", "Deletes a saved investigation.", {}, arguments);
    const qint64 id = options.id();
    existingStore(options, Store::Access::Write).remove(id);
    return ExitStatus::Done;
}

ExitStatus exportCommand(const QStringList& arguments, const std::stop_token& /*stop*/) {
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names += format.name;
    const QString whole = Store::fileSuffix;
    names += whole;
    const SavedOptions options(
        "export", "Prints a saved investigation in a form to pass on.",
        {{"format", names.join(", ") + ". The last is the whole of it, for another Culprit.", "FORMAT",
          names.front()}},
        arguments);
    const int format = options.choice("format", names);
    if (names[format] != whole)
        print(exportAs(exportFormats()[format], options.investigation()));
    else if (isatty(STDOUT_FILENO))
        throw InputError(Message::tr("This format is not text. Send it to a file, as in `> bug.culprit`."));
    else
        printBytes(asStoreFile(options.investigation()));
    return ExitStatus::Done;
}

ExitStatus pipelineCommand(const QStringList& arguments, const std::stop_token& stop) {
    const SavedOptions options("pipeline",
                               "Runs a saved investigation's passes again, and shows what each did.",
                               rerunOptions, arguments);
    const SavedInvestigation investigation = options.investigation();

    // Before a toolchain is built or trust is asked for.
    requireReproducer(investigation.snapshot);
    const PipelineTrace trace =
        tracePipeline(investigation.snapshot, options.toolchainToRerun(investigation, stop), stop);
    QString text;
    qsizetype number = trace.skipped;
    for (const Invocation& invocation : trace.invocations) {
        text +=
            QString("%1 %2%3\n")
                .arg(QString::number(++number).rightJustified(4),
                     invocation.function.isEmpty()
                         ? invocation.pass
                         : Message::tr("%1 on @%2").arg(invocation.pass, invocation.function).translated(),
                     invocation.guilty ? "  <== guilty" : "");
        text += invocation.guilty && invocation.diff.isEmpty()
                    ? Message::tr("It was given:\n%1\n").arg(trace.guiltyInput).translated()
                    : invocation.diff;
    }
    print(text + '\n' + Message::tr("With %1:\n%2").arg(trace.debugOption, trace.debugOutput).translated() +
          '\n');
    return ExitStatus::Done;
}

} // namespace culprit::cli
