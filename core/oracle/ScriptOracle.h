#pragma once

#include "core/ir/IrCache.h"
#include "core/oracle/Oracle.h"

#include <chrono>

namespace culprit {

/// Asks the user's script, called as `PATH BEFORE.ll AFTER.ll`. It exits with 0 if the bug is present.
class ScriptOracle : public Oracle {
public:
    /// Throws InputError if the script is missing or not executable.
    explicit ScriptOracle(const QString& path, std::chrono::milliseconds timeLimit = std::chrono::minutes(1));

    [[nodiscard]] OracleKind kind() const override { return OracleKind::Script; }
    [[nodiscard]] Judgement judge(const Comparison& comparison, IrHelper& helper,
                                  const std::stop_token& stop) const override;

private:
    [[nodiscard]] Judgement ask(const Comparison& comparison, const std::stop_token& stop) const;

    QString m_path;
    std::chrono::milliseconds m_timeLimit;
    mutable IrCache<Judgement> m_judgements;
};

} // namespace culprit
