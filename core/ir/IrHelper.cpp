#include "core/ir/IrHelper.h"

#include <QJsonDocument>

namespace culprit {

IrHelper::IrHelper(std::stop_token stop, const StockTools& tools)
    : m_tools(tools), m_server({.program = tools.helper, .prepareChild = limitToolMemory},
                               QProcessEnvironment(), std::move(stop)) {}

QJsonObject IrHelper::call(const QString& command, QJsonObject request) {
    constexpr std::chrono::minutes timeLimit{2};
    request["command"] = command;
    const QByteArray line = QJsonDocument(request).toJson(QJsonDocument::Compact);
    auto reply = m_server.exchange(line, timeLimit);
    if (!reply && m_server.wasKilled())
        reply = m_server.exchange(line, timeLimit);
    if (!reply)
        return {{"error", "the IR helper crashed or took too long"}};
    return QJsonDocument::fromJson(*reply).object();
}

} // namespace culprit
