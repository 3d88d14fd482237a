#include "core/isolate/ProgramVerdict.h"

#include "core/audit/Freedoms.h"
#include "core/audit/Promises.h"
#include "core/audit/UndefinedBehaviour.h"
#include "core/input/SourceProgram.h"
#include "core/ir/ModuleFacts.h"
#include "core/oracle/RunOracle.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>

namespace culprit {
namespace {

using Ending = ProgramRun::Ending;

class RunComparison {
public:
    RunComparison(const QString& path, const Compilation& compilation, const Reproduction& compiled,
                  const CommandRun& command, Worker& worker)
        : m_compilation(compilation), m_compiled(compiled), m_optimized(command.artifact.ir),
          m_command(command), m_worker(worker),
          m_audit(path, compilation.program, compilation.source, worker.helper, worker.stop),
          m_expected(m_audit.reference()), m_freedoms(m_audit) {}

    ProgramVerdict run() {
        const bool ends = m_expected.exited() || m_expected.ending == Ending::Signalled;
        const Soundness soundness = ends ? checkSoundness(m_audit) : Soundness();
        if (soundness.fault && soundness.endsEarly)
            return {undecided(Message::tr(
                                  "The program was given no arguments and empty input, which may be why it "
                                  "goes wrong. Put the input that shows the bug into the program itself.\n%1")
                                  .arg(*soundness.fault)),
                    false};
        // The `main` of reduced IR is often not meant to run.
        if (soundness.fault)
            return {dismiss(Status::ProgramAtFault, *soundness.fault), m_compilation.source != nullptr};
        if (!m_expected.endedByItself())
            return withoutReference();

        runBuilds();
        if (const auto verdict = checkUnoptimizedBuilds())
            return {*verdict};
        if (isWrong(m_plain) || (m_native && isWrong(*m_native)))
            return {findCause()};
        if (m_freedoms.areUsed())
            return {dismiss(Status::ProgramAtFault, m_freedoms.explain(firstDifferent())),
                    !soundness.endsEarly};
        if (!m_expected.exited())
            return {undecided(Message::tr(
                        "The program aborts whether or not it is optimized. Make it run to its end.")),
                    false};
        if (soundness.endsEarly)
            return {undecided(Message::tr("With no arguments and empty input, the program does little and "
                                          "%1. Put the input that shows the bug into the program itself.")
                                  .arg(m_expected.describeEnding())),
                    false};
        return withoutDifference(soundness);
    }

private:
    [[nodiscard]] Reproduction dismiss(Status status, const Message& reason) const {
        return {.experiment = m_compiled.experiment, .dismissal = {status, reason}};
    }

    [[nodiscard]] Reproduction undecided(const Message& reason) const {
        return dismiss(Status::Undecided, reason);
    }

    ProgramRun runPlainly(const QByteArray& ir, Circumstances circumstances = Circumstances::Plain) {
        return runIr(ir, m_expected.patience(), circumstances, m_worker.helper);
    }

    [[nodiscard]] bool isWrong(const ProgramRun& run) const {
        return run.ending != Ending::NotRun && !m_freedoms.unspecified().allows(m_expected, run);
    }

    [[nodiscard]] bool isRight(const ProgramRun& run) const {
        return m_freedoms.unspecified().allows(m_expected, run);
    }

    [[nodiscard]] Message contrast(const Message& sentence, const ProgramRun& actual) const {
        const Mismatch mismatch = m_freedoms.unspecified().describeMismatch(m_expected, actual);
        return sentence.arg(mismatch.expected, mismatch.actual);
    }

    /// With the command's passes, if it has any.
    QByteArray optimize(const QByteArray& ir) {
        if (!m_command.stages.contains(Stage::Optimizer))
            return ir;
        Experiment experiment = m_compiled.experiment;
        experiment.job.input = ir;
        return experiment.run(m_worker).output;
    }

    ProgramVerdict withoutReference() {
        using namespace std::chrono_literals;
        const auto ending = [&](const QByteArray& optimized) {
            return runIr(optimized, 500ms, Circumstances::Plain, m_worker.helper).ending;
        };
        if (m_expected.ending == Ending::TimedOut && ending(m_optimized) != Ending::TimedOut)
            if (const auto loop = findRemovedEndlessLoop(
                    m_audit, [&](const QByteArray& ir) { return ending(optimize(ir)) == Ending::TimedOut; }))
                return {dismiss(Status::ProgramAtFault, *loop)};
        return {undecided(Message::tr("Even unoptimized, the program %1. Cut it down to one that runs to its "
                                      "end on this machine, or judge it with `--oracle script:PATH`.")
                              .arg(m_expected.describeEnding())),
                false};
    }

