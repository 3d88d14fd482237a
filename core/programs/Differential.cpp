#include "core/programs/Differential.h"

#include "core/ir/Audit.h"
#include "core/ir/Edits.h"
#include "core/oracle/OptJob.h"
#include "core/oracle/RunOracle.h"
#include "core/support/Random.h"

namespace culprit {
namespace {

/// Knows what the program should do, so a healthy build costs one run. Any other goes to the run oracle,
/// which decides whether the optimizer is at fault just as an investigation would.
class KnownBehaviour : public Oracle {
public:
    explicit KnownBehaviour(ProgramRun expected) : m_expected(std::move(expected)) {}

    [[nodiscard]] OracleKind kind() const override { return OracleKind::Run; }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override {
        const ProgramRun actual =
            runIr(comparison.after, m_expected.patience(), Circumstances::Plain, helper);
        if (actual.behavesLike(m_expected))
            return {.verdict = Correctness::Correct};
        Judgement judgement = RunOracle().judge(comparison, helper, stop);
        if (judgement.verdict != Correctness::Correct)
            return judgement;
        return {.reason = Message::tr("the program behaves differently even before any pass runs")};
    }

private:
    ProgramRun m_expected;
};

DifferentialResult compare(const QByteArray& ir, const ProgramRun& expected, Experiment experiment,
                           Worker& worker) {
    experiment.job.input = ir;
    experiment.oracle = std::make_shared<KnownBehaviour>(expected);
    DifferentialResult result{.experiment = experiment, .observation = observe(experiment, worker)};
    result.experiment.oracle = std::make_shared<RunOracle>();
    result.experiment.hint = result.observation.judgement.hint;

    return result;
}

void leaveUndecided(DifferentialResult& result, const Message& reason) {
    if (result.observation.failure && result.observation.failure->kind != FailureKind::WrongCode)
        return;
    result.observation.failure.reset();
    result.observation.judgement = {.reason = reason};
}

} // namespace

DifferentialResult compareWithUnoptimized(const RunnableProgram& program, const Experiment& compilation,
                                          Worker& worker) {
    return compare(program.ir, program.reference, compilation, worker);
}

std::vector<DifferentialResult> compareLevels(const RunnableProgram& program, const Experiment& compilation,
                                              Worker& worker) {
    std::vector<DifferentialResult> results;
    Experiment atLevel = compilation;
    for (const char* level : {"O1", "O2", "O3", "Os", "Oz"}) {
        setPasses(atLevel.job, QString("default<%1>").arg(level));
        results.push_back(compareWithUnoptimized(program, atLevel, worker));
    }
    return results;
}

DifferentialResult compareWithGcc(const RunnableProgram& program, const Experiment& compilation,
                                  Worker& worker) {
    DifferentialResult result = compareWithUnoptimized(program, compilation, worker);
    if (program.cSource.isEmpty()) {
        leaveUndecided(result, Message::tr("the program has no C source for gcc"));
        return result;
    }
    const ProgramRun optimized = runGccBuild(program, "-O2", worker.helper, worker.stop);
    if (optimized.ending == ProgramRun::Ending::NotRun) {
        leaveUndecided(result, Message::tr("gcc's build %1").arg(optimized.describeEnding()));
    } else if (!optimized.behavesLike(program.reference)) {
        // gcc without its optimizer has the casting vote.
        const ProgramRun plain = runGccBuild(program, "-O0", worker.helper, worker.stop);
        if (!plain.behavesLike(program.reference)) {
            const Mismatch mismatch = describeMismatch(program.reference, plain);
            leaveUndecided(
                result,
                Message::tr("the compilers disagree before either optimizes: clang's build %1, and gcc's %2")
                    .arg(mismatch.expected, mismatch.actual));
        }
    }
    return result;
}

std::vector<DifferentialResult> compareVariants(const RunnableProgram& program, const Experiment& compilation,
                                                int count, std::uint64_t seed, Worker& worker) try {
    const std::vector<int> blocks = unexecutedBlocks(program.ir, program.reference, worker.helper);
    Random random(seed);
    std::vector<DifferentialResult> results;
    for (int attempt = 0; attempt < count && !blocks.empty(); ++attempt)
        if (const QByteArray variant = pruneBlocks(program.ir, blocks, random.next(), worker.helper);
            !variant.isEmpty())
            results.push_back(compare(variant, program.reference, compilation, worker));
    return results;
} catch (const HelperError&) {
    return {};
}

} // namespace culprit
