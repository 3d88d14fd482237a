#include "core/json/SequenceJson.h"
#include "core/json/SignatureJson.h"
#include "core/json/SnapshotJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Error.h"
#include "core/support/Json.h"

#include <QRegularExpression>

namespace culprit {
namespace {

void require(bool condition, const char* field) {
    if (!condition)
        throw InputError(Message::tr("Its field \"%1\" cannot be right.").arg(field));
}

QStringList stringsOf(const QJsonValue& json) {
    return json.toArray().isEmpty() ? QStringList() : json.toVariant().toStringList();
}

template <typename Enum>
Enum named(const QJsonValue& json, const char* field, const QStringList& names) {
    const std::optional<Enum> value = enumNamed<Enum>(names, json[field].toString());
    require(value.has_value(), field);
    return *value;
}

SourcePlace placeFrom(const QJsonValue& json) {
    SourcePlace place{json["path"].toString(), json["name"].toString(), json["line"].toInt()};
    require(isPlaceInLlvm(place.path, place.line), "path");
    return place;
}

std::optional<Mismatch> mismatchFrom(const QJsonValue& json) {
    if (!json.isObject())
        return std::nullopt;
    const QString subject = json["subject"].toString();
    return Mismatch{subject.startsWith('@') ? subject : QString(), messageFromJson(json["inputs"]),
                    messageFromJson(json["expected"]), messageFromJson(json["actual"])};
}

Failure failureFrom(const QJsonValue& json) {
    const std::vector<SourcePlace> stack = vectorOf(json["stack"], placeFrom);
    return {.kind = named<FailureKind>(json, "kind", failureKindNames),
            .signature = signatureFromJson(json["signature"], stack),
            .pass = json["pass"].toString(),
            .unit = json["function"].toString(),
            .log = json["log"].toString(),
            .stack = stack,
            .mismatch = mismatchFrom(json["counterexample"]),
            .flaky = json["flaky"].toBool(),
            .stage = json["stage"].isString() ? named<Stage>(json, "stage", stageNames) : Stage::Optimizer,
            .proof = mismatchFrom(json["proof"]),
            .unconfirmed = json["unconfirmed"].toBool()};
}

Suspect suspectFrom(const QJsonValue& json) {
    const auto count = [&](const char* field) { return std::max(0, json[field].toInt()); };
    const SourcePlace place = placeFrom(json);
    Suspect suspect{.path = place.path,
                    .function = place.function,
                    .line = place.line,
                    .score = std::clamp(json["score"].toDouble(), 0.0, 1.0),
                    .rank = count("rank"),
                    .tied = std::max(1, count("tied")),
                    .failingRuns = count("failing"),
                    .passingRuns = count("passing"),
                    .reasons = messagesFromJson(json["reasons"]),
                    .terms = vectorOf(json["terms"], [](const QJsonValue& term) {
                        return ScoreTerm{term[0].toString(), term[1].toDouble()};
                    })};
    if (const QJsonValue nearest = json["nearest"]; nearest.isObject())
        suspect.nearest = {messageFromJson(nearest["change"]), nearest["diff"].toString(),
                           vectorOf(nearest["skipped"], [](const QJsonValue& line) { return line.toInt(); })};
    return suspect;
}

Ranking rankingFrom(const QJsonValue& json) {
    const auto list = [&](const char* field) {
        require(!json[field].toArray().isEmpty(), field);
        return vectorOf(json[field], suspectFrom);
    };
    return {.files = list("files"),
            .functions = list("functions"),
            .lines = list("lines"),
            .confidence = named<Confidence>(json, "confidence", confidenceNames),
            .failingRuns = json["counted"]["failing"].toInt(),
            .passingRuns = json["counted"]["passing"].toInt()};
}

Excerpt excerptFrom(const QJsonValue& json) {
    const SourcePlace place = placeFrom(json);
    return {place.path, place.function, std::max(1, place.line), json["text"].toString()};
}

Job jobFrom(const QJsonValue& json) {
    // It becomes part of a file's name.
    static const QRegularExpression suffix(R"(\A[\w+]{1,8}\z)");
    const QString language = json["language"].toString("ll");
    require(language.contains(suffix), "language");
    const ToolKind usual = language == "ll" ? ToolKind::Opt : ToolKind::Clang;
    return {json["ir"].toString(json["code"].toString()).toUtf8(), stringsOf(json["args"]),
            json["tool"].isUndefined() ? usual : named<ToolKind>(json, "tool", toolNames), language};
}

} // namespace

Snapshot snapshotFromJson(const QJsonObject& object) {
    const QJsonValue json = object;
    const QJsonValue search = json["search"];
    const QJsonValue failure = json["failure"];
    Snapshot snapshot{.status = named<Status>(json, "status", statusNames),
                      .message = messageFromJson(json["message"]),
                      .notes = messagesFromJson(json["notes"]),
                      .stopped = json["stopped"].toBool(),
                      .llvmVersion = json["llvm"].toString(),
                      .toolchain = json["toolchain"]["name"].toString(),
                      .toolchainBuild = json["toolchain"]["build"].toString(),
                      .sequence = stringsOf(json["sequence"]),
                      .wrongOutput = failure["output"].toString().toUtf8(),
                      .sequences = sequenceProgressFromJson(search),
                      .excerpts = vectorOf(json["excerpts"], excerptFrom),
                      .totals = {.evaluations = std::max(0, search["evaluations"].toInt()),
                                 .seconds = search["seconds"].toDouble(),
                                 .passing = search["passing"].toInt(),
                                 .failing = search["failing"].toInt()}};
    if (json["report"].isObject())
        snapshot.reading = jobFrom(json["report"]);
    if (!failure.isObject()) {
        require(snapshot.status != Status::Localized && snapshot.status != Status::NoWitnesses &&
                    snapshot.status != Status::Unconfirmed,
                "failure");
        return snapshot;
    }
    snapshot.failure = failureFrom(failure);
    if (failure["step"].isDouble()) {
        snapshot.guiltyStep = failure["step"].toInt(-1);
        require(*snapshot.guiltyStep >= 0 && *snapshot.guiltyStep < snapshot.sequence.size(), "step");
    }
    if (failure["invocation"].isDouble())
        snapshot.guiltyInvocation = static_cast<std::uint32_t>(failure["invocation"].toInteger());
    if (json["reproducer"].isObject()) {
        snapshot.compilation = jobFrom(json["compilation"]);
        snapshot.reproducer = jobFrom(json["reproducer"]);
        // These are run again, so they must not pass for source, which can include any file.
        for (const Job* job : {&*snapshot.compilation, &*snapshot.reproducer})
            require(job->tool == ToolKind::Opt && job->language == "ll", "tool");
    }
    if (json["command"].isObject())
        snapshot.stockJob = jobFrom(json["command"]);
    if (snapshot.status == Status::Localized || json["confidence"].isString())
        snapshot.ranking = std::make_shared<const Ranking>(rankingFrom(json));
    return snapshot;
}

} // namespace culprit