    void runBuilds() {
        m_plain = runPlainly(m_optimized);
        m_otherSelector = runPlainly(m_compilation.program, Circumstances::OtherSelector);
        if (const QByteArray& object = m_command.artifact.machineCode; !object.isEmpty())
            m_native = runObject(object, m_expected.patience(), m_worker.helper);
        else if (m_command.backEnd)
            m_native =
                m_command.backEnd->run(m_optimized, m_expected.patience(), m_worker.helper, m_worker.stop);
        if (m_command.stages.contains(Stage::FrontEnd))
            m_levelZero = runPlainly(m_compilation.source->frontEndIr({"-O0"}, m_worker.helper));
        m_freedoms.tryCircumstances();
        if (!firstDifferent().isIdenticalTo(m_expected))
            m_freedoms.tryCompilerChoices();
    }

    [[nodiscard]] const ProgramRun& firstDifferent() const {
        for (const ProgramRun* run : {m_native ? &*m_native : nullptr, &m_plain, &m_otherSelector,
                                      m_levelZero ? &*m_levelZero : nullptr})
            if (run && run->ending != Ending::NotRun && !run->isIdenticalTo(m_expected))
                return *run;
        return m_expected;
    }

    /// The reference is of no use if builds without any pass disagree.
    std::optional<Reproduction> checkUnoptimizedBuilds() {
        if (m_levelZero && m_levelZero->endedByItself() && isWrong(*m_levelZero))
            return blameLevel();
        if (!m_otherSelector.endedByItself() || isRight(m_otherSelector))
            return std::nullopt;
        if (const auto permission = findPermission(m_audit, [&](const QByteArray& ir) {
                return runPlainly(ir).behavesLike(runPlainly(ir, Circumstances::OtherSelector));
            }))
            return dismiss(Status::ProgramAtFault, *permission);
        if (m_native && interpret(m_optimized, m_worker.helper).agreesWith(m_otherSelector) &&
            !m_native->behavesLike(m_otherSelector) && m_native->ending != Ending::NotRun)
            return blameBackEnd(describeMismatch(m_otherSelector, *m_native));
        return undecided(
            contrast(Message::tr("Unoptimized, the program %1 with one instruction selector, but %2 with "
                                 "another. The back end may be wrong even at `-O0`: try that level."),
                     m_otherSelector));
    }

    Reproduction blameLevel() {
        static const QRegularExpression macro(
            R"(\b__(OPTIMIZE(_SIZE)?|NO_INLINE|FAST_MATH|FINITE_MATH_ONLY)__\b)");
        for (const ClangJob& job : m_compilation.source->jobs()) {
            const QString text = QString::fromUtf8(job.source());
            if (const auto match = macro.match(text); match.hasMatch())
                return dismiss(
                    Status::ProgramAtFault,
                    m_audit.sentences(
                        Message::tr("The program depends on the macro `%1`, which changes with the level")
                            .arg(match.captured()),
                        {QFileInfo(job.path()).fileName(),
                         static_cast<int>(text.first(match.capturedStart()).count('\n')) + 1}));
        }
        return undecided(
            contrast(Message::tr("The difference is there before any pass runs, so it comes from clang's "
                                 "front end or from a header. At this level the program %1; at `-O0` it %2. "
                                 "Compare what `clang -E` prints at the two levels."),
                     *m_levelZero));
    }

    ProgramVerdict withoutDifference(const Soundness& soundness) {
        for (const ProgramRun* run : {&m_plain, m_native ? &*m_native : &m_plain})
            if (run->ending == Ending::NotRun)
                return {
                    undecided(Message::tr("The optimized program %1. Judge it with `--oracle script:PATH`.")
                                  .arg(run->describeEnding())),
                    false};
        if (m_levelZero && m_levelZero->ending == Ending::NotRun)
            return {undecided(Message::tr("At `-O0` the program %1. Make it build at that level too.")
                                  .arg(m_levelZero->describeEnding()))};
        if (m_compilation.leavesWorkToLinker)
            return {undecided(Message::tr(
                "The program behaves the same without the passes that run in the linker, which were not "
                "tried. Give the linker's IR, from `-Wl,--save-temps`, with `-passes=lto<O2>`."))};
        return {dismiss(Status::NotReproduced,
                        Message::tr("The compiler finishes, and the optimized program behaves the same.")),
                m_compilation.source != nullptr, !soundness.runsMostCode};
    }

    Reproduction findCause() {
        // What only the command's own back end brings out needs that back end to be seen.
        const std::optional<BackEnd> backEnd = isWrong(m_plain) ? std::nullopt : m_command.backEnd;
        const auto build = [&](const QByteArray& ir, const std::optional<BackEnd>& generator) {
            const QByteArray optimized = optimize(ir);
            return generator
                       ? generator->run(optimized, m_expected.patience(), m_worker.helper, m_worker.stop)
                       : runPlainly(optimized);
        };
        const auto isBuiltWell = [&](const QByteArray& ir) { return isRight(build(ir, backEnd)); };
        if (const auto broken = findBrokenAliasingPromise(m_audit, isBuiltWell))
            return dismiss(Status::ProgramAtFault, *broken);

        const Interpretation meaning = interpret(m_optimized, m_worker.helper);
        const bool irIsRight = meaning.agreesWith(m_expected);
        std::optional<Reproduction> suspicion;
        if (m_command.stages.contains(Stage::Optimizer)) {
            // Results that fast-math changes would hide where a bug that does not need it begins.
            const QByteArray strict = m_audit.restrain("fast-math").ir;
            suspicion = suspectOptimizer(
                !strict.isEmpty() && isWrong(build(strict, backEnd)) ? strict : m_compilation.program,
                backEnd);
            if (suspicion && !suspicion->observation.failure->unconfirmed)
                return *suspicion;
        }
        if (const auto permission = findPermission(m_audit, isBuiltWell))
            return dismiss(Status::ProgramAtFault, *permission);
        const bool irRunsWell =
            !isWrong(m_plain) || isRight(runPlainly(m_optimized, Circumstances::OtherSelector));
        if (suspicion && !irIsRight && (meaning.undefined || !irRunsWell))
            return *suspicion;
        return judgeMachineCode(irIsRight);
    }

