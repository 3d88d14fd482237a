#include "app/cli/Commands.h"
#include "app/cli/Summary.h"
#include "core/input/Examples.h"
#include "core/investigation/Investigation.h"
#include "core/investigation/SnapshotJson.h"
#include "core/store/Store.h"
#include "core/support/Error.h"
#include "core/toolchain/StockTools.h"

namespace culprit::cli {
namespace {

Request requestFrom(const Options& options, const QStringList& compilerArguments) {
    Request request{.arguments = compilerArguments};
    if (options.has("example")) {
        std::ignore = options.positionals(0);
        const Example example = bundledExample(options.text("example"));
        request.inputPath = example.inputPath;
        if (request.arguments.isEmpty())
            request.arguments = example.arguments;
    } else {
        request.inputPath = options.positionals(1).front();
    }
    request.method = static_cast<Method>(options.choice("method", {"auto", "locseq", "diwi", "recbi"}));
    if (options.text("oracle").startsWith("script:")) {
        request.oracle = OracleKind::Script;
        request.oracleScript = options.text("oracle").section(':', 1);
    } else {
        request.oracle = static_cast<OracleKind>(
            options.choice("oracle", {"auto", "crash", "run", "refine", "script:PATH"}));
    }
    request.seed = options.wholeNumber("seed", 0).value_or(request.seed);
    options.applyLimits(request);
    std::ignore = options.choice("toolchain", {llvmRelease});
    return request;
}

} // namespace

ExitStatus localizeCommand(const QStringList& arguments, const std::stop_token& stop) {
    const qsizetype separator = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    const Options options(
        "localize", "INPUT -- ARGS",
        "Finds where in LLVM a bug lies. INPUT is a .ll, .bc, C or C++ file. ARGS are opt's arguments, such "
        "as\n"
        "-passes=instcombine, or for C and C++ also clang's, such as -O2.",
        QList<QCommandLineOption>{
            {"method", "auto, locseq, diwi or recbi.", "METHOD", "auto"},
            {"oracle", "What counts as failing: auto, crash, run, refine or script:PATH.", "ORACLE", "auto"},
            {"seed", "Seed of the search (default 1).", "N"},
            {"toolchain", "The LLVM to use.", "NAME", llvmRelease},
            {"example", "Use a bundled example instead of INPUT.", "NAME"},
            storeOption,
            jsonOption} +
            limitOptions,
        arguments.first(separator));
    const Request request = requestFrom(options, arguments.mid(separator + 1));
    // A mistaken --db is better found before the search.
    if (options.has("db"))
        std::ignore = Store(options.storePath());
    const Toolchain toolchain = prepareToolchain(stop);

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
