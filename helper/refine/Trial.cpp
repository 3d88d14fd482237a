#include "helper/refine/Trial.h"

#include "interpreter/Describe.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/IR/InstIterator.h>

namespace culprit::helper::refinement {

using Finding = Trial::Finding;

namespace {

/// How many sequences of the source's choices are tried before an input is given up.
constexpr unsigned maxSourceRuns = 256;

bool canRunForever(const llvm::Function& function) {
    llvm::SmallVector<std::pair<const llvm::BasicBlock*, const llvm::BasicBlock*>> backEdges;
    llvm::FindFunctionBackedges(function, backEdges);
    return !backEdges.empty() ||
           llvm::any_of(instructions(function), [](const llvm::Instruction& instruction) {
               const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
               return call && call->getIntrinsicID() == llvm::Intrinsic::not_intrinsic;
           });
}

/// No optimization makes a function this much slower, so a target that needs more is taken not to finish.
std::uint64_t targetStepLimit(std::uint64_t sourceSteps) {
    return 30 * sourceSteps + 30'000;
}

Message describeEnd(const Outcome& outcome, Interpreter& run) {
    switch (outcome.ending) {
    case Ending::Returned:
        return outcome.result.value.empty() ? Message::tr("returns") : Message::tr("returns %1").arg(describe(outcome.result.value, *outcome.result.shape, run.memory()));
    case Ending::Exited:
        return Message::tr("ends in a call that does not return");
    case Ending::Unwound:
        return Message::tr("throws an exception");
    case Ending::Diverged:
        return Message::tr("loops forever");
    case Ending::OutOfSteps:
        return Message::tr("is still running after %1 steps").arg(run.steps());
    default:
        return Message::tr("has undefined behaviour: %1").arg(outcome.reason);
    }
}

Message describeOutput(llvm::StringRef output, std::size_t start) {
    std::string text;
    llvm::raw_string_ostream(text).write_escaped(output.substr(start, 60));
    return Message::tr("prints \"%1\"").arg(text);
}

/// A source that goes wrong still has to get to its last call that might not have returned.
Script scriptOf(const Outcome& outcome, llvm::ArrayRef<Event> events) {
    if (!llvm::is_contained({Ending::Undefined, Ending::OutOfSteps, Ending::OutOfRoom}, outcome.ending))
        return {.events = events, .returns = outcome.ending == Ending::Returned};
    while (!events.empty() && !events.back().liberties.has(Liberties::Stays))
        events = events.drop_back();
    return {.events = events, .complete = false};
}

void compareEnds(Interpreter& source, const Outcome& expected, Interpreter& target, const Outcome& actual,
                 const Script& script) {
    if (const Event* missing = target.environment().missingEvent())
        throw differenceAt(*missing, source.memory(), describeEnd(actual, target));
    if (!script.complete)
        return;
    const bool bothRunOn = expected.ending == Ending::Diverged && actual.ending == Ending::OutOfSteps;
    if ((expected.ending != actual.ending && !bothRunOn) ||
        !script.observer->refines(expected.result, actual.result))
        throw Difference{describeEnd(expected, source), describeEnd(actual, target), hasUndef(expected.result.value)};
    if (source.output() != target.output()) {
        const auto same = static_cast<std::size_t>(
            std::ranges::mismatch(source.output(), target.output()).in1 - source.output().begin());
        const std::size_t start = same - std::min<std::size_t>(same, 20);
        throw Difference{describeOutput(source.output(), start), describeOutput(target.output(), start)};
    }
    if (expected.ending != Ending::Returned && expected.ending != Ending::Unwound)
        return;
    script.observer->compareEnds();
    for (const auto& [before, after] : llvm::zip(expected.result.value, actual.result.value))
        if (before.isExact())
            script.observer->compareReachable(before, after, [](const Message& state) { return Message::tr("%1 behind the returned pointer").arg(state); });
}

class TrialRunner {
public:
    TrialRunner(const Subject& subject, World& world, std::uint64_t stepLimit, Trial& trial)
        : m_subject(subject), m_world(world), m_stepLimit(stepLimit), m_trial(trial) {}

