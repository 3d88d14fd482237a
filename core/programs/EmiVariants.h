#pragma once

#include "core/programs/RunnableProgram.h"

namespace culprit {

/// Programs that are equivalent modulo inputs: they differ from the original only in code that its run never
/// executes. A plain value, which threads may share.
class EmiVariants {
public:
    /// Profiles one run in the sandbox.
    EmiVariants(const RunnableProgram& original, IrHelper& helper);

    [[nodiscard]] qsizetype unexecutedBlocks() const { return std::ssize(m_unexecuted); }

    /// IR with some of that code pruned or changed. Nothing if there is none, or the helper fails on it.
    [[nodiscard]] std::optional<QByteArray> make(std::uint64_t seed, IrHelper& helper) const;

private:
    QByteArray m_ir;
    std::vector<int> m_unexecuted;
};

} // namespace culprit
