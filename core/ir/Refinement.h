#pragma once

#include "core/ir/IrHelper.h"
#include "core/model/Failure.h"

namespace culprit {

struct RefinementOrder {
    QByteArray before;
    QByteArray after;
    /// Of an earlier counterexample, to be tried first.
    QByteArray inputs;
    bool quick = false;
    /// With a name such as "@f", no other function is compared.
    QString only;
};

/// With neither a counterexample nor an obstacle, no input showed a difference.
struct Refinement {
    std::optional<Mismatch> counterexample;
    /// The counterexample's inputs, in a form that only the helper reads.
    QByteArray inputs;
    Message obstacle;
};

/// Interprets each changed function before and after on many inputs.
Refinement refine(const RefinementOrder& order, IrHelper& helper);

} // namespace culprit
