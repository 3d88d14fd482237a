#include "core/investigation/SnapshotJson.h"

#include <QJsonArray>

#include <span>

namespace culprit {
namespace {

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject failureJson(const Snapshot& snapshot) {
    const Failure& failure = *snapshot.failure;
    QJsonObject json{{"kind", toString(failure.kind)},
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

QJsonObject suspectJson(const Suspect& suspect) {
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
    return json;
}

QJsonObject searchJson(const SearchTotals& totals, const SequenceProgress& progress) {
    return {{"evaluations", totals.evaluations},
            {"passing", totals.passing},
            {"failing", totals.failing},
            {"seconds", totals.seconds},
            {"sequences", arrayOf(progress.fittest,
                                  [](const PassingSequence& sequence) {
                                      return QJsonObject{{"passes", sequence.pipeline},
                                                         {"fitness", sequence.fitness},
                                                         {"generation", sequence.generation}};
                                  })},
            {"fitness", arrayOf(progress.history, [](const FitnessPoint& point) {
                 return QJsonObject{
                     {"generation", point.generation}, {"best", point.best}, {"mean", point.mean}};
             })}};
}

} // namespace

QString toString(Confidence confidence) {
    static constexpr std::array names{"low", "medium", "high"};
    return names.at(static_cast<std::size_t>(confidence));
}

QJsonObject toJson(const Mismatch& mismatch) {
    return {{"subject", mismatch.subject},
            {"inputs", mismatch.inputs},
            {"expected", mismatch.expected},
            {"actual", mismatch.actual}};
}

QJsonObject toJson(const Snapshot& snapshot) {
    static constexpr std::array statuses{"running", "localized", "no-witnesses", "not-reproduced"};
    constexpr std::size_t listedLines = 1000;
    const Ranking nothing;
    const Ranking& ranking = snapshot.ranking ? *snapshot.ranking : nothing;
    QJsonObject json{
        {"status", statuses.at(static_cast<std::size_t>(snapshot.status))},
        {"message", snapshot.message},
        {"notes", QJsonArray::fromStringList(snapshot.notes)},
        {"llvm", snapshot.llvmVersion},
        {"excerpts", arrayOf(snapshot.excerpts, excerptJson)},
        {"stopped", snapshot.stopped},
        {"sequence", QJsonArray::fromStringList(snapshot.sequence)},
        {"files", arrayOf(ranking.files, suspectJson)},
        {"functions", arrayOf(ranking.functions, suspectJson)},
        {"lines",
         arrayOf(std::span(ranking.lines).first(std::min(ranking.lines.size(), listedLines)), suspectJson)},
        {"search", searchJson(snapshot.totals, snapshot.sequences)}};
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
    if (snapshot.ranking) {
        json["confidence"] = toString(ranking.confidence);
        json["counted"] = QJsonObject{{"failing", ranking.failingRuns}, {"passing", ranking.passingRuns}};
    }
    return json;
}

} // namespace culprit
