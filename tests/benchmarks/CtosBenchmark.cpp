// The cost of CTOS's parts, and what the differential oracles say about Csmith's programs.
// Usage: CtosBenchmark [SEEDS]
#include "core/ctos/DiverseSelection.h"
#include "core/ctos/SequenceEmbedding.h"
#include "core/ir/ProgramEmbedding.h"
#include "core/oracle/OptJob.h"
#include "core/programs/Csmith.h"
#include "core/programs/Differential.h"
#include "core/support/Random.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMap>

#include <ctime>

using namespace culprit;

namespace {

void measureSelection() {
    Random random(1);
    std::vector<QStringList> sequences(3000);
    for (QStringList& sequence : sequences)
        for (std::size_t left = 1 + random.below(60); left > 0; --left)
            sequence << QString::number(random.below(100));
    const auto cpuSeconds = [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; };
    const double start = cpuSeconds();
    const std::vector<Embedding> vectors = embedSequences(sequences, 1);
    const double trained = cpuSeconds();
    const std::size_t chosen = selectDiverse(vectors, vectors.size(), 1).size();
    qInfo("%zu sequences: %.2f CPU-seconds to embed, %.2f to put in order", chosen, trained - start,
          cpuSeconds() - trained);
}

class Sweep {
public:
    void test(std::uint64_t seed) {
        const auto program =
            timed("generate", [&] { return generateCsmithProgram(seed, m_worker.helper, {}); });
        if (!program)
            return;
        const Experiment compilation{.job = optJob({}, "default<O2>"), .coverage = false};
        timed("embed", [&] { return embedProgram(program->ir, m_worker.helper); });
        count(seed, timed("DOL", [&] { return compareLevels(*program, compilation, m_worker); }));
        count(seed, {timed("RDT", [&] { return compareWithGcc(*program, compilation, m_worker); })});
        count(seed,
              timed("EMI x4", [&] { return compareVariants(*program, compilation, 4, seed, m_worker); }));
    }

    void report() const {
        for (const auto& [name, cost] : m_costs.asKeyValueRange())
            qInfo("%-8s %4d times, %lld ms each by the wall clock", qPrintable(name), cost.calls,
                  cost.milliseconds / cost.calls);
        qInfo("%d of %d optimized builds agree", m_agreeing, m_builds);
    }

private:
    struct Cost {
        int calls = 0;
        qint64 milliseconds = 0;
    };

    template <typename Work>
    std::invoke_result_t<Work> timed(const QString& name, const Work& work) {
        QElapsedTimer timer;
        timer.start();
        auto result = work();
        ++m_costs[name].calls;
        m_costs[name].milliseconds += timer.elapsed();
        return result;
    }

    void count(std::uint64_t seed, const std::vector<DifferentialResult>& results) {
        for (const auto& [experiment, observation] : results) {
            ++m_builds;
            if (observation.judgement.verdict == Correctness::Correct)
                ++m_agreeing;
            else
                qInfo() << "seed" << seed << passesOf(experiment.job)
                        << observation.judgement.reason.english()
                        << describe(observation.failure.value_or(Failure()).signature).english();
        }
    }

    const Toolchain m_toolchain = Toolchain::prepare();
    Worker m_worker{m_toolchain, {}};
    QMap<QString, Cost> m_costs;
    int m_builds = 0;
    int m_agreeing = 0;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    measureSelection();
    Sweep sweep;
    for (std::uint64_t seed = 1; seed <= QCoreApplication::arguments().value(1, "50").toULongLong(); ++seed)
        sweep.test(seed);
    sweep.report();
}
