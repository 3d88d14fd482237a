#include "core/programs/EmiVariants.h"

#include "core/ir/IrHelper.h"

namespace culprit {

EmiVariants::EmiVariants(const RunnableProgram& original, IrHelper& helper) : m_ir(original.ir) {
    const QJsonObject reply =
        helper.call("profile", {{"ir", QString::fromUtf8(m_ir)},
                                 {"cpuMicroseconds", qint64{original.reference.patience().count()}}});
    // A run that went another way says nothing about the original's.
    if (ProgramRun::fromReply(reply).behavesLike(original.reference))
        m_unexecuted = reply["unexecuted"].toArray();
}

std::optional<QByteArray> EmiVariants::make(std::uint64_t seed, IrHelper& helper) const {
    if (m_unexecuted.isEmpty())
        return std::nullopt;
    const QJsonObject reply = helper.call(
        "prune",
        {{"ir", QString::fromUtf8(m_ir)}, {"blocks", m_unexecuted}, {"seed", static_cast<qint64>(seed)}});
    if (!reply.contains("ir"))
        return std::nullopt;
    return reply["ir"].toString().toUtf8();
}

} // namespace culprit
