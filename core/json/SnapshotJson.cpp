#include "core/json/SnapshotJson.h"

#include "core/json/SequenceJson.h"
#include "core/json/SignatureJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"

#include <span>

namespace culprit {
namespace {

QJsonObject failureJson(const Snapshot& snapshot, JsonForm form) {
    const Failure& failure = *snapshot.failure;
    QJsonObject json{{"kind", toString(failure.kind)},
                     {"stage", toString(failure.stage)},
                     {"signature", toJson(failure.signature, form)},
                     {"pass", failure.pass},
                     {"function", failure.unit},
                     {"flaky", failure.flaky},
                     {"log", failure.log},
                     {"stack", arrayOf(failure.stack, placeJson)}};
    if (snapshot.guiltyStep)
        json["step"] = *snapshot.guiltyStep;
    if (snapshot.guiltyInvocation)
        json["invocation"] = qint64{*snapshot.guiltyInvocation};
    if (!snapshot.wrongOutput.isEmpty())
        json["output"] = QString::fromUtf8(snapshot.wrongOutput);
    if (failure.mismatch)
        json["counterexample"] = toJson(*failure.mismatch, form);
    if (failure.proof)
        json["proof"] = toJson(*failure.proof, form);
    if (failure.unconfirmed)
        json["unconfirmed"] = true;
    return json;
}

/// `inputKey` is "ir" for a job of the instrumented tool, and "code" for the others.
QJsonObject jobJson(const Job& job, const QString& inputKey) {
    return {{"tool", nameIn(toolNames, job.tool)},
            {"language", job.language},
            {inputKey, QString::fromUtf8(job.input)},
            {"args", QJsonArray::fromStringList(job.arguments)}};
}

QJsonObject excerptJson(const Excerpt& excerpt) {
    QJsonObject json = placeJson({excerpt.path, excerpt.function, excerpt.firstLine});
    json["text"] = excerpt.text;
    return json;
}

QJsonObject suspectJson(const Suspect& suspect, JsonForm form) {
    QJsonObject json{{"path", suspect.path},          {"line", suspect.line},
                     {"score", suspect.score},        {"rank", suspect.rank},
                     {"tied", suspect.tied},          {"failing", suspect.failingRuns},
                     {"passing", suspect.passingRuns}};
    if (!suspect.function.isEmpty())
        json["name"] = suspect.function;
    if (!suspect.reasons.isEmpty())
        json["reasons"] = toJson(suspect.reasons, form);
    if (const auto& nearest = suspect.nearest)
        json["nearest"] = QJsonObject{{"change", toJson(nearest->description, form)},
                                      {"diff", nearest->diff},
                                      {"skipped", arrayOf(nearest->skippedLines, std::identity())}};
    if (form == JsonForm::Saved && !suspect.terms.empty())
        json["terms"] =
            arrayOf(suspect.terms, [](const ScoreTerm& term) { return QJsonArray{term.name, term.value}; });
    return json;
}

QJsonObject searchJson(const SearchTotals& totals, const SequenceProgress& progress, JsonForm form) {
    QJsonObject json = toJson(progress, form);
    json["evaluations"] = totals.evaluations;
    json["passing"] = totals.passing;
    json["failing"] = totals.failing;
    json["seconds"] = totals.seconds;
    return json;
}

QJsonObject snapshotJson(const Snapshot& snapshot, JsonForm form) {
    const std::size_t listedLines = form == JsonForm::Saved ? SIZE_MAX : Ranking::printedLines;
    const auto listed = [&](const Suspect& suspect) { return suspectJson(suspect, form); };
    const Ranking nothing;
    const Ranking& ranking = snapshot.ranking ? *snapshot.ranking : nothing;
    QJsonObject json{
        {"status", nameIn(statusNames, snapshot.status)},
        {"message", toJson(snapshot.message, form)},
        {"notes", toJson(form == JsonForm::Saved ? snapshot.notes : snapshot.shownNotes(), form)},
        {"llvm", snapshot.llvmVersion},
        {"excerpts", arrayOf(snapshot.excerpts, excerptJson)},
        {"stopped", snapshot.stopped},
        {"sequence", QJsonArray::fromStringList(snapshot.sequence)},
        {"files", arrayOf(ranking.files, listed)},
        {"functions", arrayOf(ranking.functions, listed)},
        {"lines",
         arrayOf(std::span(ranking.lines).first(std::min(ranking.lines.size(), listedLines)), listed)},
        {"search", searchJson(snapshot.totals, snapshot.sequences, form)}};
    if (snapshot.id && form == JsonForm::Printed)
        json["id"] = *snapshot.id;
    if (!snapshot.toolchain.isEmpty())
        json["toolchain"] = QJsonObject{{"name", snapshot.toolchain}, {"build", snapshot.toolchainBuild}};
    if (snapshot.failure)
        json["failure"] = failureJson(snapshot, form);
    if (snapshot.reading)
        json["report"] = jobJson(*snapshot.reading, "code");
    if (snapshot.reproducer) {
        json["compilation"] = jobJson(*snapshot.compilation, "ir");
        json["reproducer"] = jobJson(*snapshot.reproducer, "ir");
    }
    if (snapshot.stockJob)
        json["command"] = jobJson(*snapshot.stockJob, "code");
    if (snapshot.ranking) {
        json["confidence"] = toString(ranking.confidence);
        json["counted"] = QJsonObject{{"failing", ranking.failingRuns}, {"passing", ranking.passingRuns}};
    }
    return json;
}

} // namespace

QJsonObject placeJson(const SourcePlace& place) {
    return {{"path", place.path}, {"name", place.function}, {"line", place.line}};
}

QString toString(Confidence confidence) {
    return nameIn(confidenceNames, confidence);
}

QJsonObject toJson(const Mismatch& mismatch, JsonForm form) {
    return {{"subject", mismatch.describeSubject().english()},
            {"inputs", toJson(mismatch.inputs, form)},
            {"expected", toJson(mismatch.expected, form)},
            {"actual", toJson(mismatch.actual, form)}};
}

QJsonObject toJson(const SavedInvestigation& investigation) {
    QJsonObject json = toJson(investigation.snapshot);
    json["annotations"] = arrayOf(investigation.annotations, [](const Annotation& annotation) {
        QJsonObject entry = placeJson({annotation.path, annotation.function, annotation.line});
        entry["ruled-out"] = annotation.ruledOut;
        entry["text"] = annotation.text;
        return entry;
    });
    if (const auto source = sourceOf(investigation)) {
        QJsonObject job = jobJson(*source, "code");
        job["options"] = QJsonArray::fromStringList(optionsOf(investigation));
        json["source"] = job;
    }
    return json;
}

QJsonObject toJson(const Snapshot& snapshot) {
    return snapshotJson(snapshot, JsonForm::Printed);
}

QJsonObject toSavedJson(const Snapshot& snapshot) {
    return snapshotJson(snapshot, JsonForm::Saved);
}

} // namespace culprit
