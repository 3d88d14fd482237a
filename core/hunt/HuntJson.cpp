#include "core/hunt/HuntJson.h"

#include "core/json/SignatureJson.h"
#include "core/json/SnapshotJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"

namespace culprit {

QJsonObject toJson(const HuntSnapshot& snapshot) {
    const auto convert = [](const auto& item) { return toJson(item); };
    return {{"folder", snapshot.folder},
            {"stopped", snapshot.stopped},
            {"notes", toJson(snapshot.notes, JsonForm::Printed)},
            {"totals", toJson(snapshot.totals)},
            {"probes", snapshot.probes},
            {"history", arrayOf(snapshot.history, convert)},
            {"findings", arrayOf(snapshot.findings, convert)}};
}

QJsonObject toJson(const HuntFinding& finding, JsonForm form) {
    return {{"id", finding.id == 0 ? QJsonValue() : finding.id},
            {"kind", toString(finding.kind)},
            {"signature", toJson(finding.signature, form)},
            {"pass", finding.pass},
            {"cause", finding.cause},
            {"input", finding.input},
            {"tool", "opt"},
            {"args", QJsonArray::fromStringList(finding.arguments)},
            {"origin", finding.origin},
            {"suspects", arrayOf(finding.suspects, placeJson)},
            {"failsInRelease", finding.failsInRelease},
            {"alreadyStored", finding.alreadyStored},
            {"hits", finding.hits},
            {"seconds", finding.seconds}};
}

QJsonObject toJson(const HuntTotals& totals) {
    return {{"seconds", totals.seconds},   {"evaluations", totals.evaluations}, {"coverage", totals.coverage},
            {"findings", totals.findings}, {"failures", totals.failures},       {"rejected", totals.rejected},
            {"pending", totals.pending}};
}

HuntFinding findingFromJson(const QJsonValue& json) {
    const auto convert = [](const QJsonValue& place) {
        return SourcePlace{place["path"].toString(), place["name"].toString(), place["line"].toInt()};
    };
    return {
        .id = json["id"].toInteger(),
        .kind =
            enumNamed<FailureKind>(failureKindNames, json["kind"].toString()).value_or(FailureKind::Crash),
        .signature = signatureFromJson(json["signature"]),
        .pass = json["pass"].toString(),
        .cause = json["cause"].toString(),
        .input = json["input"].toString(),
        .arguments = json["args"].toVariant().toStringList(),
        .origin = json["origin"].toString(),
        .suspects = vectorOf(json["suspects"], convert),
        .failsInRelease = json["failsInRelease"].toBool(),
        .alreadyStored = json["alreadyStored"].toBool(),
        .hits = json["hits"].toInt(),
        .seconds = json["seconds"].toDouble()};
}

HuntTotals huntTotalsFromJson(const QJsonValue& json) {
    return {.seconds = json["seconds"].toDouble(),
            .evaluations = json["evaluations"].toInteger(),
            .coverage = json["coverage"].toInt(),
            .findings = json["findings"].toInt(),
            .failures = json["failures"].toInteger(),
            .rejected = json["rejected"].toInt(),
            .pending = json["pending"].toInt()};
}

} // namespace culprit
