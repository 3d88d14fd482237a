#include "core/triage/SideBySide.h"

#include "core/json/SequenceJson.h"
#include "core/json/SnapshotJson.h"
#include "core/support/EnumNames.h"
#include "core/support/Json.h"
#include "core/support/Key.h"
#include "core/support/ShellWords.h"

namespace culprit {
namespace {

using Fact = SideBySide::Fact;
using Pair = SideBySide::Pair;
/// Names and values, the same names for every investigation.
using Sheet = std::vector<std::pair<QString, QString>>;

template <typename Number>
QString textOf(const std::optional<Number>& number) {
    return number ? QString::number(*number) : QString();
}

QString textOf(bool holds) {
    return holds ? "yes" : "no";
}

Sheet settingsOf(const SavedInvestigation& investigation) {
    const Request& request = investigation.request;
    const Snapshot& snapshot = investigation.snapshot;
    return {{"input", request.inputName()},
            {"content", investigation.input.isEmpty() ? QString() : keyOf(investigation.input)},
            {"args", shellWords(snapshot.reading ? snapshot.reading->arguments : request.arguments)},
            {"tool", request.tool ? nameIn(toolNames, *request.tool) : "auto"},
            {"toolchain", snapshot.toolchain},
            {"llvm", snapshot.llvmVersion},
            {"build", snapshot.toolchainBuild},
            {"method", nameIn(methodNames, request.method)},
            {"seed", QString::number(request.seed)},
            {"oracle", (nameIn(oracleNames, request.oracle) + ' ' + request.oracleScript).trimmed()},
            {"reduce", textOf(request.reduce)},
            {"budget", textOf(request.budgetSeconds)},
            {"limit", textOf(request.evaluations)},
            {"population", QString::number(request.locSeq.population)},
            {"crossover", QString::number(request.locSeq.crossoverProbability)},
            {"mutation", QString::number(request.locSeq.mutationProbability)},
            {"patience", QString::number(request.locSeq.patience)},
            {"constrained", textOf(request.locSeq.constrained)},
            {"genetic", textOf(request.locSeq.genetic)}};
}

Sheet failureOf(const SavedInvestigation& investigation) {
    const std::optional<Failure>& found = investigation.snapshot.failure;
    const Failure failure = found.value_or(Failure());
    return {{"status", nameIn(statusNames, investigation.snapshot.status)},
            {"kind", found ? toString(failure.kind) : QString()},
            {"stage", found ? toString(failure.stage) : QString()},
            {"pass", failure.pass},
            {"signature", describe(failure.signature).english()},
            {"function", failure.unit},
            {"flaky", textOf(failure.flaky)}};
}

Sheet totalsOf(const SavedInvestigation& investigation) {
    const Snapshot& snapshot = investigation.snapshot;
    const SearchTotals& totals = snapshot.totals;
    return {{"confidence", snapshot.ranking ? toString(snapshot.ranking->confidence) : QString()},
            {"finished", textOf(!snapshot.stopped && snapshot.status != Status::Running)},
            {"evaluations", QString::number(totals.evaluations)},
            {"passing", QString::number(totals.passing)},
            {"failing", QString::number(totals.failing)},
            {"seconds", QString::number(totals.seconds, 'f', 1)}};
}

std::vector<Fact> factsOf(const Sheet& first, const Sheet& second) {
    std::vector<Fact> facts;
    for (std::size_t row = 0; row < first.size(); ++row)
        if (!first[row].second.isEmpty() || !second[row].second.isEmpty())
            facts.push_back({first[row].first, {first[row].second, second[row].second}});
    return facts;
}

std::vector<Pair> pairsOf(const std::vector<Suspect>& first, const std::vector<Suspect>& second,
                          bool byLine) {
    std::vector<Pair> pairs;
    std::map<std::tuple<QString, QString, int>, std::size_t> places;
    for (const int side : {0, 1})
        for (const Suspect& suspect : side == 0 ? first : second) {
            const auto [place, isNew] =
                places.try_emplace({suspect.path, suspect.function, byLine ? suspect.line : 0}, pairs.size());
            (isNew ? pairs.emplace_back() : pairs[place->second]).sides[side] = suspect;
        }
    std::ranges::sort(pairs, {}, [](const Pair& pair) {
        const auto rank = [&](int side) { return pair.sides[side] ? pair.sides[side]->rank : INT_MAX; };
        const Suspect& suspect = pair.either();
        return std::tuple(std::minmax({rank(0), rank(1)}),
                          std::tie(suspect.path, suspect.function, suspect.line));
    });
    return pairs;
}

QJsonObject factsJson(const std::vector<Fact>& facts) {
    QJsonObject json;
    for (const Fact& fact : facts)
        json[fact.name] = QJsonArray{fact.values[0], fact.values[1]};
    return json;
}

QJsonArray pairsJson(const std::vector<Pair>& pairs) {
    const auto sideJson = [](const std::optional<Suspect>& side) {
        return side ? QJsonValue(QJsonObject{{"rank", side->rank},
                                             {"tied", side->tied},
                                             {"score", side->score},
                                             {"line", side->line}})
                    : QJsonValue();
    };
    return arrayOf(pairs, [&](const Pair& pair) {
        QJsonObject json{{"path", pair.either().path},
                         {"sides", QJsonArray{sideJson(pair.sides[0]), sideJson(pair.sides[1])}}};
        if (!pair.either().function.isEmpty())
            json["name"] = pair.either().function;
        if (const std::optional<int> rise = pair.rise())
            json["rise"] = *rise;
        return json;
    });
}

} // namespace

std::optional<int> SideBySide::Pair::rise() const {
    if (!sides[0] || !sides[1])
        return std::nullopt;
    const auto isAbove = [](const Suspect& upper, const Suspect& lower) {
        return upper.rank <= lower.rank - lower.tied;
    };
    return isAbove(*sides[0], *sides[1]) || isAbove(*sides[1], *sides[0]) ? sides[0]->rank - sides[1]->rank
                                                                          : 0;
}

SideBySide compare(const SavedInvestigation& first, const SavedInvestigation& second) {
    const Ranking nothing;
    const Ranking& left = first.snapshot.ranking ? *first.snapshot.ranking : nothing;
    const Ranking& right = second.snapshot.ranking ? *second.snapshot.ranking : nothing;
    const bool shareLines = first.snapshot.llvmVersion == second.snapshot.llvmVersion;
    return {.settings = factsOf(settingsOf(first), settingsOf(second)),
            .failure = factsOf(failureOf(first), failureOf(second)),
            .totals = factsOf(totalsOf(first), totalsOf(second)),
            .files = pairsOf(left.files, right.files, false),
            .functions = pairsOf(left.functions, right.functions, false),
            .lines = shareLines ? pairsOf(left.lines, right.lines, true) : std::vector<Pair>(),
            .fitness = {first.snapshot.sequences.history, second.snapshot.sequences.history}};
}

QJsonObject toJson(const SideBySide& comparison) {
    return {{"settings", factsJson(comparison.settings)},
            {"failure", factsJson(comparison.failure)},
            {"totals", factsJson(comparison.totals)},
            {"files", pairsJson(comparison.files)},
            {"functions", pairsJson(comparison.functions)},
            {"lines", pairsJson(comparison.lines)},
            {"fitness", arrayOf(comparison.fitness,
                                [](const auto& curve) { return toJson(curve, JsonForm::Printed); })}};
}

} // namespace culprit
