#include "app/cli/InputOptions.h"
#include "app/cli/Summary.h"
#include "core/investigation/Investigation.h"
#include "core/investigation/SnapshotJson.h"
#include "core/store/Store.h"
#include "core/support/Error.h"

namespace culprit::cli {

ExitStatus localizeCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options(
        "localize", "Finds where in LLVM a bug lies.",
        QList<QCommandLineOption>{{"method", "auto, locseq, diwi or recbi.", "METHOD", "auto"},
                                  {"seed", "Seed of the search (default 1).", "N"},
                                  {"reduce", "Reduce the input first, even if it is small."},
                                  storeOption} +
            limitOptions,
        arguments);
    Request request = options.request();
    request.method = static_cast<Method>(options.choice("method", {"auto", "locseq", "diwi", "recbi"}));
    request.seed = options.wholeNumber("seed", 0).value_or(request.seed);
    request.reduce = options.has("reduce");
    options.applyLimits(request);
    // A mistaken --db is better found before the search.
    if (options.has("db"))
        std::ignore = Store(options.storePath());
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));

    Snapshot result = [&] {
        ProgressLine line;
        return investigate(request, toolchain, stop, [&](const std::shared_ptr<const Snapshot>& snapshot) {
            const SearchTotals& totals = snapshot->totals;
            line.show(snapshot->message,
                      totals.evaluations == 0
                          ? QString()
                          : QString("%1 of %2").arg(totals.passing).arg(totals.evaluations));
        });
    }();
    if (result.stopped && !result.failure)
        throw Stopped();
    saveOrNote(options.storePath(), request, result);
    printInvestigation(toJson(result), options.has("json"));
    return result.status == Status::NotReproduced ? ExitStatus::NotReproduced : ExitStatus::Done;
}

} // namespace culprit::cli
