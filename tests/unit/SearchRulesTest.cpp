#include "core/search/Scheduler.h"
#include "core/support/Files.h"
#include "core/support/Random.h"
#include "tests/support/WeightFit.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace culprit;

namespace {

using Tally = VariantStream::Tally;

/// The totals after many turns, if each turn of a stream takes a second and gives what its example has.
std::vector<Tally> spend(const std::vector<Tally>& turns) {
    std::vector<Tally> tallies(turns.size());
    for (int turn = 0; turn < 5000; ++turn) {
        const std::size_t next = nextStream(tallies).value();
        ++tallies[next].runs;
        ++tallies[next].seconds;
        tallies[next].novel += turns[next].novel;
        tallies[next].passing += turns[next].passing;
    }
    return tallies;
}

} // namespace

/// How a search spends its runs, when it ends, and how its weights are fitted.
class SearchRulesTest : public QObject {
    Q_OBJECT

private slots:
    void runsGoWhereNewEvidenceComesFrom() {
        const std::vector<Tally> tallies = spend({{.novel = 9}, {.novel = 1}});
        QCOMPARE(qRound(tallies[0].seconds / tallies[1].seconds), 9);
    }

    void noStreamIsStarved() {
        const std::vector<Tally> tallies = spend({{.novel = 9}, {}, {.passing = 1}});
        QCOMPARE(qRound(tallies[0].seconds / tallies[1].seconds), 20);
        QCOMPARE(qRound(tallies[0].seconds / tallies[2].seconds), 5);
    }

    void anExhaustedStreamGetsNothing() {
        QCOMPARE(nextStream(std::array{Tally{.exhausted = true}, Tally{.runs = 9, .seconds = 9}}), 1);
        QVERIFY(!nextStream(std::array{Tally{.exhausted = true}}));
    }

    void aSearchEndsSoonerIfItsLeadersAreSteady() {
        const auto lastRun = [](int passing, int lastChange) {
            Stability stability;
            Tally total{.passing = passing};
            for (; !stability.isReached(total); total.runs += 50)
                stability.observe({.functions = {{std::min(total.runs, lastChange), 1}}}, total);
            return total.runs;
        };
        QCOMPARE(lastRun(1, 0), 750);
        QCOMPARE(lastRun(1, 600), 900);
        QCOMPARE(lastRun(1, INT_MAX), 1300);
        QCOMPARE(lastRun(0, 0), 1300);
    }

    void everySignalHasAWeight() {
        QCOMPARE(QJsonDocument::fromJson(weightsFile(bundledWeights())),
                 QJsonDocument::fromJson(readFile(":/ranking-weights.json")));
    }

    void theFitRecoversTheWeightsThatChoseTheFaults() {
        const Weights truth{3, -2};
        Random random(1);
        std::vector<LabelledFeatures> bugs(400);
        for (auto& [features, isFixed] : bugs) {
            isFixed.resize(12);
            for (Feature& feature : features)
                std::generate_n(std::back_inserter(feature), isFixed.size(),
                                [&] { return 2 * random.unit(); });
            std::vector<double> sums = combine(features, truth);
            std::partial_sum(sums.begin(), sums.end(), sums.begin());
            isFixed[std::ranges::lower_bound(sums, random.unit() * sums.back()) - sums.begin()] = true;
        }
        const Weights fitted = fitWeights(bugs);
        for (std::size_t signal = 0; signal < truth.size(); ++signal)
            QVERIFY2(std::abs(fitted[signal] - truth[signal]) < 0.5, allSignals[signal]->name);
    }
};

QTEST_GUILESS_MAIN(SearchRulesTest)
#include "SearchRulesTest.moc"
