#pragma once

#include "core/report/CandidateResult.h"

namespace culprit {

/// Holds what came of each candidate against what the report claims, and picks the answer.
class Tally {
public:
    /// `titleLine` is counted from 1, or is 0.
    Tally(Claim claim, int titleLine, QString llvmVersion)
        : m_claim(std::move(claim)), m_titleLine(titleLine), m_llvmVersion(std::move(llvmVersion)) {}

    void add(const Candidate& candidate, CandidateResult result);
    void addError(const Candidate& candidate, const Message& message);
    /// Some candidate was not tried because there are too many.
    void skip(const Candidate& candidate);

    /// The reported failure has been seen, so that no further candidate could do better.
    [[nodiscard]] bool isSettled() const;
    /// Throws InputError if no candidate ran and nothing can be said without one.
    [[nodiscard]] Attempt answer() const;

private:
    struct Entry {
        Candidate candidate;
        CandidateResult result;
    };

    /// What a mere guess or a part of the program does says less than why the report's own command cannot
    /// run.
    static bool standsForOwnCommand(const Entry& entry);
    [[nodiscard]] Dismissal dismissal(const Entry& entry) const;
    [[nodiscard]] Dismissal withoutAnyRun() const;
    /// For a run that was judged and showed nothing wrong.
    [[nodiscard]] Dismissal explainAbsence(const Entry& entry) const;

    Claim m_claim;
    int m_titleLine;
    QString m_llvmVersion;
    int m_count = 0;
    /// The best of each kind. A stray failure is one that a guess found and the report does not describe.
    std::optional<Entry> m_fitting;
    std::optional<Entry> m_differing;
    std::optional<Entry> m_stray;
    std::optional<Entry> m_passing;
    /// The likeliest candidate that could not run, and why.
    std::optional<Candidate> m_refused;
    Message m_refusal;
    bool m_missedOwnCommand = false;
};

/// For a claim that is no crash, hang or wrong code: sentences on what it is and what to do next. Else empty.
Message adviceFor(const Claim& claim);

} // namespace culprit
