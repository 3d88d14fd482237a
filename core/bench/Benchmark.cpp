#include "core/bench/Benchmark.h"

#include "core/bench/Baselines.h"
#include "core/investigation/Investigation.h"
#include "core/rank/RankingBuilder.h"
#include "core/support/Error.h"

namespace culprit {
namespace {

struct Setting {
    const char* name;
    Method method;
    LocSeqOptions locSeq;
};

constexpr std::array settings{Setting{"auto", Method::Auto},
                              Setting{"locseq", Method::LocSeq},
                              Setting{"locseq-unconstrained", Method::LocSeq, {.constrained = false}},
                              Setting{"locseq-random", Method::LocSeq, {.genetic = false}},
                              Setting{"diwi", Method::DiWi},
                              Setting{"recbi", Method::RecBi}};

std::vector<std::pair<QString, Scores>> otherScorings(const Evidence& evidence, const ProbeMap& probes) {
    std::vector<std::pair<QString, Scores>> scorings;
    scorings.reserve(allSignals.size() + 2);
    for (std::size_t signal = 0; signal < allSignals.size(); ++signal) {
        Weights others = bundledWeights();
        others[signal] = 0;
        scorings.emplace_back(QString("auto without ") + allSignals[signal]->name,
                              scoreBySignals(evidence, probes, others));
    }
    scorings.emplace_back("stack trace", scoreByStackTrace(evidence, probes));
    scorings.emplace_back("no search", scoreBySize(evidence, probes));
    return scorings;
}

} // namespace

QStringList benchmarkedMethods() {
    QStringList names;
    for (const Setting& setting : settings)
        names += setting.name;
    return names;
}

std::vector<Measurement> measure(const QString& method, const KnownBug& bug, const Toolchain& toolchain,
                                 const std::stop_token& stop) {
    const Setting& setting = settings.at(benchmarkedMethods().indexOf(method));
    Request request = bug.request;
    request.method = setting.method;
    request.locSeq = setting.locSeq;
    QElapsedTimer clock;
    clock.start();
    const auto [snapshot, evidence] = investigateKeepingEvidence(request, toolchain, stop);
    if (snapshot.stopped)
        throw Stopped();

    const Measurement blank{method, bug.name, bug.kind, request.seed};
    std::vector<Measurement> measurements{blank};
    measurements.front().seconds = static_cast<double>(clock.elapsed()) / 1000;
    if (snapshot.ranking) {
        measurements.front().fileRank = bug.firstRank(snapshot.ranking->files);
        measurements.front().functionRank = bug.firstRank(snapshot.ranking->functions);
        measurements.front().confidence = snapshot.ranking->confidence;
    }
    if (setting.method != Method::Auto)
        return measurements;

    // A bug that does not reproduce is a miss for these too.
    const Evidence nothing({}, Evidence::Repeats::Ignored);
    const Evidence& found = evidence ? *evidence : nothing;
    for (const auto& [name, scores] : otherScorings(found, toolchain.probes())) {
        const auto firstRank = [&](Granularity granularity) {
            std::vector<Suspect> suspects;
            for (Member& member : rankMembers(granularity, scores, found, toolchain.probes()))
                if (member.suspect.score > 0)
                    suspects.push_back(std::move(member.suspect));
            return bug.firstRank(suspects);
        };
        Measurement& measurement = measurements.emplace_back(blank);
        measurement.method = name;
        measurement.fileRank = firstRank(Granularity::File);
        measurement.functionRank = firstRank(Granularity::Function);
    }
    return measurements;
}

} // namespace culprit
