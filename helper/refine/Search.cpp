#include "helper/refine/Search.h"

#include "interpreter/Describe.h"

#include <unordered_set>

namespace culprit::helper::refinement {

using Finding = Trial::Finding;

namespace {

constexpr std::uint64_t workPerTrial = 24;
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

class Search {
public:
    Search(const Subject& subject, Effort effort)
        : m_subject(subject), m_generator({&subject.source, &subject.target}), m_effort(effort),
          m_stepLimit(std::clamp<std::uint64_t>(effort.work / 16, 1000, 20'000)),
          m_stepsOfFewRounds(100 + 12 * std::uint64_t{subject.source.getInstructionCount()}) {}

    Verdict run(const Lead* lead) {
        if (lead) {
            m_stepLimit = std::max(m_stepLimit, std::min(2 * lead->steps, m_effort.patience));
            attempt(lead->input);
            if (!m_parents.empty())
                m_lead = m_parents.front();
        }
        for (std::uint64_t seed = 0; isOpen(); ++seed) {
            attempt({.seed = seed, .allowsUndef = m_effort.triesUndef});
            constexpr std::uint64_t warmUp = 8;
            if (seed == warmUp)
                enumerate();
            if (m_lead && isOpen())
                attempt(mutate(*m_lead));
            if (seed >= warmUp && isOpen())
                attempt(mutate(chooseParent()));
        }
        return m_found ? Verdict{.counterexample = explain()} : Verdict{.undecided = doubt()};
    }

private:
    [[nodiscard]] bool isOpen() const {
        constexpr unsigned maxUnsupported = 16;
        if (m_found || m_exhausted || m_unsupportedCount > maxUnsupported + m_trials * 3 / 4)
            return false;
        // Only long runs are worth all the patience; undefined ones are cheap to try.
        const std::uint64_t budget = m_agreed   ? m_effort.work
                                     : m_ranOut ? m_effort.patience
                                                : std::min(4 * m_effort.work, m_effort.patience);
        return m_work < budget;
    }

    /// Enough for a few rounds of each loop, which is where most differences show.
    [[nodiscard]] std::uint64_t briefLimit() const {
        return std::min(m_stepLimit, 2 * m_fewestSteps + m_stepsOfFewRounds);
    }

    void attempt(const Input& input) {
        // Many inputs ask for endless loops, and would take the whole budget.
        const bool isBrief = m_agreed && 2 * m_longWork > m_work;
        Trial trial = runTrial(m_subject, m_generator, input, isBrief ? briefLimit() : m_stepLimit);
        if (!isBrief && trial.sourceSteps > briefLimit())
            m_longWork += trial.work;
        const Finding finding = trial.finding;
        m_work += workPerTrial * trial.sourceRuns + trial.work + 2 * trial.input.genes.size() +
                  (finding == Finding::Agrees ? 0 : workPerHalt);
        m_dependsOnSeed |= trial.dependsOnSeed;
        m_mostGenes = std::max(m_mostGenes, trial.input.genes.size());
        // Without inputs, the first few seeds cover all that a seed decides.
        m_exhausted =
            ++m_trials >= 3 && m_mostGenes == 0 && !m_dependsOnSeed && finding != Finding::OutOfSteps;
        remember(trial);
        switch (finding) {
        case Finding::Differs:
            m_found = std::move(trial);
            break;
        case Finding::Agrees:
            m_fewestSteps = m_agreed ? std::min(m_fewestSteps, trial.sourceSteps) : trial.sourceSteps;
            m_agreed = true;
            break;
        case Finding::SourceUndefined:
            m_undefined = trial.reason;
            break;
        case Finding::Unsupported:
            m_unsupported = trial.reason;
            ++m_unsupportedCount;
            break;
        case Finding::OutOfSteps:
            // Either the input asks for a long loop, or every input does.
            if ((++m_ranOut % 3 == 0 || m_mostGenes == 0) && !m_agreed)
                m_stepLimit = std::min(4 * m_stepLimit, m_effort.patience / 2);
            break;
        case Finding::Unclear:
            break;
        }
    }

    void remember(Trial& trial) {
        const bool isUseful = trial.finding == Finding::Agrees;
        if (m_parents.size() < maxParents &&
            m_paths.insert(std::hash<decltype(Feedback::decisions)>()(trial.feedback.decisions) + isUseful)
                .second) {
            if (isUseful)
                m_usefulParents.push_back(m_parents.size());
            m_parents.push_back({trial.input, std::move(trial.feedback.comparisons)});
        }
    }

    /// Tries every combination of values if they are few, or else every combination of boundaries.
    void enumerate() {
        Input input = m_parents.front().input;
        if (enumerate(input, true))
            m_exhausted = !m_dependsOnSeed && !m_ranOut && m_mostGenes == input.genes.size();
        else
            enumerate(input, false);
    }

    bool enumerate(Input& input, bool everyValue) {
        std::vector<std::vector<APInt>> candidates;
        std::uint64_t count = 1;
        for (const Gene& gene : input.genes) {
            const unsigned width = gene.bits.getBitWidth();
            if (gene.isPointer ||
                (everyValue && (width > 16 || count << width > m_effort.work / workPerTrial)))
                return false;
            candidates.push_back(everyValue || width <= 2 ? allValues(width) : Generator::boundaries(gene));
            count *= candidates.back().size() + 1;
            if (count * 2 * workPerTrial > m_effort.work)
                return false;
        }
        for (std::uint64_t index = 0; index < count; ++index) {
            if (!isOpen())
                return false;
            std::uint64_t digits = input.seed = index;
            for (const auto& [gene, values] : llvm::zip(input.genes, candidates)) {
                const std::uint64_t digit = digits % (values.size() + 1);
                gene.poison = gene.undef = false;
                (m_effort.triesUndef ? gene.undef : gene.poison) = digit == values.size();
                gene.bits = values[digit % values.size()];
                digits /= values.size() + 1;
            }
            attempt(input);
        }
        return !input.genes.empty();
    }

    const Parent& chooseParent() {
        return m_usefulParents.empty() || m_dice.oneIn(4) ? m_dice.pick(m_parents)
                                                          : m_parents[m_dice.pick(m_usefulParents)];
    }

    Input mutate(const Parent& parent) {
        Input input = parent.input;
        if (input.genes.empty() || m_dice.oneIn(6))
            input.seed = m_dice.next();
        for (bool again = !input.genes.empty(); again; again = m_dice.oneIn(3)) {
            // Arguments come first, and matter most.
            const std::size_t count = input.genes.size();
            Gene& gene = input.genes[m_dice.below(m_dice.oneIn(2) ? count : std::min<std::size_t>(count, 4))];
            const unsigned kind = m_dice.below(10);
            gene.undef = input.allowsUndef && m_dice.oneIn(4);
            gene.poison = kind == 0;
            if (gene.isPointer)
                gene.bits = m_dice.bits(64);
            else if (kind > 0 && kind < 4 && !gene.format && !parent.comparisons.empty())
                gene.bits = solve(gene.bits, m_dice.pick(parent.comparisons));
            else if (kind > 0)
                gene.bits =
                    kind == 4 ? Generator::small(gene, m_dice) : m_generator.any(gene, input.genes, m_dice);
        }
        return input;
    }

    /// Takes the comparison to its tipping point, if one side is this input plus or xor something.
    APInt solve(const APInt& bits, const std::pair<APInt, APInt>& comparison) {
        const auto& [left, right] = comparison;
        const unsigned width = bits.getBitWidth();
        if (m_dice.oneIn(4))
            return bits ^ (left ^ right).zextOrTrunc(width);
        const APInt distance = (right - left).sextOrTrunc(width);
        const APInt solved = m_dice.oneIn(3) ? bits - distance : bits + distance;
        return m_dice.oneIn(2) ? solved : m_dice.oneIn(2) ? solved + 1 : solved - 1;
    }

    /// Makes each value of the counterexample plain, where it still is one.
    void simplify() {
        std::uint64_t work = 0;
        for (std::size_t index = 0; index < m_found->input.genes.size() && work < m_effort.work; ++index) {
            for (const unsigned plain : {0, 1}) {
                Input input = m_found->input;
                Gene& gene = input.genes[index];
                gene.poison = gene.undef = false;
                if (!gene.isPointer)
                    gene.bits = gene.format ? llvm::APFloat(*gene.format, plain).bitcastToAPInt()
                                            : Scalar::of(gene.bits.getBitWidth(), plain).bits;
                Trial trial = runTrial(m_subject, m_generator, input, m_stepLimit);
                work += trial.work;
                if (trial.finding == Finding::Differs) {
                    m_found = std::move(trial);
                    break;
                }
            }
        }
    }

    Counterexample explain() {
        if (m_effort.simplifies)
            simplify();
        Trial noted = runTrial(m_subject, m_generator, m_found->input, m_stepLimit, true);
std::vector<Message>& notes = noted.notes;
        if (notes.size() > maxNotes) {
            notes.resize(maxNotes);
            notes.push_back(Message::verbatim("..."));
        }
        return {{m_found->input, m_found->sourceSteps}, Message::join(Message::tr("%1, %2"), notes), m_found->difference, noted.notesUndef};
    }

    [[nodiscard]] Message doubt() const {
if (m_agreed && m_unsupportedCount == 0)
return {};
const std::string name = nameOf(m_subject.source);
if (m_unsupportedCount > 0)
return Message::tr("%1 uses %2, which the check does not model").arg(name, m_unsupported);
if (m_ranOut > 0)
return Message::tr("%1 did not finish in time on any input where it is defined").arg(name);
if (!m_undefined.empty())
return Message::tr("%1 has undefined behaviour on every input tried (%2)").arg(name, m_undefined);
return Message::tr("%1 leaves too many choices open to compare").arg(name);
    }

    const Subject& m_subject;
    Generator m_generator;
    Effort m_effort;
    std::uint64_t m_stepLimit;
    std::uint64_t m_stepsOfFewRounds;
    std::uint64_t m_fewestSteps = 0;
    Dice m_dice{0};
    std::uint64_t m_work = 0;
    std::uint64_t m_longWork = 0;
    unsigned m_trials = 0;

    std::vector<Parent> m_parents;
    std::vector<std::size_t> m_usefulParents;
    std::unordered_set<std::size_t> m_paths;
    std::optional<Parent> m_lead;
    std::size_t m_mostGenes = 0;
    bool m_dependsOnSeed = false;
    bool m_exhausted = false;

    std::optional<Trial> m_found;
    bool m_agreed = false;
    unsigned m_ranOut = 0;
    unsigned m_unsupportedCount = 0;
    Message m_unsupported;
    Message m_undefined;
};

} // namespace

Verdict search(const Subject& subject, Effort effort, const Lead* lead) {
    return Search(subject, effort).run(lead);
}

} // namespace culprit::helper::refinement
