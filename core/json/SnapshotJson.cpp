#include "core/json/SnapshotJson.h"

#include "core/json/SequenceJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"

#include <span>

namespace culprit {
namespace {

QJsonObject failureJson(const Snapshot& snapshot) {
    const Failure& failure = *snapshot.failure;
    QJsonObject json{{"kind", toString(failure.kind)},
                     {"stage", toString(failure.stage)},
                     {"signature", failure.signature},
                     {"pass", failure.pass},
                     {"function", failure.unit},
                     {"flaky", failure.flaky},
                     {"log", failure.log},
                     {"stack", arrayOf(failure.stack, [](const SourcePlace& place) {
                          return QJsonObject{
                              {"path", place.path}, {"name", place.function}, {"line", place.line}};
                      })}};
    if (snapshot.guiltyStep)
        json["step"] = *snapshot.guiltyStep;
    if (snapshot.guiltyInvocation)
        json["invocation"] = qint64{*snapshot.guiltyInvocation};
    if (!snapshot.wrongOutput.isEmpty())
        json["output"] = QString::fromUtf8(snapshot.wrongOutput);
    if (failure.mismatch)
        json["counterexample"] = toJson(*failure.mismatch);
    if (failure.proof)
        json["proof"] = toJson(*failure.proof);
    if (failure.unconfirmed)
        json["unconfirmed"] = true;
    return json;
}

QJsonObject jobJson(const OptJob& job) {
    return {{"ir", QString::fromUtf8(job.ir)}, {"args", QJsonArray::fromStringList(job.arguments)}};
}

QJsonObject excerptJson(const Excerpt& excerpt) {
    return {{"path", excerpt.path},
            {"name", excerpt.function},
            {"line", excerpt.firstLine},
            {"text", excerpt.text}};
}

QJsonObject suspectJson(const Suspect& suspect, JsonExtent extent) {
    QJsonObject json{{"path", suspect.path},          {"line", suspect.line},
                     {"score", suspect.score},        {"rank", suspect.rank},
                     {"tied", suspect.tied},          {"failing", suspect.failingRuns},
                     {"passing", suspect.passingRuns}};
    if (!suspect.function.isEmpty())
        json["name"] = suspect.function;
    if (!suspect.reasons.isEmpty())
        json["reasons"] = QJsonArray::fromStringList(suspect.reasons);
    if (const auto& nearest = suspect.nearest)
        json["nearest"] = QJsonObject{{"change", nearest->description},
                                      {"diff", nearest->diff},
                                      {"skipped", arrayOf(nearest->skippedLines, std::identity())}};
    if (extent == JsonExtent::Whole && !suspect.terms.empty())
        json["terms"] =
            arrayOf(suspect.terms, [](const ScoreTerm& term) { return QJsonArray{term.name, term.value}; });
    return json;
}

QJsonObject searchJson(const SearchTotals& totals, const SequenceProgress& progress, JsonExtent extent) {
    QJsonObject json = toJson(progress, extent);
    json["evaluations"] = totals.evaluations;
    json["passing"] = totals.passing;
    json["failing"] = totals.failing;
    json["seconds"] = totals.seconds;
    return json;
}

QJsonObject snapshotJson(const Snapshot& snapshot, JsonExtent extent) {
    const std::size_t listedLines = extent == JsonExtent::Whole ? SIZE_MAX : 1000;
    const auto listed = [&](const Suspect& suspect) { return suspectJson(suspect, extent); };
    const Ranking nothing;
    const Ranking& ranking = snapshot.ranking ? *snapshot.ranking : nothing;
    QJsonObject json{
        {"status", nameIn(statusNames, snapshot.status)},
        {"message", snapshot.message},
        {"notes", QJsonArray::fromStringList(snapshot.notes)},
        {"llvm", snapshot.llvmVersion},
        {"excerpts", arrayOf(snapshot.excerpts, excerptJson)},
        {"stopped", snapshot.stopped},
        {"sequence", QJsonArray::fromStringList(snapshot.sequence)},
        {"files", arrayOf(ranking.files, listed)},
        {"functions", arrayOf(ranking.functions, listed)},
        {"lines",
         arrayOf(std::span(ranking.lines).first(std::min(ranking.lines.size(), listedLines)), listed)},
        {"search", searchJson(snapshot.totals, snapshot.sequences, extent)}};
    if (snapshot.id && extent == JsonExtent::Printed)
        json["id"] = *snapshot.id;
    if (!snapshot.toolchain.isEmpty())
        json["toolchain"] = QJsonObject{{"name", snapshot.toolchain}, {"build", snapshot.toolchainBuild}};
    if (snapshot.failure)
        json["failure"] = failureJson(snapshot);
    if (const auto& reading = snapshot.reading)
        json["report"] = QJsonObject{{"language", reading->suffix},
                                     {"code", reading->code},
                                     {"args", QJsonArray::fromStringList(reading->arguments)}};
    if (snapshot.reproducer) {
        json["compilation"] = jobJson(*snapshot.compilation);
        json["reproducer"] = jobJson(*snapshot.reproducer);
    }
    if (const auto& job = snapshot.stockJob)
        json["command"] = QJsonObject{{"tool", job->tool},
                                      {"language", job->language},
                                      {"code", job->code},
                                      {"args", QJsonArray::fromStringList(job->arguments)}};
    if (snapshot.ranking) {
        json["confidence"] = toString(ranking.confidence);
        json["counted"] = QJsonObject{{"failing", ranking.failingRuns}, {"passing", ranking.passingRuns}};
    }
    return json;
}

} // namespace

QString toString(Confidence confidence) {
    return nameIn(confidenceNames, confidence);
}

QJsonObject toJson(const Mismatch& mismatch) {
    return {{"subject", mismatch.subject},
            {"inputs", mismatch.inputs},
            {"expected", mismatch.expected},
            {"actual", mismatch.actual}};
}

QJsonObject toJson(const Snapshot& snapshot) {
    return snapshotJson(snapshot, JsonExtent::Printed);
}

QJsonObject toWholeJson(const Snapshot& snapshot) {
    return snapshotJson(snapshot, JsonExtent::Whole);
}

} // namespace culprit
