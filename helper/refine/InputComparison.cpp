#include "helper/refine/InputComparison.h"

#include "interpreter/Describe.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Analysis/CFG.h>

namespace culprit::helper::refinement {

using Finding = InputComparison::Finding;

namespace {

/// How many sequences of the source's choices are tried before an input is given up.
constexpr unsigned maxSourceRuns = 256;

bool canRunForever(const Function& function) {
    SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> backEdges;
    FindFunctionBackedges(function, backEdges);
    return !backEdges.empty() || any_of(instructions(function), [](const Instruction& instruction) {
        return isa<CallBase>(instruction) && !intrinsicOf(instruction);
    });
}

/// No optimization makes a function this much slower, so a target that needs more is taken not to finish.
std::uint64_t targetStepLimit(std::uint64_t sourceSteps) {
    return 30 * sourceSteps + 30'000;
}

Message describeEnd(const RunEnd& end, Interpreter& run) {
    switch (end.ending) {
    case Ending::Returned:
        return end.result.value.empty()
                   ? Message::tr("returns")
                   : Message::tr("returns %1")
                         .arg(describe(end.result.value, *end.result.shape, run.memory()));
    case Ending::Exited:
        return Message::tr("ends in a call that does not return");
    case Ending::Unwound:
        return Message::tr("throws an exception");
    case Ending::Diverged:
        return Message::tr("loops forever");
    case Ending::OutOfSteps:
        return Message::tr("is still running after %1 steps").arg(run.steps());
    default:
        return Message::tr("has undefined behaviour: %1").arg(end.reason);
    }
}

Message describeOutput(StringRef output, std::size_t start) {
    std::string text;
    raw_string_ostream(text).write_escaped(output.substr(start, 60));
    return Message::tr("prints \"%1\"").arg(text);
}

/// A source that goes wrong still has to get to its last call that might not have returned.
ExpectedEvents eventsToRepeat(const RunEnd& end, ArrayRef<Event> events) {
    if (!is_contained({Ending::Undefined, Ending::OutOfSteps, Ending::OutOfRoom}, end.ending))
        return {.events = events, .returns = end.ending == Ending::Returned};
    while (!events.empty() && !events.back().allowed.has(AllowedEffects::Stays))
        events = events.drop_back();
    return {.events = events, .complete = false};
}

void compareEnds(Interpreter& source, const RunEnd& expected, Interpreter& target, const RunEnd& actual,
                 const ExpectedEvents& toRepeat) {
    if (const Event* missing = target.externalCalls().missingEvent())
        throw differenceAt(*missing, source.memory(), describeEnd(actual, target));
    if (!toRepeat.complete)
        return;
    const bool bothRunOn = expected.ending == Ending::Diverged && actual.ending == Ending::OutOfSteps;
    if ((expected.ending != actual.ending && !bothRunOn) ||
        !toRepeat.comparer->refines(expected.result, actual.result))
        throw Difference{describeEnd(expected, source), describeEnd(actual, target),
                         hasUndef(expected.result.value)};
    if (source.output() != target.output()) {
        const auto same = static_cast<std::size_t>(
            std::ranges::mismatch(source.output(), target.output()).in1 - source.output().begin());
        const std::size_t start = same - std::min<std::size_t>(same, 20);
        throw Difference{describeOutput(source.output(), start), describeOutput(target.output(), start)};
    }
    if (expected.ending != Ending::Returned && expected.ending != Ending::Unwound)
        return;
    toRepeat.comparer->compareEnds();
    for (const auto& [before, after] : zip(expected.result.value, actual.result.value))
        if (before.isExact())
            toRepeat.comparer->compareReachable(before, after, [](const Message& state) {
                return Message::tr("%1 behind the returned pointer").arg(state);
            });
}

class InputComparer {
public:
    InputComparer(const ComparedFunctions& functions, ExternalState& external, std::uint64_t stepLimit,
                  InputComparison& comparison)
        : m_functions(functions), m_external(external), m_stepLimit(stepLimit), m_comparison(comparison) {}

