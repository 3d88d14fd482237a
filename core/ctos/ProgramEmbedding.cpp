#include "core/ctos/ProgramEmbedding.h"

#include "core/toolchain/IrService.h"

#include <QJsonArray>

namespace culprit {

std::optional<Embedding> embedProgram(const QByteArray& ir, IrService& service) {
    const QJsonArray numbers =
        service.call("embed", {{"ir", QString::fromUtf8(ir)}}).value("vector").toArray();
    if (numbers.isEmpty())
        return std::nullopt;
    Embedding embedding;
    for (const QJsonValueConstRef number : numbers)
        embedding.push_back(static_cast<float>(number.toDouble()));
    return embedding;
}

} // namespace culprit
