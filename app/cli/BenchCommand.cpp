#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "core/bench/BenchmarkTable.h"
#include "core/support/Error.h"

namespace culprit::cli {

ExitStatus benchCommand(const QStringList& arguments, const std::stop_token& stop) {
    constexpr int defaultSeeds = 3;
    const QStringList known = benchmarkedMethods();
    const Options options(
        "bench", "CORPUS_DIR", "Measures how well each method ranks bugs whose fixes are known.",
        QList<QCommandLineOption>{
            {"methods", "Some of " + known.join(", ") + ", with commas (default: all).", "LIST",
             known.join(',')},
            {"seeds", "Use seeds 1 to N (default 3).", "N"},
            {"only", "Take only the bugs whose folder name matches this pattern, such as 'seq-*'.", "GLOB",
             "*"},
            toolchainOption,
            jsonOption} +
            limitOptions,
        arguments);
    const QString folder = options.positionals(1).front();
    const QStringList methods = options.text("methods").split(',');
    for (const QString& method : methods)
        if (!known.contains(method))
            throw InputError(
                Message::tr("--methods takes some of %1, not \"%2\".").arg(known.join(", "), method));
    const int seeds = options.wholeNumber("seeds", 1).value_or(defaultSeeds);

    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    std::vector<KnownBug> bugs = readCorpus(folder, toolchain.probes());
    std::erase_if(bugs, [&](const KnownBug& bug) { return !QDir::match(options.text("only"), bug.name); });
    if (bugs.empty())
        throw InputError(Message::tr("No bug in %1 matches \"%2\".").arg(folder, options.text("only")));

    std::vector<Measurement> measurements;
    {
        ProgressLine line;
        for (std::size_t index = 0; index < bugs.size(); ++index) {
            KnownBug& bug = bugs[index];
            options.applyLimits(bug.request);
            for (bug.request.seed = 1; bug.request.seed <= static_cast<std::uint64_t>(seeds);
                 ++bug.request.seed) {
                for (const QString& method : methods) {
                    line.show(Message::tr("Measuring"), Message::tr("bug %1 of %2 (%3), %4")
                                                            .arg(index + 1, bugs.size(), bug.name, method)
                                                            .translated());
                    std::ranges::move(measure(method, bug, toolchain, stop),
                                      std::back_inserter(measurements));
                }
            }
        }
    }
    const QJsonObject json = benchmarkJson(measurements);
    options.printResult(json, benchmarkText(json));
    return ExitStatus::Done;
}

} // namespace culprit::cli
