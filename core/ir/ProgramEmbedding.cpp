#include "core/ir/ProgramEmbedding.h"

#include "core/ir/IrHelper.h"
#include "core/support/Json.h"

namespace culprit {

std::optional<Embedding> embedProgram(const QByteArray& ir, IrHelper& helper) try {
    const Embedding embedding =
        vectorOf(helper.call("embed", {{"ir", QString::fromUtf8(ir)}}).value("vector"),
                 [](const QJsonValue& number) { return static_cast<float>(number.toDouble()); });
    return embedding.empty() ? std::nullopt : std::optional(embedding);
} catch (const HelperError&) {
    return std::nullopt;
}

} // namespace culprit