    Finding run() {
        const llvm::Function& function = m_subject.source;
        if (function.nullPointerIsDefined())
            m_world.mapAddressZero();
        for (const llvm::Argument& parameter : function.args()) {
            const auto attributes = withImplied(function.getAttributes().getParamAttrs(parameter.getArgNo()),
                                                function.getDataLayout());
            const Shape& shape = m_subject.sourceProgram.shapes().of(parameter.getType());
            m_arguments.push_back(
                m_world.draw(parameter.getArgNo(), shape, attributes, [&] { return nameOf(parameter); }));
        }
        Choices choices(Role::Source, m_world.seed());
        for (; m_trial.sourceRuns <= maxSourceRuns && m_trial.work < 16 * m_stepLimit; ++m_trial.sourceRuns) {
            Choices targetChoices(Role::Target, m_world.seed());
            try {
                if (m_world.allowsUndef() && m_world.seed() % 3 != 1)
                    targetChoices.spreadUndef();
                if (const std::optional<Finding> finding = runOnce(choices, targetChoices))
                    return *finding;
            } catch (Difference& difference) {
                for (const Choices* side : {&choices, &targetChoices})
                    if (!side->guessed().empty())
                        unsupported(side->guessed());
                if (m_trial.sourceRuns == 1)
                    m_trial.difference = std::move(difference);
            }
            if (!choices.advance())
                return Finding::Differs;
        }
        return Finding::Unclear;
    }

private:
    /// Empty if the source's choices explain nothing.
    std::optional<Finding> runOnce(Choices& sourceChoices, Choices& targetChoices) {
        Interpreter source(m_subject.sourceProgram, m_world, sourceChoices, m_stepLimit, m_trial.feedback);
        const Outcome expected = source.run(m_subject.source, m_arguments);
        m_trial.sourceSteps = std::max(m_trial.sourceSteps, source.steps());
        m_trial.work += source.steps();
        m_trial.dependsOnSeed |= source.environment().wasCalled() || sourceChoices.dependsOnSeed();
        m_trial.reason = expected.reason;
        if (expected.ending == Ending::Unsupported)
            return Finding::Unsupported;
        Script script = scriptOf(expected, source.environment().events());
        if (!script.complete && sourceChoices.isFarFetched())
            return std::nullopt;
        if (expected.ending == Ending::Unclear)
            return Finding::Unclear;
        if (!script.complete && script.events.empty())
            return expected.ending == Ending::Undefined ? Finding::SourceUndefined : Finding::OutOfSteps;

        const std::uint64_t limit =
            expected.ending == Ending::Diverged ? m_stepLimit : targetStepLimit(source.steps());
        Interpreter target(m_subject.targetProgram, m_world, targetChoices, limit, m_trial.feedback);
        const Observer observer(source.memory(), target.memory());
        script.observer = &observer;
        script.computations = &source.environment().computations();
        target.environment().follow(script);
        const auto account = llvm::make_scope_exit([&] {
            m_trial.work += target.steps();
            m_trial.dependsOnSeed |= targetChoices.dependsOnSeed();
        });
        const Outcome actual = target.run(m_subject.target, m_arguments);
        if (actual.ending == Ending::Unsupported)
            unsupported(actual.reason);
        // Inlining makes a function allocate variables that the source never reaches.
        if (actual.ending == Ending::Unclear || actual.ending == Ending::OutOfRoom)
            return Finding::Unclear;
        // Taking a wide vector apart lane by lane is that slow.
        if (actual.ending == Ending::OutOfSteps && !canRunForever(m_subject.target))
            return Finding::Unclear;
        compareEnds(source, expected, target, actual, script);
        return Finding::Agrees;
    }

    const Subject& m_subject;
    World& m_world;
    std::uint64_t m_stepLimit;
    Trial& m_trial;
    std::vector<Value> m_arguments;
};

} // namespace

Trial runTrial(const Subject& subject, const Generator& generator, const Input& input,
               std::uint64_t stepLimit, bool takesNotes) {
    Trial trial;
    World world(input, &generator, subject.sourceProgram.globals(), takesNotes);
    try {
        trial.finding = TrialRunner(subject, world, stepLimit, trial).run();
    } catch (Halt& halt) {
        trial.finding = halt.ending == Ending::Unsupported ? Finding::Unsupported : Finding::OutOfSteps;
        trial.reason = std::move(halt.reason);
    }
    trial.input = {input.seed, world.drawn(), input.allowsUndef};
    trial.notes = world.notes();
trial.notesUndef = world.notesUndef();
    return trial;
}

} // namespace culprit::helper::refinement
