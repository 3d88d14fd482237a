#pragma once

#include "core/audit/ProgramAudit.h"

namespace culprit {

struct Soundness {
    /// Sentences on the undefined behaviour that the unoptimized program's run has, if it has any.
    std::optional<Message> fault;
    /// Its run was no fair trial: it wanted input and did little or went wrong without, or it aborted.
    bool endsEarly = false;
    bool runsMostCode = true;
};

/// For a program that ends, if only by a signal.
Soundness checkSoundness(ProgramAudit& audit);

} // namespace culprit
