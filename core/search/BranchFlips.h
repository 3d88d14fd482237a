#pragma once

#include "core/rank/Evidence.h"

namespace culprit {

/// Reruns the failing compilation with one of the compiler's own conditions decided the other way, the most
/// suspicious first. If the failure goes away, it depended on that answer.
class BranchFlips : public WitnessSource {
public:
    BranchFlips(const Evidence& evidence, const ProbeMap& probes) : m_evidence(evidence), m_probes(probes) {}

    std::vector<Variant> propose() override;
    void learn(std::span<const Outcome> /*outcomes*/) override {}

private:
    const Evidence& m_evidence;
    const ProbeMap& m_probes;
};

} // namespace culprit
