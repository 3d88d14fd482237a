#include "core/fix/FixCheck.h"

#include "core/fix/Overlay.h"
#include "core/model/Conclusion.h"
#include "core/oracle/Experiment.h"
#include "core/support/Error.h"
#include "core/toolchain/WorkerPool.h"

namespace culprit {
namespace {

using Leftover = FixReport::Leftover;

std::optional<Leftover> rerun(const FailingVariant& variant, const Failure& original, Worker& worker) {
    // A run that used to end at its failure now goes on, and on a runner that may be slower.
    constexpr std::uint32_t moreSteps = 4;
    constexpr std::uint32_t moreTime = 20;
    Experiment experiment = variant.experiment;
    experiment.controls.stepLimit *= moreSteps;
    experiment.controls.cpuMilliseconds *= moreTime;
    const Observation observation = observe(experiment, worker);
    const RunVerdict verdict = observation.verdictAgainst(original);
    if (verdict == RunVerdict::Passes)
        return std::nullopt;
    return Leftover{verdict == RunVerdict::SameFailure    ? Leftover::Kind::SameFailure
                    : verdict == RunVerdict::OtherFailure ? Leftover::Kind::OtherFailure
                                                          : Leftover::Kind::Undecided,
                    variant.description,
                    observation.failure ? describe(observation.failure->signature)
                                        : observation.judgement.reason,
                    experiment.job};
}

} // namespace

FixReport checkFix(const Snapshot& snapshot, const Toolchain& toolchain, const BuildObserver& observer,
                   const std::stop_token& stop) {
    if (snapshot.stockJob)
        requireReproducer(snapshot);
    if (!snapshot.failure || !snapshot.failingVariants)
        throw InputError(
            Message::tr("There are no failing runs to check a fix against. Localize the failure first."));
    const ToolchainSpec& spec = toolchain.spec();
    const QStringList overlaid = Overlay(spec).editedFiles();
    if (overlaid.isEmpty() && !spec.isOwn())
        throw InputError(Message::tr("No file in %1 has been edited yet.").arg(spec.overlayFolder()));
    const Toolchain edited = toolchain.withEdits(overlaid, observer, stop);

    if (observer)
        observer({Message::tr("Rerunning the failing variants"), 0.9});
    const std::vector<FailingVariant>& variants = *snapshot.failingVariants;
    std::vector<std::optional<Leftover>> outcomes(variants.size());
    Worker own(edited, stop);
    WorkerPool(own).forEach(variants.size(), [&](std::size_t index, Worker& worker) {
        outcomes[index] = rerun(variants[index], *snapshot.failure, worker);
    });

    FixReport report{.variants = static_cast<int>(variants.size())};
    for (const std::optional<Leftover>& outcome : outcomes) {
        if (outcome)
            report.leftovers.push_back(*outcome);
        if (outcome && outcome->kind != Leftover::Kind::Undecided)
            report.verdict = FixState::Incomplete;
    }
    std::ranges::sort(report.leftovers, {}, [](const Leftover& leftover) {
        return std::pair(leftover.kind, leftover.variant.english());
    });
    if (outcomes.front())
        report.verdict = FixState::NotFixed;
    return report;
}

} // namespace culprit
