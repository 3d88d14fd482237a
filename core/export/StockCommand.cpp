#include "core/export/StockCommand.h"

#include <QVariant>

namespace culprit {

StockJob stockJobIn(const QJsonValue& json) {
    return {json["tool"].toString(), json["language"].toString(), json["code"].toString(),
            json["args"].toVariant().toStringList()};
}

QStringList commandWords(const StockJob& job) {
    // Only this name of the driver links the C++ library.
    const QString program = job.tool == "clang" && job.language == "cpp" ? "clang++" : job.tool;
    return QStringList(program) << job.arguments << "reproducer." + job.language;
}

} // namespace culprit
