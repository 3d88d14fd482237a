// Fits the ranking's weights to bugs whose fixes are known, and prints them as
// resources/ranking-weights.json. Standard error says how often the fixed function comes first, on bugs that
// a fit has not seen. Usage: FitWeights CORPUS_DIR... > weights.json
#include "core/bench/Corpus.h"
#include "core/investigation/Investigation.h"
#include "core/rank/RankingBuilder.h"
#include "core/support/Error.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/WeightFit.h"

#include <QCoreApplication>

#include <iostream>

using namespace culprit;

namespace {

struct Searched {
    KnownBug bug;
    std::shared_ptr<const Evidence> evidence;
};

LabelledFeatures labelled(const Searched& searched, const ProbeMap& probes) {
    LabelledFeatures result{measureSignals(*searched.evidence, probes)};
    for (const ProbeId probe : searched.evidence->scene().probes) {
        const SourcePlace place = probes.placeOf(probe);
        result.isFixed.push_back(searched.bug.isFixedIn(place.path, place.function));
    }
    return result;
}

bool comesFirst(const Searched& searched, const Weights& weights, const ProbeMap& probes) {
    const Scores scores = scoreBySignals(*searched.evidence, probes, weights);
    std::vector<Suspect> suspects;
    for (const Member& member : rankMembers(Granularity::Function, scores, *searched.evidence, probes))
        suspects.push_back(member.suspect);
    return searched.bug.firstRank(suspects) == 1;
}

} // namespace

int main(int argc, char** argv) try {
    constexpr std::size_t folds = 5;
    const QCoreApplication application(argc, argv);
    if (argc < 2)
        throw InputError(Message::verbatim("Usage: FitWeights CORPUS_DIR... > weights.json"));
    const Toolchain toolchain = Toolchain::prepare();
    const ProbeMap& probes = toolchain.probes();
    std::vector<Searched> all;
    std::vector<LabelledFeatures> features;
    for (const QString& folder : QCoreApplication::arguments().mid(1))
        for (const KnownBug& bug : readCorpus(folder, probes))
            if (const auto evidence = investigateKeepingEvidence(bug.request, toolchain).evidence)
                features.push_back(labelled(all.emplace_back(bug, evidence), probes));

    int bundled = 0;
    int unseen = 0;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<LabelledFeatures> others;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (index % folds != fold)
                others.push_back(features[index]);
        const Weights weights = fitWeights(others);
        for (std::size_t index = fold; index < all.size(); index += folds) {
            bundled += comesFirst(all[index], bundledWeights(), probes);
            unseen += comesFirst(all[index], weights, probes);
        }
    }
    std::cerr << "Of " << all.size() << " bugs, the fixed function is first for " << bundled
              << " with the bundled weights, and for " << unseen
              << " with weights fitted to the other folds.\n";
    std::cout << weightsFile(fitWeights(features)).toStdString();
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
