#include "ui/teaching/TourStops.h"

#include "core/model/Snapshot.h"
#include "ui/models/Wording.h"

namespace culprit {
namespace {

constexpr auto failurePane = "culprit::FailurePane";
constexpr auto sequencePane = "culprit::FailingSequencePane";
constexpr auto suspectsPane = "culprit::SuspectsPane";
constexpr auto evidencePane = "culprit::EvidencePane";
constexpr auto sourcePane = "culprit::SourcePane";

/// The first whose record-breaker has passing parents and needed a repair; or else the first that is bred.
int tellingGeneration(const QList<Generation>& generations) {
    for (int generation = 1; generation < generations.size(); ++generation) {
        const Individual& best = generations[generation].front();
        const Generation& parents = generations[generation - 1];
        if (best.crossover && best.fitness() > parents.front().fitness() &&
            parents[*best.parent].fitness() > 0 && parents[best.crossover->mate].fitness() > 0 &&
            std::ranges::count(best.edits, GeneEdit::Kind::Restore, &GeneEdit::kind) > 0)
            return generation;
    }
    return 1;
}

} // namespace

std::vector<TourStop> TourStops::of(const QString& example, const Snapshot& recording) {
    if (example == "sequence")
        return ofSequence(recording);
    return example == "crash" ? ofCrash(recording) : ofWrongCode(recording);
}

std::vector<TourStop> TourStops::ofCrash(const Snapshot& recording) {
    const Suspect& first = recording.ranking->functions.front();
    return {{failurePane, tr("What failed"),
             tr("LLVM's optimizer was given a small, valid program and crashed. This is its message and its "
                "stack. The stack says where LLVM noticed the trouble, which is often not where the mistake "
                "is.")},
            {sequencePane, tr("The guilty pass"),
             tr("An optimizer is a sequence of passes. Here there is only one, %1, so it is the guilty one. "
                "That still leaves thousands of lines to suspect.")
                 .arg(recording.failure->pass)},
            {evidencePane, tr("Runs that pass"),
             tr("Culprit ran %1 slight variants of the failing compilation, and %2 of them passed. Code that "
                "also runs when all goes well is less suspect. Here is what the runs say of the selected "
                "suspect.")
                 .arg(recording.totals.evaluations)
                 .arg(recording.totals.passing)},
            {suspectsPane, tr("The ranking"),
             tr("Every file, function and line gets a score. The first function is %1, with %2. Hover over a "
                "score to see the formula with its real numbers.")
                 .arg(first.function, scoreText(first.score))},
            {sourcePane, tr("The source"),
             tr("This is LLVM's own code around %1. The stronger the colour, the more suspicious the line. A "
                "ranking is no proof: it tells an engineer where to start reading.")
                 .arg(shortPlace(first.path, first.line))}};
}

std::vector<TourStop> TourStops::ofWrongCode(const Snapshot& recording) {
    const Suspect& first = recording.ranking->functions.front();
    return {{failurePane, tr("What failed"),
             tr("This time nothing crashes: the optimized function returns another value than the original. "
                "Culprit ran both on chosen arguments, and shows those on which they disagree.")},
            {sequencePane, tr("The guilty pass"),
             tr("There is no stack to go by. So Culprit checks the program after each pass, and then after "
                "each edit that %1 makes, to find the moment when it goes wrong for good.")
                 .arg(recording.failure->pass)},
            {evidencePane, tr("Runs that pass"),
             tr("Of %1 variants, %2 were compiled correctly. The nearest of them differs from the failing "
                "program by very little, so the lines that it skips are worth a look.")
                 .arg(recording.totals.evaluations)
                 .arg(recording.totals.passing)},
            {suspectsPane, tr("The ranking"),
             tr("The first function is %1, with %2 of all the suspicion.")
                 .arg(first.function, scoreText(first.score))},
            {sourcePane, tr("The source"),
             tr("The code around %1 is the first to read. A fault of this kind is often a rule that is right "
                "for most values and misses a corner case.")
                 .arg(shortPlace(first.path, first.line))}};
}

std::vector<TourStop> TourStops::ofSequence(const Snapshot& recording) {
    const SequenceProgress& progress = recording.sequences;
    const QList<Generation>& generations = progress.genealogy.generations();
    const int last = static_cast<int>(generations.size()) - 1;
    const FitnessPoint& firstPass =
        *std::ranges::find_if(progress.history, [](const FitnessPoint& point) { return point.best > 0; });
    return {
        {failurePane, tr("What failed"),
         tr("Another crash, but it only happens after other passes have prepared the program. This example "
            "is searched with LocSeq as it was published, which changes the passes and never the program.")},
        {sequencePane, tr("The guilty pass"),
         tr("The crash is in %1, one of %2 passes. LocSeq looks for sequences that hold all of them, run "
            "nearly the same code of LLVM, and yet do not crash.")
             .arg(recording.failure->pass)
             .arg(recording.sequence.size())},
        {"culprit::PopulationView", tr("The first generation"),
         tr("The search starts with %1 mutants of the failing sequence, of which %2 pass. One that fails has "
            "fitness 0. One that passes is the fitter the more code it shares with the failing run.")
             .arg(generations.front().size())
             .arg(std::ranges::count(generations.front(), RunVerdict::Passes, &Individual::verdict)),
         0},
        {"culprit::LineageView", tr("Breeding"),
         tr("Fitter sequences are likelier to be parents. This child takes the head of one and the tail of "
            "another, and may mutate. If it loses a pass of the failing sequence, a repair puts it back: "
            "that is the constraint."),
         tellingGeneration(generations)},
        {"culprit::FitnessCurves", tr("Runs that pass"),
         tr("The best fitness rose from %1 in generation %2 to %3 in generation %4. The nearer a passing run "
            "comes to the failing one, the more code it clears. Press Play to watch.")
             .arg(scoreText(firstPass.best))
             .arg(firstPass.generation)
             .arg(scoreText(progress.fittest.front().fitness))
             .arg(progress.fittest.front().generation),
         last},
        {suspectsPane, tr("The ranking"),
         tr("A line scores 1 / √(1 + ep), where ep passing runs execute it, and a file or function the mean "
            "of its lines. LocSeq is meant to find the file, and puts %1 first.")
             .arg(recording.ranking->files.front().path.section('/', -1))},
        {sourcePane, tr("The source"),
         tr("The coloured lines are those that few passing sequences reached. Sequences alone are weak "
            "evidence for a single function, so Culprit's default method also varies the program.")},
        {"culprit::LocSeqForm", tr("Your turn"),
         tr("Change the population or a probability, or switch off the constraint or the genetic search, and "
            "press Run to compare the curves. That runs LLVM for real."),
         last}};
}

} // namespace culprit
