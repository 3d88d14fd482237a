#include "core/investigation/Check.h"

#include "core/input/Compilation.h"
#include "core/ir/ModuleFacts.h"
#include "core/oracle/RefineOracle.h"
#include "core/toolchain/Worker.h"

namespace culprit {

Judgement checkRefinement(const QString& beforePath, const QString& afterPath, const Toolchain& toolchain,
                          const std::stop_token& stop) {
    Worker worker(toolchain, stop);
    const auto load = [&](const QString& path, const QStringList& options = {}) {
        return normalizeIr(readIr(path), path, options, worker);
    };
    Comparison comparison{.before = load(beforePath), .after = load(afterPath)};
    const auto before = factsOf(comparison.before, worker.helper);
    auto after = factsOf(comparison.after, worker.helper);
    // `opt -mtriple` gives a module the layout that it lacks, and optimizes it as if it always had it.
    if (!after->dataLayout.isEmpty() && before->dataLayout.isEmpty())
        comparison.before = load(beforePath, {"-data-layout=" + after->dataLayout});
    // Alive2's users name the two sides so.
    if (before->function("src") && !before->function("tgt") && !after->function("src"))
        comparison.after.replace("@tgt(", "@src(");
    else if (before->function("src") && before->function("tgt") && comparison.before == comparison.after)
        comparison.after.replace("@src(", "@src.replaced(").replace("@tgt(", "@src(");
    after = factsOf(comparison.after, worker.helper);
    if (std::ranges::none_of(before->functions,
                             [&](const auto& function) { return after->function(function.name) != nullptr; }))
        return {.verdict = Correctness::Undecided,
                .reason = Message::tr("the two files define no function of the same name")};
    return RefineOracle().judge(comparison, worker.helper, stop);
}

} // namespace culprit
