#include "app/cli/Commands.h"
#include "app/cli/InputOptions.h"
#include "app/cli/SavedOptions.h"
#include "app/cli/Summary.h"
#include "core/autosave/InvestigateAndSave.h"
#include "core/store/Store.h"

namespace culprit::cli {
namespace {

const QList<QCommandLineOption> geneticOptions{
    {"population", "Sequences in a generation of the genetic search (default 30).", "N"},
    {"crossover", "Its probability of crossover (default 0.5).", "P"},
    {"mutation", "Its probability of mutation, for each pass (default 0.3).", "P"},
    {"no-constraint", "Let its sequences lack passes of the failing one."},
    {"no-evolution", "Draw each of its generations afresh from the failing sequence."}};

LocSeqOptions geneticSearch(const Options& options) {
    LocSeqOptions search{.constrained = !options.has("no-constraint"),
                         .genetic = !options.has("no-evolution")};
    search.population =
        options.wholeNumber("population", LocSeqOptions::leastPopulation, LocSeqOptions::mostPopulation)
            .value_or(search.population);
    search.crossoverProbability = options.number("crossover", 0, 1).value_or(search.crossoverProbability);
    search.mutationProbability = options.number("mutation", 0, 1).value_or(search.mutationProbability);
    return search;
}

ExitStatus searchAndPrint(const Options& options,
                          const std::function<SavedInvestigation(const SnapshotObserver&)>& search) {
    const SavedInvestigation result = [&] {
        ProgressLine line;
        return search([&](const std::shared_ptr<const Snapshot>& snapshot) {
            const SearchTotals& totals = snapshot->totals;
            line.show(
                snapshot->message,
                totals.evaluations == 0
                    ? QString()
                    : Message::tr("%1 of %2 runs pass").arg(totals.passing, totals.evaluations).translated());
        });
    }();
    if (result.snapshot.stopped && !result.snapshot.failure)
        throw Stopped();
    printInvestigation(result, options.has("json"));
    return exitStatusOf(result.snapshot.status);
}

} // namespace

ExitStatus localizeCommand(const QStringList& arguments, const std::stop_token& stop) {
    InputOptions options(
        "localize", "Finds where in LLVM a bug lies.",
        QList<QCommandLineOption>{{"method", "auto, locseq, diwi or recbi.", "METHOD", "auto"},
                                  {"seed", "Seed of the search (default 1).", "N"},
                                  {"reduce", "Reduce the input first, even if it is small."},
                                  storeOption} +
            limitOptions + geneticOptions,
        arguments);
    Request request = options.request();
    request.method = static_cast<Method>(options.choice("method", methodNames));
    request.seed = options.wholeNumber("seed", 0).value_or(request.seed);
    request.reduce = options.has("reduce");
    request.locSeq = geneticSearch(options);
    options.applyLimits(request);
    // A mistaken --db is better found before the search.
    if (options.has("db"))
        std::ignore = Store(options.storePath(),
                            QFile::exists(options.storePath()) ? Store::Access::Read : Store::Access::Write);
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    return searchAndPrint(options, [&](const SnapshotObserver& observer) {
        return investigateAndSave(options.storePath(), request, toolchain, stop, observer);
    });
}

ExitStatus continueCommand(const QStringList& arguments, const std::stop_token& stop) {
    const SavedOptions options(
        "continue", "Finishes a search that was stopped or killed, or searches longer, from the saved runs.",
        QList<QCommandLineOption>{{"budget", "Search for this much longer.", "SECONDS"},
                                  {"evaluations", "Try this many more variants.", "N"},
                                  jobsOption,
                                  jsonOption} +
            rerunOptions,
        arguments);
    Request limits;
    options.applyLimits(limits);
    const SavedInvestigation earlier = options.investigation();
    requireContinuable(earlier);
    const Toolchain toolchain = options.toolchainToRerun(earlier, stop);
    return searchAndPrint(options, [&](const SnapshotObserver& observer) {
        return continueAndSave(options.storePath(), earlier,
                               {limits.budgetSeconds, limits.evaluations, limits.jobs, true}, toolchain, stop,
                               observer);
    });
}

} // namespace culprit::cli