    Finding run() {
        const Function& function = m_functions.source;
        if (function.nullPointerIsDefined())
            m_external.mapAddressZero();
        for (const Argument& parameter : function.args()) {
            const auto attributes = withImplied(function.getAttributes().getParamAttrs(parameter.getArgNo()),
                                                function.getDataLayout());
            const Shape& shape = m_functions.sourceModule.shapes().of(parameter.getType());
            m_arguments.push_back(m_external.draw(parameter.getArgNo(), shape, attributes,
                                                  [&] { return Message::verbatim(nameOf(parameter)); }));
        }
        Choices choices(Role::Source, m_external.seed());
        for (; m_comparison.sourceRuns <= maxSourceRuns && m_comparison.work < 16 * m_stepLimit;
             ++m_comparison.sourceRuns) {
            Choices targetChoices(Role::Target, m_external.seed());
            try {
                if (m_external.allowsUndef() && m_external.seed() % 3 != 1)
                    targetChoices.spreadUndef();
                if (const std::optional<Finding> finding = runOnce(choices, targetChoices))
                    return *finding;
            } catch (Difference& difference) {
                for (const Choices* side : {&choices, &targetChoices})
                    if (!side->guessed().empty())
                        unsupported(side->guessed());
                if (m_comparison.sourceRuns == 1)
                    m_comparison.difference = std::move(difference);
            }
            if (!choices.advance())
                return Finding::Differs;
        }
        return Finding::Unclear;
    }

private:
    /// Empty if the source's choices explain nothing.
    std::optional<Finding> runOnce(Choices& sourceChoices, Choices& targetChoices) {
        Interpreter source(m_functions.sourceModule, m_external, sourceChoices, m_stepLimit,
                           m_comparison.feedback);
        const RunEnd expected = source.run(m_functions.source, m_arguments);
        m_comparison.sourceSteps = std::max(m_comparison.sourceSteps, source.steps());
        m_comparison.work += source.steps();
        m_comparison.dependsOnSeed |= source.externalCalls().wasCalled() || sourceChoices.dependsOnSeed();
        m_comparison.reason = expected.reason;
        if (expected.ending == Ending::Unsupported)
            return Finding::Unsupported;
        ExpectedEvents toRepeat = eventsToRepeat(expected, source.externalCalls().events());
        if (!toRepeat.complete && sourceChoices.isFarFetched())
            return std::nullopt;
        if (expected.ending == Ending::Unclear)
            return Finding::Unclear;
        if (!toRepeat.complete && toRepeat.events.empty())
            return expected.ending == Ending::Undefined ? Finding::SourceUndefined : Finding::OutOfSteps;

        const std::uint64_t limit =
            expected.ending == Ending::Diverged ? m_stepLimit : targetStepLimit(source.steps());
        Interpreter target(m_functions.targetModule, m_external, targetChoices, limit, m_comparison.feedback);
        const StateComparer comparer(source.memory(), target.memory());
        toRepeat.comparer = &comparer;
        toRepeat.pureCalls = &source.externalCalls().pureCalls();
        target.externalCalls().follow(toRepeat);
        const auto account = make_scope_exit([&] {
            m_comparison.work += target.steps();
            m_comparison.dependsOnSeed |= targetChoices.dependsOnSeed();
        });
        const RunEnd actual = target.run(m_functions.target, m_arguments);
        if (actual.ending == Ending::Unsupported)
            unsupported(actual.reason);
        // Inlining makes a function allocate variables that the source never reaches.
        if (actual.ending == Ending::Unclear || actual.ending == Ending::OutOfRoom)
            return Finding::Unclear;
        // Taking a wide vector apart lane by lane is that slow.
        if (actual.ending == Ending::OutOfSteps && !canRunForever(m_functions.target))
            return Finding::Unclear;
        compareEnds(source, expected, target, actual, toRepeat);
        return Finding::Agrees;
    }

    const ComparedFunctions& m_functions;
    ExternalState& m_external;
    std::uint64_t m_stepLimit;
    InputComparison& m_comparison;
    std::vector<Value> m_arguments;
};

} // namespace

InputComparison compareOnInput(const ComparedFunctions& functions, const NumberGenerator& generator,
                               const Input& input, std::uint64_t stepLimit, bool takesNotes) {
    InputComparison comparison;
    ExternalState external(input, &generator, functions.sourceModule.globals(), takesNotes);
    try {
        comparison.finding = InputComparer(functions, external, stepLimit, comparison).run();
    } catch (Halt& halt) {
        comparison.finding = halt.ending == Ending::Unsupported ? Finding::Unsupported : Finding::OutOfSteps;
        comparison.reason = std::move(halt.reason);
    }
    comparison.input = {input.seed, external.drawn(), input.allowsUndef};
    comparison.notes = external.notes();
    comparison.notesUndef = external.notesUndef();
    return comparison;
}

} // namespace culprit::helper::refinement
