#include "core/json/SequenceJson.h"

#include "core/json/GenealogyJson.h"
#include "core/support/Json.h"

namespace culprit {
namespace {

QJsonArray markedPassJson(const MarkedPass& pass) {
    return {pass.name, static_cast<int>(pass.mark)};
}

MarkedPass markedPassFrom(const QJsonValue& json) {
    return {json[0].toString(), static_cast<MarkedPass::Mark>(std::clamp(
                                    json[1].toInt(), 0, static_cast<int>(MarkedPass::Mark::Inserted)))};
}

} // namespace

QJsonArray toJson(const std::vector<FitnessPoint>& history, JsonForm form) {
    return arrayOf(history, [&](const FitnessPoint& point) {
        QJsonObject json{{"generation", point.generation}, {"best", point.best}, {"mean", point.mean}};
        if (form == JsonForm::Saved)
            json["seconds"] = point.seconds;
        return json;
    });
}

QJsonObject toJson(const SequenceProgress& progress, JsonForm form) {
    const auto sequenceJson = [&](const PassingSequence& sequence) {
        QJsonObject json{{"passes", sequence.pipeline},
                         {"fitness", sequence.fitness},
                         {"generation", sequence.generation}};
        if (form == JsonForm::Saved)
            json["marked"] = arrayOf(sequence.passes, markedPassJson);
        return json;
    };
    QJsonObject json{{"sequences", arrayOf(progress.fittest, sequenceJson)},
                     {"fitness", toJson(progress.history, form)}};
    if (form == JsonForm::Saved && !progress.genealogy.generations().isEmpty())
        json["genealogy"] = toJson(progress.genealogy);
    return json;
}

SequenceProgress sequenceProgressFromJson(const QJsonValue& search) {
    const auto sequenceFrom = [](const QJsonValue& json) {
        return PassingSequence{vectorOf(json["marked"], markedPassFrom), json["passes"].toString(),
                               json["fitness"].toDouble(), json["generation"].toInt()};
    };
    const auto pointFrom = [](const QJsonValue& json) {
        return FitnessPoint{json["generation"].toInt(), json["seconds"].toDouble(), json["best"].toDouble(),
                            json["mean"].toDouble()};
    };
    return {.fittest = vectorOf(search["sequences"], sequenceFrom),
            .history = vectorOf(search["fitness"], pointFrom),
            .genealogy = genealogyFromJson(search["genealogy"])};
}

} // namespace culprit
