#include "core/ir/Edits.h"

#include "core/support/Json.h"

namespace culprit {
namespace {

QString textOf(const QByteArray& ir) {
    return QString::fromUtf8(ir);
}

QByteArray irIn(const QJsonValue& text) {
    return text.toString().toUtf8();
}

} // namespace

QByteArray linkModules(const QByteArrayList& modules, IrHelper& helper) try {
    return irIn(helper.call("link", {{"modules", arrayOf(modules, textOf)}}).value("ir"));
} catch (const HelperError& error) {
    throw HelperError(Message::tr("The files do not make one program: %1.").arg(error.message()));
}

QByteArray extractFunction(const QByteArray& ir, const QString& function, Relatives relatives,
                           IrHelper& helper) {
    const QJsonObject request{{"ir", textOf(ir)},
                              {"function", function},
                              {"callees", relatives != Relatives::None},
                              {"callers", relatives == Relatives::CalleesAndCallers}};
    return irIn(helper.call("extract", request).value("ir"));
}

ShrunkIr shrinkIr(const QByteArray& ir, const ShrinkOrder& order, IrHelper& helper) {
    const QJsonObject reply = helper.call("shrink", {{"ir", textOf(ir)},
                                                     {"kind", order.kind},
                                                     {"first", order.first},
                                                     {"end", order.end},
                                                     {"keepDefined", order.keepDefined},
                                                     {"keepUseOrder", order.keepUseOrder}});
    return {irIn(reply["ir"]), reply["count"].toInteger(), reply["kinds"].toInt()};
}

QByteArrayList scrambleIr(const QByteArrayList& parts, const std::vector<int>& editCounts,
                          const QString& first, int seed, IrHelper& helper) {
    const QJsonObject request{{"parts", arrayOf(parts, textOf)},
                              {"seed", seed},
                              {"first", first},
                              {"edits", arrayOf(editCounts, std::identity())}};
    const std::vector<QByteArray> programs =
        vectorOf(helper.call("scramble", request).value("programs"), irIn);
    return {programs.begin(), programs.end()};
}

QByteArray pruneBlocks(const QByteArray& ir, const std::vector<int>& blocks, std::uint64_t seed,
                       IrHelper& helper) {
    const QJsonObject request{{"ir", textOf(ir)},
                              {"blocks", arrayOf(blocks, std::identity())},
                              {"seed", static_cast<qint64>(seed)}};
    return irIn(helper.call("prune", request).value("ir"));
}

} // namespace culprit
