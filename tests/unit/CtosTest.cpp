#include "core/ctos/DiverseSelection.h"
#include "core/ctos/SequenceEmbedding.h"
#include "core/ir/IrHelper.h"
#include "core/ir/ProgramEmbedding.h"
#include "core/support/Error.h"
#include "core/support/Random.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace culprit;

namespace {

std::vector<QStringList> randomSequences(std::size_t count, Random& random) {
    std::vector<QStringList> sequences(count);
    for (QStringList& sequence : sequences)
        while (sequence.size() < 20)
            sequence << "pass-" + QString::number(random.below(80));
    return sequences;
}

double spread(const std::vector<Embedding>& points, const std::vector<std::size_t>& chosen) {
    double sum = 0;
    for (const std::size_t first : chosen)
        for (const std::size_t second : chosen)
            sum += std::sqrt(squaredDistance(points[first], points[second]));
    return sum;
}

QByteArray function(const QByteArray& name, const QByteArray& body) {
    return "define i32 @" + name + "(i32 %n, i1 %c) {\n" + body + "\n}\n";
}

QByteArray loop(const QByteArray& extra = {}) {
    return "entry: br label %loop\n"
           "loop: %i = phi i32 [0, %entry], [%next, %loop]\n %next = add i32 %i, 1\n" +
           extra +
           "\n%more = icmp slt i32 %next, %n\n br i1 %more, label %loop, label %end\n end: ret i32 %i";
}

const QByteArray arithmetic = "%x = sitofp i32 %n to float\n %y = fmul float %x, %x\n"
                              "%z = fptosi float %y to i32\n ret i32 %z";

QByteArray calling(const QByteArray& callee) {
    return "%r = call i32 @" + callee + "(i32 %n, i1 %c)\n ret i32 %r";
}

} // namespace

class CtosTest : public QObject {
    Q_OBJECT

    IrHelper m_helper;

    float distance(const QByteArray& first, const QByteArray& second) {
        return squaredDistance(embedProgram(first, m_helper).value(), embedProgram(second, m_helper).value());
    }

private slots:
    void aSequenceLiesNearestToItsVariant() {
        constexpr std::size_t originals = 100;
        Random random(1);
        std::vector<QStringList> sequences = randomSequences(originals, random);
        for (std::size_t index = 0; index < originals; ++index) {
            QStringList variant = sequences[index];
            variant.removeAt(random.below(variant.size()));
            random.pick(variant) = "pass-" + QString::number(random.below(80));
            sequences.push_back(variant);
        }
        const std::vector<Embedding> vectors = embedSequences(sequences, 1);
        int recognized = 0;
        for (std::size_t index = 0; index < originals; ++index) {
            const auto nearest = std::ranges::min_element(
                vectors.begin(), vectors.begin() + originals, {}, [&](const Embedding& original) {
                    return squaredDistance(original, vectors[originals + index]);
                });
            recognized += nearest == vectors.begin() + index;
        }
        QCOMPARE_GE(recognized, 95);
    }

    void sequenceVectorsFollowTheSeed() {
        const std::vector<QStringList> sequences{{"sroa", "gvn"}, {}, {"licm"}};
        const std::vector<Embedding> vectors = embedSequences(sequences, 7);
        QCOMPARE(embedSequences(sequences, 7), vectors);
        QVERIFY(embedSequences(sequences, 8) != vectors);
        for (const Embedding& vector : vectors)
            QVERIFY(std::abs(squaredDistance(vector, Embedding(vector.size())) - 1) < 1e-4);
        QVERIFY(embedSequences({}, 7).empty());

        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, embedSequences(sequences, 7, source.get_token()));
    }

    void similarProgramsLieNearer() {
        const QByteArray original = function("f", loop());
        QCOMPARE(distance(original, function("renamed", loop())), 0.0F);
        const float toVariant = distance(original, function("f", loop("%square = mul i32 %i, %i")));
        QCOMPARE_GT(toVariant, 0.0F);
        QCOMPARE_LT(4 * toVariant, distance(original, function("f", arithmetic)));
    }

    void nestingOfRegionsCounts() {
        const QByteArray shape = "br i1 %c, label %a, label %X\n a: br label %b\n"
                                 "b: br i1 %c, label %d, label %e\n d: br label %e\n e: br label %end\n"
                                 "end: ret i32 0";
        QCOMPARE_GT(distance(function("f", QByteArray(shape).replace("%X", "%b")),
                             function("f", QByteArray(shape).replace("%X", "%end"))),
                    0.01);
    }

    void calleesFoldIntoCallers() {
        const QByteArray leaves = function("loop", loop()) + function("sum", arithmetic);
        QCOMPARE_GT(distance(leaves + function("f", calling("loop")), leaves + function("f", calling("sum"))),
                    0.01);
        QCOMPARE_LT(
            distance(leaves + function("f", calling("loop")), function("f", calling("loop")) + leaves), 1e-9);
    }

    void recursiveCallsAreDropped() {
        const QByteArray outside = "declare i32 @outside(i32, i1)\n";
        QCOMPARE(distance(function("f", calling("f")), outside + function("f", calling("outside"))), 0.0F);
        const QByteArray first = function("f", calling("g"));
        QCOMPARE(distance(first + function("g", calling("f")),
                          outside + first + function("g", calling("outside"))),
                 0.0F);
    }

    void oddControlFlowHasAVector() {
        QVERIFY(embedProgram(function("f", "br i1 %c, label %a, label %b\n a: br label %b\n b: br label %a\n"
                                           "dead: br label %a"),
                             m_helper));
        QVERIFY(!embedProgram("@data = global i32 0", m_helper));
        QVERIFY(!embedProgram("not IR", m_helper));
    }

    void selectionIsMoreDiverseThanChance() {
        // Nine in ten candidates are near copies of one sequence, so chance would choose one other.
        Random random(2);
        std::vector<QStringList> sequences = randomSequences(20, random);
        while (sequences.size() < 200) {
            sequences.push_back(sequences.front());
            random.pick(sequences.back()) = "pass-" + QString::number(random.below(80));
        }
        const std::vector<Embedding> vectors = embedSequences(sequences, 2);
        const std::vector<std::size_t> chosen = selectDiverse(vectors, 10, 2);
        QCOMPARE_GE(std::ranges::count_if(chosen, [](std::size_t index) { return index < 20; }), 3);

        std::vector<std::size_t> indices(vectors.size());
        std::iota(indices.begin(), indices.end(), 0);
        for (int draw = 0; draw < 50; ++draw) {
            random.shuffle(indices);
            QCOMPARE_GT(spread(vectors, chosen), spread(vectors, {indices.begin(), indices.begin() + 10}));
        }
    }

    void selectionTakesEachCandidateOnce() {
        const std::vector<Embedding> points{{0}, {0}, {1}, {5}, {100}};
        const std::vector<std::size_t> all = selectDiverse(points, 9, 3);
        QCOMPARE(std::multiset(all.begin(), all.end()), (std::multiset<std::size_t>{0, 1, 2, 3, 4}));
        QVERIFY(all[0] == 4 || all[1] == 4);
        QCOMPARE(selectDiverse(points, 2, 3), std::vector(all.begin(), all.begin() + 2));
        QVERIFY(!DiverseSelection({}, 3).next());
    }
};

QTEST_GUILESS_MAIN(CtosTest)
#include "CtosTest.moc"
