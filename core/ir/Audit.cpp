#include "core/ir/Audit.h"

#include "core/support/Json.h"

namespace culprit {
namespace {

ProgramPlace placeFrom(const QJsonValue& json) {
    return {json["file"].toString(), json["line"].toInt(), json["function"].toString(),
            json["instruction"].toString(), json["opcode"].toString()};
}

} // namespace

AuditResult auditIr(const QByteArray& ir, const AuditOrder& order, std::chrono::microseconds cpuLimit,
                    IrHelper& helper) try {
    QJsonObject request{{"ir", QString::fromUtf8(ir)},
                        {"check", order.check},
                        {"way", order.way},
                        {"cpuMicroseconds", qint64{cpuLimit.count()}}};
    if (order.end)
        request["end"] = *order.end;
    const QJsonObject reply = helper.call("audit", request);
    return {.runs = vectorOf(reply["runs"],
                             [](const QJsonValue& run) { return ProgramRun::fromReply(run.toObject()); }),
            .sites = reply["sites"].toInt(),
            .accuses = reply["accuses"].toBool(),
            .events = reply["events"].toInteger(),
            .accused = placeFrom(reply["accused"]),
            .last = placeFrom(reply["last"]),
            .reached = reply["reached"].toDouble(1)};
} catch (const HelperError& error) {
    return {.runs = {{.obstacle = error.message()}}};
}

RestrainedProgram restrainIr(const QByteArray& ir, const QString& restraint, IrHelper& helper,
                             std::optional<int> end) try {
    QJsonObject request{{"ir", QString::fromUtf8(ir)}, {"restraint", restraint}};
    if (end)
        request["end"] = *end;
    const QJsonObject reply = helper.call("restrain", request);
    return {reply["ir"].toString().toUtf8(), reply["sites"].toInt(), placeFrom(reply["last"])};
} catch (const HelperError& error) {
    return {.obstacle = error.message()};
}

std::vector<int> unexecutedBlocks(const QByteArray& ir, const ProgramRun& reference, IrHelper& helper) try {
    const QJsonObject reply =
        helper.call("profile", {{"ir", QString::fromUtf8(ir)},
                                {"cpuMicroseconds", qint64{reference.patience().count()}}});
    if (!ProgramRun::fromReply(reply).behavesLike(reference))
        return {};
    return vectorOf(reply["unexecuted"], [](const QJsonValue& number) { return number.toInt(); });
} catch (const HelperError&) {
    return {};
}

} // namespace culprit
