#pragma once

#include "core/oracle/Oracle.h"

namespace culprit {

/// Judges IR that need not have a `main`, by interpreting each changed function before and after on many
/// inputs. Correct means that no counterexample was found.
class RefineOracle : public Oracle {
public:
    /// With a subject such as "@f", a difference in any other function does not count.
    explicit RefineOracle(QString subject = {}) : m_subject(std::move(subject)) {}

    [[nodiscard]] OracleKind kind() const override { return OracleKind::Refine; }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override;

private:
    QString m_subject;
};

} // namespace culprit
