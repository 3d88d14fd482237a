#include "core/search/LocSeq.h"
#include "core/input/Pipeline.h"
#include "core/json/GenealogyJson.h"
#include "core/json/SequenceJson.h"
#include "core/support/Files.h"
#include "tests/support/StockOpt.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace culprit;

namespace {

using Judge = std::function<RunFeedback(const QStringList& passes)>;

RunFeedback alwaysFails(const QStringList&) {
    return {.verdict = RunVerdict::SameFailure, .overlap = {1, 1}};
}

/// A bug that needs `gvn` straight after `sroa`. Every further pass makes a run less similar.
RunFeedback failsWhenAdjacent(const QStringList& passes) {
    if (passes.join(',').contains("sroa,gvn"))
        return alwaysFails(passes);
    return {.verdict = RunVerdict::Passes, .overlap = {1, static_cast<std::uint32_t>(1 + passes.size())}};
}

struct Search {
    QStringList pipelines;
    SequenceProgress progress;
};

} // namespace

class LocSeqTest : public QObject {
    Q_OBJECT

private slots:
    void candidatesAreKnownAndRun() {
        const SequenceGenes genes(parse("verify"), m_catalog);
        const QStringList listed =
            QString(readFile(":/candidate-passes.txt")).split('\n').filter(QRegularExpression("^[a-z]"));
        QCOMPARE(std::ssize(genes.candidates()), listed.size());
        QVERIFY(
            stockOpt({"-S", "-passes=" + genes.pipeline(genes.candidates())}, m_program).contains("@sum"));
    }

    void proposalsKeepTheConstraintAndRun_data() {
        QTest::addColumn<QString>("failing");
        QTest::newRow("one pass") << "licm";
        QTest::newRow("repeats") << "function(sroa,gvn,loop(indvars),sroa,gvn),globalopt";
        QTest::newRow("long") << expandPipeline("default<O2>", printedPipeline);
    }

    void proposalsKeepTheConstraintAndRun() {
        QFETCH(const QString, failing);
        const QStringList required = sorted(names(failing));
        const QStringList pipelines = search(failing, failsWhenAdjacent, 1, {.patience = 3}).pipelines;
        QVERIFY(pipelines.size() > 30);
        QCOMPARE(QSet(pipelines.begin(), pipelines.end()).size(), pipelines.size());
        for (const QString& pipeline : pipelines) {
            const QStringList held = sorted(names(pipeline));
            QVERIFY2(std::ranges::includes(held, required), qPrintable(pipeline));
            QVERIFY(held.size() <= required.size() + std::max<qsizetype>(8, required.size() / 4));
        }
        // Ten to a launch keeps the test quick and the argument within the kernel's limit.
        for (qsizetype first = 0; first < pipelines.size(); first += 10)
            stockOpt({"-disable-output", "-passes=" + pipelines.mid(first, 10).join(',')}, m_program);
    }

    void seedFixesTheProposals() {
        const QStringList pipelines = search("sroa,gvn,dse", failsWhenAdjacent, 7).pipelines;
        QCOMPARE(search("sroa,gvn,dse", failsWhenAdjacent, 7).pipelines, pipelines);
        QVERIFY(search("sroa,gvn,dse", failsWhenAdjacent, 8).pipelines != pipelines);
    }

    void eachMutationOccurs() {
        const SequenceGenes genes(parse("sroa,gvn,dse"), m_catalog);
        Random random(1);
        SequenceBreeder breeder(genes, random);
        QStringList changes;
        for (int round = 0; round < 300; ++round) {
            Genome genome = genes.failing();
            breeder.mutate(genome, 0.3);
            changes << genes.describe(genome).english().replace(QRegularExpression("`[^`]*`"), "X");
        }
        for (const char* change :
             {"with X removed", "with X removed and X inserted", "with X moved after X", "with X inserted"})
            QVERIFY2(changes.contains(change), change);
    }

