#include "core/search/SequenceGenes.h"

#include "core/support/Alignment.h"

#include <QStringList>

#include <algorithm>

namespace culprit {
namespace {

QString quoted(const QString& pass) {
    // What `require<aa>` or `print<loops>` does is in its brackets.
    static const QStringList generic{"require", "invalidate", "print", "verify"};
    const QString bareName = withoutParameters(pass);
    return '`' + (generic.contains(bareName) ? pass : bareName) + '`';
}

Message shortList(Messages changes) {
    constexpr qsizetype longest = 4;
    if (const qsizetype count = changes.size(); count > longest) {
        changes.resize(longest - 1);
        changes << Message::tr("%1 more changes").arg(count - changes.size());
    }
    const Message last = changes.takeLast();
    return Message::join(Message::tr("%1 and %2"), {Message::list(changes), last});
}

} // namespace

SequenceGenes::SequenceGenes(Sequence failing, const PassCatalog& catalog) : m_failing(std::move(failing)) {
    for (const Step& step : m_failing)
        m_failingGenome.push_back(geneOf(step));
    for (const Step& step : insertableSteps(":/candidate-passes.txt", catalog))
        m_candidates.push_back(geneOf(step));
}

Gene SequenceGenes::geneOf(Step step) {
    const auto known = std::ranges::find_if(
        m_steps, [&](const Step& other) { return other.name == step.name && other.level == step.level; });
    if (known != m_steps.end())
        return known - m_steps.begin();
    step.joinsNeighbours = true;
    m_steps.push_back(std::move(step));
    return m_steps.size() - 1;
}

QStringList SequenceGenes::names() const {
    QStringList all;
    for (const Step& step : m_steps)
        all += step.name;
    return all;
}

std::vector<int> SequenceGenes::surplus(const Genome& genome) const {
    std::vector<int> counts(m_steps.size());
    for (const Gene gene : genome)
        ++counts[gene];
    for (const Gene gene : m_failingGenome)
        --counts[gene];
    return counts;
}

QString SequenceGenes::pipeline(const Genome& genome) const {
    const auto homes = alignment(genome, m_failingGenome);
    Sequence sequence;
    sequence.reserve(genome.size());
    for (std::size_t index = 0; index < genome.size(); ++index)
        sequence.push_back(homes[index] ? m_failing[*homes[index]] : m_steps[genome[index]]);
    return pipelineText(sequence);
}

std::vector<MarkedPass> SequenceGenes::marks(const Genome& genome) const {
    using enum MarkedPass::Mark;
    const auto homes = alignment(genome, m_failingGenome);
    std::vector<int> extra = surplus(genome);
    std::vector<MarkedPass> passes;
    for (std::size_t index = 0; index < genome.size(); ++index) {
        const Gene gene = genome[index];
        const MarkedPass::Mark mark = homes[index] ? Kept : (extra[gene]-- > 0 ? Inserted : Moved);
        passes.push_back({m_steps[gene].name, mark});
    }
    return passes;
}

Message SequenceGenes::describe(const Genome& genome) const {
    const std::vector<MarkedPass> passes = marks(genome);
    Messages moved;
    Messages inserted;
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const auto& [name, mark] = passes[index];
        if (mark == MarkedPass::Mark::Inserted)
            inserted << Message::tr("%1 inserted").arg(quoted(name));
        else if (mark == MarkedPass::Mark::Moved)
            moved
                << (index == 0
                        ? Message::tr("%1 moved to the front").arg(quoted(name))
                        : Message::tr("%1 moved after %2").arg(quoted(name), quoted(passes[index - 1].name)));
    }
    Messages removed;
    std::vector<int> extra = surplus(genome);
    for (const Gene gene : m_failingGenome)
        if (extra[gene]++ < 0)
            removed << Message::tr("%1 removed").arg(quoted(m_steps[gene].name));
    const Messages changes = removed + moved + inserted;
    return changes.isEmpty() ? Message::tr("with the same passes")
                             : Message::tr("with %1").arg(shortList(changes));
}

} // namespace culprit
