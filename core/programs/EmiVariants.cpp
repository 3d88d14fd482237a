#include "core/programs/EmiVariants.h"

#include "core/ir/Audit.h"
#include "core/ir/Edits.h"

namespace culprit {

EmiVariants::EmiVariants(const RunnableProgram& original, IrHelper& helper)
    : m_ir(original.ir), m_unexecuted(culprit::unexecutedBlocks(m_ir, original.reference, helper)) {}

std::optional<QByteArray> EmiVariants::make(std::uint64_t seed, IrHelper& helper) const try {
    const QByteArray pruned =
        m_unexecuted.empty() ? QByteArray() : pruneBlocks(m_ir, m_unexecuted, seed, helper);
    return pruned.isEmpty() ? std::nullopt : std::optional(pruned);
} catch (const HelperError&) {
    return std::nullopt;
}

} // namespace culprit
