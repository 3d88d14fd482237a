#pragma once

#include "core/isolate/Attempt.h"
#include "core/report/Candidate.h"
#include "core/report/Changes.h"

namespace culprit {

/// What came of a candidate.
struct CandidateResult {
    Attempt attempt;
    Changes changes;
    QStringList dropped;
    /// It has another target, standard or language than the candidate asked for.
    bool hasStrayed = false;
};

/// Fits the candidate to this LLVM and runs it. Throws InputError if it cannot run, or would read the user's
/// files.
CandidateResult tryCandidate(const Candidate& candidate, const Request& request, Worker& worker);

} // namespace culprit
