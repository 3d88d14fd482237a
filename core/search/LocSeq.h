#pragma once

#include "core/model/LocSeqOptions.h"
#include "core/search/SequenceBreeder.h"
#include "core/search/WitnessSource.h"

#include <QElapsedTimer>
#include <QHash>

namespace culprit {

/// The constrained genetic search for sequences that hold every pass of the failing one, yet pass.
class LocSeq : public WitnessSource {
public:
    LocSeq(Sequence failing, const PassCatalog& catalog, std::uint64_t seed, LocSeqOptions options = {});
    LocSeq(const LocSeq&) = delete;
    LocSeq& operator=(const LocSeq&) = delete;

    /// The next generation's sequences that have not been run yet.
    std::vector<Variant> propose() override;
    void learn(std::span<const RunFeedback> outcomes) override;

    [[nodiscard]] SequenceProgress progress() const { return m_progress; }

private:
    struct Contender : Individual {
        QString pipeline;

        [[nodiscard]] bool fitterThan(const Contender& other) const;
    };

    [[nodiscard]] bool exhausted() const;
    [[nodiscard]] int generation() const { return static_cast<int>(m_progress.history.size()); }
    std::vector<Contender> randomGeneration();
    std::vector<Contender> bredGeneration();
    Contender mutated(Individual individual);
    Individual tournamentWinner();
    void recordPassing(const Contender& contender);
    void endGeneration();

    LocSeqOptions m_options;
    Random m_random;
    SequenceGenes m_genes;
    SequenceBreeder m_breeder{m_genes, m_random};
    /// Fittest first once the generation has ended.
    std::vector<Contender> m_population;
    /// The members of the population that the last proposal was made of.
    std::vector<std::size_t> m_proposed;
    /// Of every pipeline proposed so far, and the failing one.
    QHash<QString, std::pair<RunVerdict, Overlap>> m_results;
    int m_lastGain = 0;
    int m_lastNovelty = 0;
    QElapsedTimer m_clock;
    SequenceProgress m_progress;
};

} // namespace culprit
