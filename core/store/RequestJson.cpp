#include "core/store/RequestJson.h"

#include <QJsonArray>

namespace culprit {
namespace {

template <typename Enum>
Enum named(const QJsonValue& name, const QStringList& names) {
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
}

} // namespace

QJsonObject toJson(const Request& request) {
    const LocSeqOptions& locSeq = request.locSeq;
    QJsonObject json{{"input", request.inputPath},
                     {"title", request.title},
                     {"args", QJsonArray::fromStringList(request.arguments)},
                     {"reduce", request.reduce},
                     {"method", methodNames[static_cast<int>(request.method)]},
                     {"oracle", oracleNames[static_cast<int>(request.oracle)]},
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
    constexpr qint64 largestPopulation = 10'000;
    const LocSeqOptions usual;
    const auto probability = [&](const char* key, double otherwise) {
        return std::clamp(json[key].toDouble(otherwise), 0.0, 1.0);
    };
    Request request{.inputPath = json["input"].toString(),
                    .arguments = json["args"].toVariant().toStringList(),
                    .reduce = json["reduce"].toBool(),
                    .method = named<Method>(json["method"], methodNames),
                    .oracle = named<OracleKind>(json["oracle"], oracleNames),
                    .oracleScript = json["script"].toString(),
                    .seed = static_cast<std::uint64_t>(json["seed"].toInteger(1)),
                    .title = json["title"].toString(),
                    .locSeq = {.population = static_cast<std::size_t>(std::clamp<qint64>(
                                   json["population"].toInteger(static_cast<qint64>(usual.population)), 2,
                                   largestPopulation)),
                               .crossoverProbability = probability("crossover", usual.crossoverProbability),
                               .mutationProbability = probability("mutation", usual.mutationProbability),
                               .patience = json["patience"].toInt(usual.patience),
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
