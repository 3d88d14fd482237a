#pragma once

#include "core/support/Message.h"

#include <QStringList>

namespace culprit {

enum class Status {
    Running,
    /// LLVM is shown to be wrong, and there is a ranking.
    Localized,
    /// LLVM is shown to be wrong, with nothing to rank by.
    NoWitnesses,
    /// The whole command was carried out and judged, and nothing was wrong.
    NotReproduced,
    /// The behaviour changes at a known step, which is not shown to be illegal.
    Unconfirmed,
    /// The difference comes from undefined, unspecified or implementation-dependent behaviour.
    ProgramAtFault,
    /// Culprit could not tell.
    Undecided,
};

/// As the JSON spells them.
inline const QStringList statusNames{"running",     "localized",        "no-witnesses", "not-reproduced",
                                     "unconfirmed", "program-at-fault", "undecided"};

/// Why there is no failure to investigate.
struct Dismissal {
    /// NotReproduced, ProgramAtFault or Undecided.
    Status status = Status::Undecided;
    /// Whole sentences for the user. If undecided, they end with the next step.
    Message reason;
};

} // namespace culprit
