#pragma once

#include "core/oracle/Oracle.h"

namespace culprit {

/// Judges IR that need not have a `main`, by interpreting each changed function before and after on many
/// inputs. Correct means that no counterexample was found.
class RefineOracle : public Oracle {
public:
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrService& service,
                                  const std::stop_token& stop) const override;
};

} // namespace culprit
