#include "app/cli/Commands.h"
#include "app/cli/InputOptions.h"
#include "core/investigation/InputAttempt.h"
#include "core/model/Conclusion.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/ShellWords.h"
#include "core/tools/Reproduce.h"

namespace culprit::cli {

ExitStatus reduceCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options("reduce", "Shrinks the IR, the passes and the options while the same failure holds.",
                         {{{"o", "output"}, "The folder for reduced.ll.", "DIR"}, jobsOption}, arguments);
    Request request = options.request();
    request.reduce = true;
    request.jobs = options.jobs();
    const QDir folder(options.text("o"));
    if (options.text("o").isEmpty())
        throw InputError(Message::tr("-o DIR is needed: the folder for reduced.ll."));
    if (!folder.mkpath(".") || !QFileInfo(folder.path()).isWritable())
        throw InputError(Message::tr("Cannot write in the folder %1.").arg(folder.path()));
    if (QFileInfo(request.inputPath) == QFileInfo(folder, "reduced.ll") && folder.exists("reduced.ll"))
        throw InputError(Message::tr("The result would overwrite the input. Give another folder to -o."));
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    Worker worker(toolchain, stop);

    const Attempt result = [&] {
        ProgressLine line;
        line.show(Message::tr("Reproducing the failure"));
        const Attempt attempt = reproduceInput(request, worker);
        const auto show = [&](qsizetype lines) {
            line.show(Message::tr("Reducing"), Message::tr("%1 lines").arg(lines).translated());
        };
        const InstrumentedTool* tool = toolOf(attempt.reproduction.experiment.job.tool).instrumented();
        return attempt.failure() && tool ? tool->reduce(request, attempt, worker, {.onProgress = show})
                                         : attempt;
    }();
    const Experiment& experiment = result.reproduction.experiment;
    const Dismissal& dismissal = result.reproduction.dismissal;
    Message message = describe(dismissal);
    ExitStatus exitStatus = exitStatusOf(dismissal.status);
    QJsonObject json{{"status", nameIn(statusNames, dismissal.status)},
                     {"notes", QJsonArray::fromStringList(english(result.compilation.notes))}};
    const std::optional<Failure>& failure = result.failure();
    if (failure)
        json["failure"] = QJsonObject{{"kind", toString(failure->kind)},
                                      {"stage", toString(failure->stage)},
                                      {"signature", describe(failure->signature).english()},
                                      {"unconfirmed", failure->unconfirmed}};
    if (result.reproduction.isStock) {
        message = Message::lines(
            {describe(failure->signature), Message::tr("Only a failure that opt shows can be reduced.")});
        json["status"] = "not-reduced";
        exitStatus = ExitStatus::Undecided;
    } else if (failure) {
        exitStatus = ExitStatus::Done;
        const QString path = folder.filePath("reduced.ll");
        writeFile(path, experiment.job.input.trimmed() + '\n');
        QStringList opt{"culprit", "opt"};
        if (const QString& name = toolchain.spec().name; name != llvmRelease)
            opt << "--toolchain" << name;
        const Message signature = describe(failure->signature);
        message = Message::lines(
            {failure->unconfirmed ? Message::tr("%1, not shown to be illegal").arg(signature) : signature,
             Message::verbatim(shellWords(opt + experiment.job.arguments << "-S" << path))});
        json["status"] = "reduced";
        json["path"] = path;
        json["args"] = QJsonArray::fromStringList(experiment.job.arguments);
    }
    json["message"] = message.english();
    options.printResult(json,
                        Message::lines(result.compilation.notes + Messages{message}).translated() + '\n');
    return exitStatus;
}

} // namespace culprit::cli
