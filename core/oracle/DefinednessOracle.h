#pragma once

#include "core/oracle/Oracle.h"

namespace culprit {

/// Runs a program natively, and calls it wrong if only the optimized one divides by zero or uses an integer
/// that is poison. It sees less than the refinement check, but gets past any library call.
class DefinednessOracle : public Oracle {
public:
    [[nodiscard]] OracleKind kind() const override { return OracleKind::Run; }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override;
};

} // namespace culprit
