#include "core/bench/BenchmarkTable.h"
#include "core/input/Examples.h"
#include "core/investigation/Investigation.h"
#include "core/json/SnapshotJson.h"
#include "core/oracle/Experiment.h"
#include "core/rank/Explanation.h"
#include "core/support/Error.h"
#include "core/support/Files.h"
#include "core/support/Random.h"
#include "tests/support/ExampleText.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace culprit;

namespace {

Request requestFor(const char* name, std::optional<int> evaluations) {
    const Example example = bundledExample(name);
    return {.inputPath = example.inputPath,
            .arguments = example.arguments,
            .budgetSeconds = 600,
            .evaluations = evaluations};
}

/// From a string of ones and zeros.
BitSet coverage(const QByteArray& digits) {
    BitSet covered(digits.size());
    for (qsizetype index = 0; index < digits.size(); ++index)
        if (digits[index] == '1')
            covered.insert(index);
    return covered;
}

} // namespace

class RankingTest : public QObject {
    Q_OBJECT

    [[nodiscard]] const ProbeMap& probes() const { return m_toolchain.probes(); }

    /// The first `count` probes of a function that lie on different lines.
    [[nodiscard]] std::vector<ProbeId> probesOf(const QString& function, std::size_t count) const {
        std::vector<ProbeId> found;
        for (ProbeId probe = 0; probe < probes().probeCount() && found.size() < count; ++probe)
            if (probes().placeOf(probe).function == function &&
                (found.empty() || probes().lineOf(probe) > probes().lineOf(found.back())))
                found.push_back(probe);
        return found;
    }

    Toolchain m_toolchain = Toolchain::prepare();
    /// Two statements of one file, then two of another.
    Scene m_scene;

private slots:
    void initTestCase() {
        m_scene.probes = probesOf("llvm::isCriticalEdge", 2);
        std::ranges::copy(probesOf("GVNPass::addDeadBlock", 2), std::back_inserter(m_scene.probes));
        QCOMPARE(m_scene.probes.size(), 4U);
        QVERIFY(std::ranges::is_sorted(m_scene.probes));
    }

    void publishedScoreIsTheMeanOfOchiai() {
        Evidence evidence(m_scene, Evidence::Repeats::Counted);
        for (const char* run : {"1110", "1110", "1100"})
            evidence.add(Origin::Sequence, {}, RunVerdict::Passes, coverage(run));
        evidence.add(Origin::Sequence, {}, RunVerdict::OtherFailure, coverage("1111"));
        const Ranking ranking =
            Explainer(evidence, probes(), Explainer::Formula::Published, {}).rank(Explainer::Detail::Brief);
        QCOMPARE(ranking.files[0].path, "llvm/lib/Transforms/Scalar/GVN.cpp");
        QCOMPARE(static_cast<float>(ranking.files[0].score), static_cast<float>((1 + 1 / std::sqrt(3)) / 2));
        QCOMPARE(ranking.files[1].score, 0.5);
        QCOMPARE(ranking.passingRuns, 3);
        QCOMPARE(toString(ranking.confidence), "low");
        // The last two lines tie, and so both take fourth place.
        QList<std::pair<int, int>> places;
        for (const Suspect& line : ranking.lines)
            places.emplace_back(line.rank, line.tied);
        QCOMPARE(places, (QList<std::pair<int, int>>{{1, 1}, {2, 1}, {4, 2}, {4, 2}}));
    }

    void eachSignalRaisesWhatItPointsAt() {
        Scene scene = m_scene;
        const ProbeId suspect = scene.probes.back();
        scene.stack = {suspect};
        scene.edits = {{.stack = {suspect}, .blame = 1}};
        Evidence evidence(scene, Evidence::Repeats::Ignored);
        evidence.add(Origin::Program, {}, RunVerdict::SameFailure, coverage("0111"));
        evidence.add(Origin::Sequence, {}, RunVerdict::SameFailure, coverage("0111"));
        evidence.add(Origin::Program, {}, RunVerdict::Passes, coverage("1000"));
        evidence.add(Origin::Branch, {.avoidedBranch = suspect}, RunVerdict::Passes, coverage("1110"));
        const auto lead = [&](const Weights& weights) {
            const Scores scores = scoreBySignals(evidence, probes(), weights);
            return scores.probes.back() / scores.probes.front();
        };
        for (std::size_t signal = 0; signal < allSignals.size(); ++signal) {
            Weights without = bundledWeights();
            without[signal] = 0;
            if (allSignals[signal] != &infrastructureSignal)
                QVERIFY2(lead(bundledWeights()) > 1.01 * lead(without), allSignals[signal]->name);
        }
    }

