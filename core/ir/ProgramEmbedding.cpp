#include "core/ir/ProgramEmbedding.h"

#include "core/ir/IrHelper.h"

#include <QJsonArray>

namespace culprit {

std::optional<Embedding> embedProgram(const QByteArray& ir, IrHelper& helper) try {
    const QJsonArray numbers =
        helper.call("embed", {{"ir", QString::fromUtf8(ir)}}).value("vector").toArray();
    if (numbers.isEmpty())
        return std::nullopt;
    Embedding embedding;
    for (const QJsonValueConstRef number : numbers)
        embedding.push_back(static_cast<float>(number.toDouble()));
    return embedding;
} catch (const HelperError&) {
    return std::nullopt;
}

} // namespace culprit