    std::optional<Reproduction> suspectOptimizer(const QByteArray& program,
                                                 const std::optional<BackEnd>& backEnd) {
        Reproduction result{m_compiled.experiment};
        Experiment& experiment = result.experiment;
        experiment.job.input = program;
        experiment.oracle = std::make_shared<RunOracle>(
            VettedProgram{program, m_expected, m_freedoms.unspecified()}, backEnd);
        result.observation = program == m_compilation.program
                                 ? assess(experiment, m_compiled.observation.run, m_worker)
                                 : observe(experiment, m_worker);
        if (result.observation.judgement.verdict != Correctness::Wrong)
            return std::nullopt;
        experiment.hint = result.observation.judgement.hint;
        confirmWrongCode(result, m_compilation.sequence, m_worker);
        if (program != m_compilation.program)
            result.notes += Message::tr("The bug does not need fast-math, so that was taken out of the IR.");
        if (!m_freedoms.unspecified().isEmpty())
            result.notes += Message::tr("Part of the output is unspecified, and was not compared. %1")
                                .arg(m_freedoms.explain(m_plain));
        result.notes += m_audit.gaps();
        return result;
    }

    /// The optimized IR behaves well with some code generator, and not with another.
    Reproduction judgeMachineCode(bool irIsRight) {
        if (!m_native || !isWrong(*m_native))
            return undecided(contrast(
                Message::tr("The optimized IR behaves well, except with LLVM's simplest code generator: the "
                            "program %1 unoptimized, but %2 there. Give that IR to `--tool llc` with `-O0`."),
                m_plain));
        const Message evidence =
            contrast(Message::tr("Unoptimized, the program %1; as the command builds it, it %2."), *m_native);
        if (const Message doubt = irIsRight ? Message() : doubtAboutBackEnd(); !doubt.isEmpty())
            return undecided(Message::sentences({evidence, doubt}));
        if (m_native->ending == Ending::Signalled && m_native->code == SIGILL)
            return undecided(
                Message::sentences({evidence, Message::tr("This processor may lack an instruction: try on "
                                                          "one that has all that the command allows.")}));
        return blameBackEnd(m_freedoms.unspecified().describeMismatch(m_expected, *m_native));
    }

    /// For optimized IR that the interpreter cannot vouch for.
    Message doubtAboutBackEnd() {
        if (!m_audit.gaps().isEmpty())
            return Message::sentences(m_audit.gaps() +
                                      Messages{Message::tr("Make the program smaller or quicker.")});
        if (factsOf(m_optimized, m_worker.helper)->hasInlineAssembly)
            return Message::tr(
                "Its inline assembly may have wrong constraints, which no check covers. Try without it.");
        const QByteArray bare = restrainIr(m_optimized, "annotations", m_worker.helper).ir;
        if (!isWrong(m_command.backEnd->run(bare, m_expected.patience(), m_worker.helper, m_worker.stop)))
            return Message::tr(
                "The machine code is right if the IR loses its flags and metadata, so either a pass added a "
                "false one or the back end misuses one. Reduce the program to one without the C++ library.");
        return {};
    }

    [[nodiscard]] Reproduction blameBackEnd(const Mismatch& mismatch) const {
        return failingInStockTool(
            m_command.job, {.kind = FailureKind::WrongCode,
                            .signature = {.cause = Signature::Cause::WrongCode, .stage = Stage::BackEnd},
                            .mismatch = mismatch,
                            .stage = Stage::BackEnd});
    }

    const Compilation& m_compilation;
    const Reproduction& m_compiled;
    const QByteArray& m_optimized;
    const CommandRun& m_command;
    Worker& m_worker;
    ProgramAudit m_audit;
    const ProgramRun& m_expected;
    Freedoms m_freedoms;

    /// The optimized IR, by a code generator that optimizes nothing.
    ProgramRun m_plain;
    /// The unoptimized IR.
    ProgramRun m_otherSelector;
    /// The command's own machine code, and the front end's IR for `-O0`.
    std::optional<ProgramRun> m_native;
    std::optional<ProgramRun> m_levelZero;
};

} // namespace

ProgramVerdict judgeByRunning(const QString& path, const Compilation& compilation,
                              const Reproduction& compiled, const CommandRun& command, Worker& worker) {
    return RunComparison(path, compilation, compiled, command, worker).run();
}

} // namespace culprit