    void scoresAreSharesWhateverTheOrderOfRuns() {
        Random random(7);
        for (int round = 0; round < 50; ++round) {
            std::vector<std::tuple<Origin, RunVerdict, QByteArray>> runs(random.below(12));
            for (auto& run : runs)
                run = {static_cast<Origin>(random.below(originCount)),
                       static_cast<RunVerdict>(random.below(4)),
                       QByteArray::number(16 + random.below(16), 2).sliced(1)};
            const auto score = [&] {
                Evidence evidence(m_scene, Evidence::Repeats::Ignored);
                for (const auto& [origin, verdict, digits] : runs)
                    evidence.add(origin, {}, verdict, coverage(digits));
                return scoreBySignals(evidence, probes());
            };
            const Scores first = score();
            random.shuffle(runs);
            QCOMPARE(score().probes, first.probes);
            QCOMPARE(first.files.begin()->second + first.files.rbegin()->second, 1.0);
        }
    }

    void namesTheFaultyFunction_data() {
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wrong-code") << "simplifyIRemMulShl" << "goes away if a condition";
        QTest::newRow("sequence") << "ReadDataFromGlobal" << "frame 1 of the stack at the crash";
    }

    void namesTheFaultyFunction() {
        QFETCH(QString, function);
        QFETCH(QString, reason);
        const Snapshot result = investigate(requestFor(QTest::currentDataTag(), std::nullopt), m_toolchain);
        const Suspect& first = result.ranking->functions.front();
        QCOMPARE(first.function, function);
        QVERIFY2(english(first.reasons).join(' ').contains(reason),
                 qPrintable(english(first.reasons).join(' ')));
        QVERIFY(first.nearest && !first.nearest->skippedLines.empty());
        QVERIFY(!result.sequences.history.empty());

        Worker worker(m_toolchain, {});
        QCOMPARE_GT(result.failingVariants->size(), 1U);
        QCOMPARE(observe(result.failingVariants->back().experiment, worker).verdictAgainst(*result.failure),
                 RunVerdict::SameFailure);
    }

    void theSeedFixesTheResultWhateverTheWorkers_data() {
        QTest::addColumn<int>("method");
        QTest::newRow("auto") << static_cast<int>(Method::Auto);
        QTest::newRow("locseq") << static_cast<int>(Method::LocSeq);
        QTest::newRow("diwi") << static_cast<int>(Method::DiWi);
        QTest::newRow("recbi") << static_cast<int>(Method::RecBi);
    }

    void theSeedFixesTheResultWhateverTheWorkers() {
        QFETCH(int, method);
        const auto outcome = [&](std::uint64_t seed, int jobs) {
            Request request = requestFor("sequence", 100);
            request.method = static_cast<Method>(method);
            request.seed = seed;
            request.jobs = jobs;
            Snapshot snapshot = investigate(request, m_toolchain);
            snapshot.totals.seconds = 0;
            return toJson(snapshot);
        };
        const QJsonObject alone = outcome(5, 1);
        QCOMPARE(alone["status"], "localized");
        QVERIFY(outcome(5, 3) == alone);
        QVERIFY(outcome(6, 2) != alone);
    }

    void stoppingKeepsWhatWasFound() {
        const std::stop_source stop;
        const Snapshot result = investigate(requestFor("sequence", 1'000'000), m_toolchain, stop.get_token(),
                                            [source = stop](const auto& snapshot) mutable {
                                                if (snapshot->ranking)
                                                    source.request_stop();
                                            });
        QVERIFY(result.stopped);
        QCOMPARE(result.status, Status::Localized);
    }

    void benchmarkRanksTheFixAndCountsMisses() {
        const QTemporaryDir corpus;
        for (const auto& [folder, file] : {std::pair("hit", "InstCombineMulDivRem"), {"miss", "Nowhere"}}) {
            const QString path = QString("llvm/lib/Transforms/InstCombine/%1.cpp").arg(file);
            writeFile(corpus.filePath(folder) + "/input.ll", exampleText("wrong-code"));
            writeFile(
                corpus.filePath(folder) + "/case.json",
                QString(R"({"kind": "wrong-code", "input": "input.ll", "args": ["-passes=instcombine"], "fix":
                              {"files": ["%1"], "functions": [{"path": "%1", "name": "Any::simplifyIRemMulShl"}]}})")
                    .arg(path)
                    .toUtf8());
        }
        std::vector<Measurement> measurements;
        for (KnownBug& bug : readCorpus(corpus.path(), probes())) {
            bug.request.evaluations = 100;
            std::ranges::move(measure("auto", bug, m_toolchain, {}), std::back_inserter(measurements));
        }
        const QJsonObject json = benchmarkJson(measurements);
        QHash<QString, QJsonObject> rows;
        for (const auto& row : json["rows"].toArray())
            rows.insert(row.toObject().value("method").toString(), row.toObject());
        QCOMPARE(rows.size(), allSignals.size() + 3);
        QCOMPARE(rows["auto"]["functions"].toObject()["top1"], 50);
        QCOMPARE(rows["auto"]["files"].toObject()["ranked"], 50);
        QCOMPARE(rows["stack trace"]["files"].toObject()["ranked"], 0);
        QVERIFY(benchmarkText(json).contains("| auto without stack"));

        writeFile(corpus.filePath("miss/case.json"), "{");
        QVERIFY_THROWS_EXCEPTION(InputError, readCorpus(corpus.path(), probes()));
    }
};

QTEST_GUILESS_MAIN(RankingTest)
#include "RankingTest.moc"
