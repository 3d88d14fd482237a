#include "helper/refine/CounterexampleSearch.h"

#include "interpreter/Describe.h"

#include <unordered_set>

namespace culprit::helper::refinement {

using Finding = InputComparison::Finding;

namespace {

constexpr std::uint64_t workPerInput = 24;
constexpr std::uint64_t workPerHalt = 40;
constexpr std::size_t maxParents = 256;
constexpr std::size_t maxNotes = 12;

/// An input that took a new path, kept to breed from.
struct Parent {
    Input input;
    decltype(Feedback::comparisons) comparisons;
};

std::vector<APInt> allValues(unsigned width) {
    std::vector<APInt> values;
    for (std::uint64_t value = 0; value >> width == 0; ++value)
        values.emplace_back(width, value);
    return values;
}

class CounterexampleSearch {
public:
    CounterexampleSearch(const ComparedFunctions& functions, SearchBudget budget)
        : m_functions(functions), m_generator({&functions.source, &functions.target}), m_budget(budget),
          m_stepLimit(std::clamp<std::uint64_t>(budget.work / 16, 1000, 20'000)),
          m_stepsOfFewRounds(100 + 12 * std::uint64_t{functions.source.getInstructionCount()}) {}

    CheckResult run(const FailingInput* failing) {
        if (failing) {
            m_stepLimit = std::max(m_stepLimit, std::min(2 * failing->steps, m_budget.patience));
            attempt(failing->input);
            if (!m_parents.empty())
                m_hinted = m_parents.front();
        }
        for (std::uint64_t seed = 0; isOpen(); ++seed) {
            attempt({.seed = seed, .allowsUndef = m_budget.triesUndef});
            constexpr std::uint64_t warmUp = 8;
            if (seed == warmUp)
                enumerate();
            if (m_hinted && isOpen())
                attempt(mutate(*m_hinted));
            if (seed >= warmUp && isOpen())
                attempt(mutate(chooseParent()));
        }
        return m_found ? CheckResult{.counterexample = explain()} : CheckResult{.undecided = doubt()};
    }

private:
    [[nodiscard]] bool isOpen() const {
        constexpr unsigned maxUnsupported = 16;
        if (m_found || m_exhausted || m_unsupportedCount > maxUnsupported + m_inputsTried * 3 / 4)
            return false;
        // Only long runs are worth all the patience; undefined ones are cheap to try.
        const std::uint64_t budget = m_agreed   ? m_budget.work
                                     : m_ranOut ? m_budget.patience
                                                : std::min(4 * m_budget.work, m_budget.patience);
        return m_work < budget;
    }

    /// Enough for a few rounds of each loop, which is where most differences show.
    [[nodiscard]] std::uint64_t briefLimit() const {
        return std::min(m_stepLimit, 2 * m_fewestSteps + m_stepsOfFewRounds);
    }

    void attempt(const Input& input) {
        // Many inputs ask for endless loops, and would take the whole budget.
        const bool isBrief = m_agreed && 2 * m_longWork > m_work;
        InputComparison comparison =
            compareOnInput(m_functions, m_generator, input, isBrief ? briefLimit() : m_stepLimit);
        if (!isBrief && comparison.sourceSteps > briefLimit())
            m_longWork += comparison.work;
        const Finding finding = comparison.finding;
        m_work += workPerInput * comparison.sourceRuns + comparison.work +
                  2 * comparison.input.scalars.size() + (finding == Finding::Agrees ? 0 : workPerHalt);
        m_dependsOnSeed |= comparison.dependsOnSeed;
        m_mostScalars = std::max(m_mostScalars, comparison.input.scalars.size());
        // Without inputs, the first few seeds cover all that a seed decides.
        m_exhausted =
            ++m_inputsTried >= 3 && m_mostScalars == 0 && !m_dependsOnSeed && finding != Finding::OutOfSteps;
        remember(comparison);
        switch (finding) {
        case Finding::Differs:
            m_found = std::move(comparison);
            break;
        case Finding::Agrees:
            m_fewestSteps =
                m_agreed ? std::min(m_fewestSteps, comparison.sourceSteps) : comparison.sourceSteps;
            m_agreed = true;
            break;
        case Finding::SourceUndefined:
            m_undefined = comparison.reason;
            break;
        case Finding::Unsupported:
            m_unsupported = comparison.reason;
            ++m_unsupportedCount;
            break;
        case Finding::OutOfSteps:
            // Either the input asks for a long loop, or every input does.
            if ((++m_ranOut % 3 == 0 || m_mostScalars == 0) && !m_agreed)
                m_stepLimit = std::min(4 * m_stepLimit, m_budget.patience / 2);
            break;
        case Finding::Unclear:
            break;
        }
    }

    void remember(InputComparison& comparison) {
        const bool isUseful = comparison.finding == Finding::Agrees;
        if (m_parents.size() < maxParents &&
            m_paths
                .insert(std::hash<decltype(Feedback::decisions)>()(comparison.feedback.decisions) + isUseful)
                .second) {
            if (isUseful)
                m_usefulParents.push_back(m_parents.size());
            m_parents.push_back({comparison.input, std::move(comparison.feedback.comparisons)});
        }
    }

    /// Tries every combination of values if they are few, or else every combination of boundaries.
    void enumerate() {
        Input input = m_parents.front().input;
        if (enumerate(input, true))
            m_exhausted = !m_dependsOnSeed && !m_ranOut && m_mostScalars == input.scalars.size();
        else
            enumerate(input, false);
    }

    bool enumerate(Input& input, bool everyValue) {
        std::vector<std::vector<APInt>> candidates;
        std::uint64_t count = 1;
        for (const InputScalar& scalar : input.scalars) {
            const unsigned width = scalar.bits.getBitWidth();
            if (scalar.isPointer ||
                (everyValue && (width > 16 || count << width > m_budget.work / workPerInput)))
                return false;
            candidates.push_back(everyValue || width <= 2 ? allValues(width)
                                                          : NumberGenerator::boundaries(scalar));
            count *= candidates.back().size() + 1;
            if (count * 2 * workPerInput > m_budget.work)
                return false;
        }
        for (std::uint64_t index = 0; index < count; ++index) {
            if (!isOpen())
                return false;
            std::uint64_t digits = input.seed = index;
            for (const auto& [scalar, values] : zip(input.scalars, candidates)) {
                const std::uint64_t digit = digits % (values.size() + 1);
                scalar.poison = scalar.undef = false;
                (m_budget.triesUndef ? scalar.undef : scalar.poison) = digit == values.size();
                scalar.bits = values[digit % values.size()];
                digits /= values.size() + 1;
            }
            attempt(input);
        }
        return !input.scalars.empty();
    }

    const Parent& chooseParent() {
        return m_usefulParents.empty() || m_random.oneIn(4) ? m_random.pick(m_parents)
                                                            : m_parents[m_random.pick(m_usefulParents)];
    }

    Input mutate(const Parent& parent) {
        Input input = parent.input;
        if (input.scalars.empty() || m_random.oneIn(6))
            input.seed = m_random.next();
        for (bool again = !input.scalars.empty(); again; again = m_random.oneIn(3)) {
            // Arguments come first, and matter most.
            const std::size_t count = input.scalars.size();
            InputScalar& scalar =
                input.scalars[m_random.below(m_random.oneIn(2) ? count : std::min<std::size_t>(count, 4))];
            const unsigned kind = m_random.below(10);
            scalar.undef = input.allowsUndef && m_random.oneIn(4);
            scalar.poison = kind == 0;
            if (scalar.isPointer)
                scalar.bits = m_random.bits(64);
            else if (kind > 0 && kind < 4 && !scalar.format && !parent.comparisons.empty())
                scalar.bits = solve(scalar.bits, m_random.pick(parent.comparisons));
            else if (kind > 0)
                scalar.bits = kind == 4 ? NumberGenerator::small(scalar, m_random)
                                        : m_generator.any(scalar, input.scalars, m_random);
        }
        return input;
    }

    /// Takes the comparison to its tipping point, if one side is this input plus or xor something.
    APInt solve(const APInt& bits, const std::pair<APInt, APInt>& comparison) {
        const auto& [left, right] = comparison;
        const unsigned width = bits.getBitWidth();
        if (m_random.oneIn(4))
            return bits ^ (left ^ right).zextOrTrunc(width);
        const APInt distance = (right - left).sextOrTrunc(width);
        const APInt solved = m_random.oneIn(3) ? bits - distance : bits + distance;
        return m_random.oneIn(2) ? solved : m_random.oneIn(2) ? solved + 1 : solved - 1;
    }

    /// Makes each value of the counterexample plain, where it still is one.
    void simplify() {
        std::uint64_t work = 0;
        for (std::size_t index = 0; index < m_found->input.scalars.size() && work < m_budget.work; ++index) {
            for (const unsigned plain : {0, 1}) {
                Input input = m_found->input;
                InputScalar& scalar = input.scalars[index];
                scalar.poison = scalar.undef = false;
                if (!scalar.isPointer)
                    scalar.bits = scalar.format ? APFloat(*scalar.format, plain).bitcastToAPInt()
                                                : Scalar::of(scalar.bits.getBitWidth(), plain).bits;
                InputComparison comparison = compareOnInput(m_functions, m_generator, input, m_stepLimit);
                work += comparison.work;
                if (comparison.finding == Finding::Differs) {
                    m_found = std::move(comparison);
                    break;
                }
            }
        }
    }

    Counterexample explain() {
        if (m_budget.simplifies)
            simplify();
        InputComparison noted = compareOnInput(m_functions, m_generator, m_found->input, m_stepLimit, true);
        std::vector<Message>& notes = noted.notes;
        if (notes.size() > maxNotes) {
            notes.resize(maxNotes);
            notes.push_back(Message::verbatim("..."));
        }
        return {{m_found->input, m_found->sourceSteps},
                Message::join(Message::tr("%1, %2"), notes),
                m_found->difference,
                noted.notesUndef};
    }

    [[nodiscard]] Message doubt() const {
        if (m_agreed && m_unsupportedCount == 0)
            return {};
        const std::string name = nameOf(m_functions.source);
        if (m_unsupportedCount > 0)
            return Message::tr("%1 uses %2, which the check does not model").arg(name, m_unsupported);
        if (m_ranOut > 0)
            return Message::tr("%1 did not finish in time on any input where it is defined").arg(name);
        if (!m_undefined.empty())
            return Message::tr("%1 has undefined behaviour on every input tried (%2)").arg(name, m_undefined);
        return Message::tr("%1 leaves too many choices open to compare").arg(name);
    }

    const ComparedFunctions& m_functions;
    NumberGenerator m_generator;
    SearchBudget m_budget;
    std::uint64_t m_stepLimit;
    std::uint64_t m_stepsOfFewRounds;
    std::uint64_t m_fewestSteps = 0;
    SeededRandom m_random{0};
    std::uint64_t m_work = 0;
    std::uint64_t m_longWork = 0;
    unsigned m_inputsTried = 0;

    std::vector<Parent> m_parents;
    std::vector<std::size_t> m_usefulParents;
    std::unordered_set<std::size_t> m_paths;
    std::optional<Parent> m_hinted;
    std::size_t m_mostScalars = 0;
    bool m_dependsOnSeed = false;
    bool m_exhausted = false;

    std::optional<InputComparison> m_found;
    bool m_agreed = false;
    unsigned m_ranOut = 0;
    unsigned m_unsupportedCount = 0;
    Message m_unsupported;
    Message m_undefined;
};

} // namespace

CheckResult findCounterexample(const ComparedFunctions& functions, SearchBudget budget,
                               const FailingInput* failing) {
    return CounterexampleSearch(functions, budget).run(failing);
}

} // namespace culprit::helper::refinement
