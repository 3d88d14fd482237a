#include "app/cli/Commands.h"
#include "app/cli/InputOptions.h"
#include "core/model/Conclusion.h"
#include "core/investigation/InputAttempt.h"
#include "core/reduce/Reduction.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/ShellWords.h"

namespace culprit::cli {

ExitStatus reduceCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options("reduce", "Shrinks the IR, the passes and the options while the same failure holds.",
                         {{{"o", "output"}, "The folder for reduced.ll.", "DIR"}, jobsOption}, arguments);
    Request request = options.request();
    request.reduce = true;
    request.jobs = options.jobs();
    const QDir folder(options.text("o"));
    if (options.text("o").isEmpty())
        throw InputError("-o DIR is needed: the folder for reduced.ll.");
    if (!folder.mkpath(".") || !QFileInfo(folder.path()).isWritable())
        throw InputError("Cannot write in the folder " + folder.path() + '.');
    if (QFileInfo(request.inputPath) == QFileInfo(folder, "reduced.ll") && folder.exists("reduced.ll"))
        throw InputError("The result would overwrite the input. Give another folder to -o.");
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    Worker worker(toolchain, stop);

    const Attempt result = [&] {
        ProgressLine line;
        line.show("Reproducing the failure");
        const Attempt attempt = reproduceInput(request, worker);
        const auto show = [&](qsizetype lines) { line.show("Reducing", QString("%1 lines").arg(lines)); };
        return attempt.failure() && !attempt.reproduction.stockJob
                   ? reduce(request, attempt, worker, {.onProgress = show})
                   : attempt;
    }();
    const Experiment& experiment = result.reproduction.experiment;
    const Dismissal& dismissal = result.reproduction.dismissal;
    QString message = describe(dismissal);
    ExitStatus exitStatus = exitStatusOf(dismissal.status);
    QJsonObject json{{"status", nameIn(statusNames, dismissal.status)},
                     {"notes", QJsonArray::fromStringList(result.compilation.notes)}};
    const std::optional<Failure>& failure = result.failure();
    if (failure)
        json["failure"] = QJsonObject{{"kind", toString(failure->kind)},
                                      {"stage", toString(failure->stage)},
                                      {"signature", failure->signature},
                                      {"unconfirmed", failure->unconfirmed}};
    if (result.reproduction.stockJob) {
        message = failure->signature + "\nOnly a failure that opt shows can be reduced.";
        json["status"] = "not-reduced";
        exitStatus = ExitStatus::Undecided;
    } else if (failure) {
        exitStatus = ExitStatus::Done;
        const QString path = folder.filePath("reduced.ll");
        writeFile(path, experiment.program.trimmed() + '\n');
        QStringList opt{"culprit", "opt"};
        if (const QString& name = toolchain.spec().name; name != llvmRelease)
            opt << "--toolchain" << name;
        message = failure->signature + (failure->unconfirmed ? ", not shown to be illegal\n" : "\n") +
                  shellWords(opt + experiment.arguments() << "-S" << path);
        json["status"] = "reduced";
        json["path"] = path;
        json["args"] = QJsonArray::fromStringList(experiment.arguments());
    }
    json["message"] = message;
    if (options.has("json"))
        printJson(json);
    else
        print((result.compilation.notes + QStringList{message}).join('\n') + '\n');
    return exitStatus;
}

} // namespace culprit::cli
