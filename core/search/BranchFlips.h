#pragma once

#include "core/rank/Scoring.h"
#include "core/search/WitnessSource.h"

namespace culprit {

/// Reruns the failing compilation with one of the compiler's own conditions decided the other way, the most
/// suspicious first. If the failure goes away, it depended on that answer.
class BranchFlips : public WitnessSource {
public:
    BranchFlips(const Evidence& evidence, const ProbeMap& probes,
                std::function<const Scores&()> currentScores)
        : m_evidence(evidence), m_probes(probes), m_currentScores(std::move(currentScores)) {}

    std::vector<Variant> propose() override;
    void learn(std::span<const RunFeedback> /*outcomes*/) override {}

private:
    const Evidence& m_evidence;
    const ProbeMap& m_probes;
    std::function<const Scores&()> m_currentScores;
};

} // namespace culprit