    void crossoverExchangesTails() {
        const SequenceGenes genes(parse("sroa"), m_catalog);
        Random random(1);
        QSet<qsizetype> points;
        for (int round = 0; round < 50; ++round) {
            Genome first(4, 0);
            Genome second(4, 1);
            SequenceBreeder(genes, random).cross(first, second);
            QVERIFY(std::ranges::is_sorted(first) && std::ranges::is_sorted(second, std::greater()));
            QCOMPARE(std::ranges::count(first, 0), std::ranges::count(second, 1));
            points << std::ranges::count(first, 0);
        }
        QCOMPARE(points.size(), 5);
    }

    void repairRestoresLostPassesInPlace() {
        const SequenceGenes genes(parse("sroa,gvn,sroa,dse"), m_catalog);
        Random random(1);
        Genome genome{genes.failing()[1]};
        SequenceBreeder(genes, random).repair(genome);
        QCOMPARE(genome, genes.failing());
    }

    void marksAndDescribesChanges() {
        using enum MarkedPass::Mark;
        const SequenceGenes genes(parse("sroa<modify-cfg>,gvn,dse"), m_catalog);
        const Genome& failing = genes.failing();
        const Genome genome{failing[1], failing[2], failing[0], failing[1]};
        QVERIFY(std::ranges::equal(genes.marks(genome), std::array{Kept, Kept, Moved, Inserted}, {},
                                   &MarkedPass::mark));
        QCOMPARE(genes.describe(genome).english(), "with `sroa` moved after `dse` and `gvn` inserted");
        QCOMPARE(genes.describe(Genome(5, failing[1])).english(),
                 "with `sroa` removed, `dse` removed, `gvn` inserted and 3 more changes");
    }

    void findsTheFittestSequence() {
        const auto [fittest, history, genealogy] = search("sroa,gvn,dse", failsWhenAdjacent, 1).progress;
        QCOMPARE(fittest.front().fitness, 0.25);
        QCOMPARE(fittest.size(), SequenceProgress::shownSequences);
        QVERIFY(std::ranges::is_sorted(fittest, std::greater(), &PassingSequence::fitness));
        QVERIFY(std::ranges::is_sorted(history, {}, &FitnessPoint::best));
        QVERIFY(history.back().mean > 0 && history.back().mean <= history.back().best);
    }

    void evolutionBeatsRandomDraws() {
        const Judge likesTheseThree = [](const QStringList& passes) {
            const int liked = passes.contains("adce") + passes.contains("sink") + passes.contains("sccp");
            return RunFeedback{.verdict = RunVerdict::Passes,
                               .overlap = {static_cast<std::uint32_t>(1 + liked), 4}};
        };
        const auto meanAtEnd = [&](bool genetic) {
            return search("sroa,gvn", likesTheseThree, 1, {.genetic = genetic}).progress.history.back().mean;
        };
        QVERIFY(meanAtEnd(true) > 1.5 * meanAtEnd(false));
    }

    void unconstrainedSearchDropsPasses() {
        const QStringList pipelines =
            search("sroa,gvn", failsWhenAdjacent, 1, {.constrained = false}).pipelines;
        QVERIFY(pipelines.contains("function(sroa)"));
    }

    void givesUpWhenNothingPasses() {
        const auto [pipelines, progress] = search("gvn", alwaysFails, 1);
        QVERIFY(pipelines.size() >= 300 && pipelines.size() < 330);
        QVERIFY(progress.fittest.empty());
        QCOMPARE(progress.history.back().best, 0);
        QVERIFY(search("gvn", alwaysFails, 1, {.mutationProbability = 0}).pipelines.isEmpty());
    }

    void keepsWhatACutShortBatchFound() {
        LocSeq locSeq(parse("sroa,gvn"), m_catalog, 1);
        const Variant first = locSeq.propose().front();
        locSeq.learn(std::array{RunFeedback{.verdict = RunVerdict::Passes, .overlap = {9, 10}}});
        QCOMPARE(locSeq.progress().fittest.at(0).pipeline, first.passes);
    }

    void genealogyGivesEverySequence_data() {
        QTest::addColumn<bool>("constrained");
        QTest::newRow("constrained") << true;
        QTest::newRow("unconstrained") << false;
    }

