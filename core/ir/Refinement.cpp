#include "core/ir/Refinement.h"

#include "core/support/Json.h"
#include "core/support/MessageJson.h"

namespace culprit {

Refinement refine(const RefinementOrder& order, IrHelper& helper) try {
    QJsonObject request{{"before", QString::fromUtf8(order.before)},
                        {"after", QString::fromUtf8(order.after)},
                        {"quick", order.quick}};
    if (!order.inputs.isEmpty())
        request["hint"] = parseObject(order.inputs);
    if (!order.only.isEmpty())
        request["only"] = order.only;
    const QJsonObject reply = helper.call("refine", request);
    const auto message = [&](const char* key) { return messageFromJson(reply[key]); };
    if (reply["verdict"] != "wrong")
        return {.obstacle = message("reason")};
    return {Mismatch{reply["subject"].toString(), message("inputs"), message("expected"), message("actual"),
                     reply["usesUndef"].toBool()},
            compactJson(reply["hint"].toObject())};
} catch (const HelperError& error) {
    return {.obstacle = error.message()};
}

} // namespace culprit
