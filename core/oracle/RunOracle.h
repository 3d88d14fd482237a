#pragma once

#include "core/oracle/Oracle.h"

#include <memory>

namespace culprit {

/// Runs a program before and after optimization, in a sandbox, and compares output and exit status.
class RunOracle : public Oracle {
public:
    RunOracle();
    ~RunOracle() override;

    [[nodiscard]] Judgement judge(const Comparison& comparison, IrService& service,
                                  const std::stop_token& stop) const override;

private:
    class Runs;
    std::unique_ptr<Runs> m_runs;
};

} // namespace culprit
