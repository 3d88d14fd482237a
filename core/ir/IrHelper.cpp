#include "core/ir/IrHelper.h"

#include "core/support/Json.h"
#include "core/support/MessageJson.h"

namespace culprit {
namespace {

QProcessEnvironment environmentWith(const QString& sanitizerRuntime) {
    QProcessEnvironment environment;
    if (!sanitizerRuntime.isEmpty()) {
        environment.insert("LD_PRELOAD", sanitizerRuntime);
        environment.insert("ASAN_OPTIONS",
                           "detect_leaks=0:symbolize=0:allocator_may_return_null=1:color=never");
    }
    return environment;
}

} // namespace

// The sanitizer reserves terabytes of addresses, so it cannot have the limit on memory.
IrHelper::IrHelper(std::stop_token stop, const StockTools& tools, const QString& sanitizerRuntime)
    : m_tools(tools), m_server({.program = tools.helper,
                                .prepareChild = sanitizerRuntime.isEmpty() ? limitToolMemory : nullptr},
                               environmentWith(sanitizerRuntime), std::move(stop)) {}

QJsonObject IrHelper::call(const QString& command, QJsonObject request) {
    constexpr std::chrono::minutes timeLimit{2};
    request["command"] = command;
    const QByteArray line = compactJson(request);
    auto answer = m_server.exchange(line, timeLimit);
    if (!answer && m_server.wasKilled())
        answer = m_server.exchange(line, timeLimit);
    QJsonObject reply = parseObject(answer.value_or(""));
    if (reply.isEmpty())
        throw HelperError(Message::tr("the IR helper crashed or took too long"));
    if (reply.contains("error"))
        throw HelperError(messageFromJson(reply.value("error")));
    return reply;
}

} // namespace culprit