    void genealogyGivesEverySequence() {
        QFETCH(const bool, constrained);
        const auto [pipelines, progress] =
            search("sroa,gvn,dse", failsWhenAdjacent, 1, {.patience = 5, .constrained = constrained});
        const Genealogy& genealogy = progress.genealogy;
        QCOMPARE(genealogy.generations().size(), std::ssize(progress.history));
        QVERIFY(!toJson(progress, JsonForm::Printed).contains("genealogy"));
        // No genome is saved, so these come from the parents and the edits alone.
        const Genealogy read = sequenceProgressFromJson(toJson(progress, JsonForm::Saved)).genealogy;
        QCOMPARE(toJson(read), toJson(genealogy));
        qsizetype run = 0;
        bool anyBreaksTheConstraint = false;
        for (qsizetype generation = 0; generation < read.generations().size(); ++generation) {
            const Generation& individuals = read.generations()[generation];
            QVERIFY(std::ranges::equal(individuals, genealogy.generations()[generation], {},
                                       &Individual::genome, &Individual::genome));
            QCOMPARE(individuals.front().fitness(), progress.history[generation].best);
            for (const Individual& individual : individuals) {
                run += !individual.isRepeat;
                anyBreaksTheConstraint |= !read.missingFrom(individual.genome).empty();
            }
        }
        QCOMPARE(run, pipelines.size());
        QCOMPARE(anyBreaksTheConstraint, !constrained);
    }

    void genealogyIsBounded() {
        Genealogy genealogy({"gvn"}, {0});
        const Generation large{{.genome = Genome(Genealogy::capacity / 3)}};
        QVERIFY(genealogy.add(large) && genealogy.add(large) && !genealogy.add(large));
        QVERIFY(!genealogy.add({{.genome = {0}}}));
        QCOMPARE(genealogy.generations().size(), 2);
    }

    void damagedGenealogyKeepsItsSoundGenerations_data() {
        QTest::addColumn<QByteArray>("individual");
        for (const char* individual :
             {R"({"verdict": 9})", R"({"verdict": 0, "overlap": [3, 2]})", R"({"verdict": 0, "parent": 1})",
              R"({"verdict": 0, "parent": -1})", R"({"verdict": 0, "parent": 0, "cross": [0, 2, 0]})",
              R"({"verdict": 0, "edits": [[0, 0, 0], [0, 0, 0]]})", R"({"verdict": 0, "edits": [[1, 0, 1]]})",
              R"({"verdict": 0, "edits": [[2, 0, 1]]})", "7", ""})
            QTest::addRow("<%s>", individual) << QByteArray(individual);
    }

    void damagedGenealogyKeepsItsSoundGenerations() {
        QFETCH(const QByteArray, individual);
        const QJsonDocument json = QJsonDocument::fromJson(
            R"({"passes": ["gvn"], "failing": [0], "generations": [[{"verdict": 1}], [)" + individual +
            "]]}");
        QCOMPARE(genealogyFromJson(json.object()).generations().size(), 1);
    }

private:
    [[nodiscard]] Sequence parse(const QString& passes) const { return parseSequence(passes, m_catalog); }

    [[nodiscard]] QStringList names(const QString& pipeline) const {
        QStringList passes;
        for (const Step& step : parse(pipeline))
            passes << step.name;
        return passes;
    }

    static QStringList sorted(QStringList passes) {
        passes.sort();
        return passes;
    }

    [[nodiscard]] Search search(const QString& failing, const Judge& judge, std::uint64_t seed,
                                LocSeqOptions options = {}) const {
        LocSeq locSeq(parse(failing), m_catalog, seed, options);
        QStringList pipelines;
        for (auto variants = locSeq.propose(); !variants.empty(); variants = locSeq.propose()) {
            std::vector<RunFeedback> outcomes;
            for (const Variant& variant : variants) {
                pipelines << *variant.passes;
                outcomes.push_back(judge(names(*variant.passes)));
            }
            locSeq.learn(outcomes);
        }
        return {pipelines, locSeq.progress()};
    }

    PassCatalog m_catalog = stockCatalog();
    QByteArray m_program = sampleProgram();
};

QTEST_GUILESS_MAIN(LocSeqTest)
#include "LocSeqTest.moc"
