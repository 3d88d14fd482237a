#include "core/json/RequestJson.h"

#include "core/support/EnumNames.h"

#include <QJsonArray>

namespace culprit {

QJsonObject toJson(const Request& request) {
    const LocSeqOptions& locSeq = request.locSeq;
    QJsonObject json{{"input", request.inputPath},
                     {"title", request.title},
                     {"args", QJsonArray::fromStringList(request.arguments)},
                     {"tool", request.tool ? nameIn(toolNames, *request.tool) : "auto"},
                     {"reduce", request.reduce},
                     {"method", nameIn(methodNames, request.method)},
                     {"oracle", nameIn(oracleNames, request.oracle)},
                     {"script", request.oracleScript},
                     {"seed", static_cast<qint64>(request.seed)},
                     {"population", static_cast<qint64>(locSeq.population)},
                     {"crossover", locSeq.crossoverProbability},
                     {"mutation", locSeq.mutationProbability},
                     {"patience", locSeq.patience},
                     {"constrained", locSeq.constrained},
                     {"genetic", locSeq.genetic}};
    if (request.reportLine)
        json["line"] = *request.reportLine;
    if (request.budgetSeconds)
        json["budget"] = *request.budgetSeconds;
    if (request.evaluations)
        json["evaluations"] = *request.evaluations;
    return json;
}

Request requestFromJson(const QJsonObject& json) {
    constexpr double longestBudget = 1e7;
    // The search breeds this many generations without a run, and so without a chance to stop.
    constexpr int mostPatience = 1000;
    const LocSeqOptions usual;
    const auto probability = [&](const char* key, double otherwise) {
        return std::clamp(json[key].toDouble(otherwise), 0.0, 1.0);
    };
    Request request{
        .inputPath = json["input"].toString(),
        .arguments = json["args"].toVariant().toStringList(),
        .tool = requestToolNamed(json["tool"].toString()),
        .reduce = json["reduce"].toBool(),
        .method = enumNamed<Method>(methodNames, json["method"].toString()).value_or(Method::Auto),
        .oracle = enumNamed<OracleKind>(oracleNames, json["oracle"].toString()).value_or(OracleKind::Auto),
        .oracleScript = json["script"].toString(),
        .seed = static_cast<std::uint64_t>(json["seed"].toInteger(1)),
        .title = json["title"].toString(),
        .locSeq = {.population = static_cast<std::size_t>(
                       std::clamp<qint64>(json["population"].toInteger(static_cast<qint64>(usual.population)),
                                          LocSeqOptions::leastPopulation, LocSeqOptions::mostPopulation)),
                   .crossoverProbability = probability("crossover", usual.crossoverProbability),
                   .mutationProbability = probability("mutation", usual.mutationProbability),
                   .patience = std::clamp(json["patience"].toInt(usual.patience), 0, mostPatience),
                   .constrained = json["constrained"].toBool(usual.constrained),
                   .genetic = json["genetic"].toBool(usual.genetic)}};
    if (json.contains("line"))
        request.reportLine = std::max(1, json["line"].toInt());
    if (json.contains("budget"))
        request.budgetSeconds = std::clamp(json["budget"].toDouble(), 0.0, longestBudget);
    if (json.contains("evaluations"))
        request.evaluations = std::max(0, json["evaluations"].toInt());
    return request;
}

} // namespace culprit
