#pragma once

#include "core/isolate/Scene.h"

#include <span>
#include <unordered_set>

namespace culprit {

/// Everything learnt about the suspects, which are the probes of a scene. Sets and counts go by a probe's
/// index in the scene.
class Evidence {
public:
    struct Counts {
        int runs = 0;
        /// For each probe, how many of those runs executed it.
        std::vector<int> hits;

        void add(const BitSet& covered);
        [[nodiscard]] int skips(std::size_t index) const { return runs - hits[index]; }
    };

    struct PassingRun {
        Origin origin;
        Variant variant;
        BitSet covered;
        std::size_t coveredCount = 0;
    };

    /// The published methods count every run; `auto` counts runs with equal coverage once.
    enum class Repeats { Counted, Ignored };

    Evidence(Scene scene, Repeats repeats);

    /// Returns whether no earlier run had this verdict and coverage.
    bool add(Origin origin, const Variant& variant, RunVerdict verdict, const BitSet& covered);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] std::optional<std::size_t> indexOf(ProbeId probe) const;
    /// The original failing run is not among them.
    [[nodiscard]] const Counts& failing(Origin origin) const {
        return m_failing[static_cast<std::size_t>(origin)];
    }
    [[nodiscard]] const Counts& passing(Origin origin) const {
        return m_passing[static_cast<std::size_t>(origin)];
    }
    /// Those failing programs that go through the scene's rewrite, if it has one.
    [[nodiscard]] const Counts& failingAlike() const { return m_failingAlike; }
    /// Over all origins, and with the original failing run.
    [[nodiscard]] int failingRunCount() const;
    [[nodiscard]] int passingRunCount() const;
    [[nodiscard]] int failingHits(std::size_t index) const;
    [[nodiscard]] int passingHits(std::size_t index) const;
    [[nodiscard]] const std::vector<PassingRun>& passingRuns() const { return m_passingRuns; }
    /// How the run went when this branch outcome was avoided, if that was tried.
    [[nodiscard]] std::optional<RunVerdict> whenAvoided(std::size_t index) const {
        return m_whenAvoided[index];
    }

private:
    Scene m_scene;
    Repeats m_repeats;
    std::array<Counts, originCount> m_failing;
    std::array<Counts, originCount> m_passing;
    Counts m_failingAlike;
    std::vector<PassingRun> m_passingRuns;
    std::vector<std::optional<RunVerdict>> m_whenAvoided;
    std::unordered_set<std::size_t> m_seen;
};

} // namespace culprit
