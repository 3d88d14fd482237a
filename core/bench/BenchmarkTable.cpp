#include "core/bench/BenchmarkTable.h"

#include "core/json/SnapshotJson.h"
#include "core/support/Json.h"

#include <numeric>

namespace culprit {
namespace {

using Measurements = std::vector<Measurement>;
using RankOf = std::optional<int> Measurement::*;

constexpr std::array cutOffs{1, 3, 5, 10};

template <typename Predicate>
Measurements where(const Measurements& all, Predicate predicate) {
    Measurements chosen;
    std::ranges::copy_if(all, std::back_inserter(chosen), predicate);
    return chosen;
}

QStringList distinct(const Measurements& all, QString Measurement::* field) {
    QStringList values;
    for (const Measurement& measurement : all)
        values += measurement.*field;
    values.removeDuplicates();
    return values;
}

double percent(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

QJsonObject accuracy(const Measurements& group, RankOf rankOf) {
    std::vector<int> ranks;
    for (const Measurement& measurement : group)
        if (const std::optional<int> rank = measurement.*rankOf)
            ranks.push_back(*rank);
    QJsonObject json{{"ranked", percent(ranks.size(), group.size())}};
    for (const int cutOff : cutOffs)
        json[QString("top%1").arg(cutOff)] =
            percent(std::ranges::count_if(ranks, [&](int rank) { return rank <= cutOff; }), group.size());
    if (!ranks.empty())
        json["mean"] = std::reduce(ranks.begin(), ranks.end(), 0.0) / static_cast<double>(ranks.size());
    return json;
}

QJsonObject summary(const Measurements& group) {
    QJsonObject json{{"runs", static_cast<int>(group.size())},
                     {"files", accuracy(group, &Measurement::fileRank)},
                     {"functions", accuracy(group, &Measurement::functionRank)}};
    std::vector<double> seconds;
    for (const Measurement& measurement : group)
        if (measurement.seconds)
            seconds.push_back(*measurement.seconds);
    std::ranges::sort(seconds);
    if (!seconds.empty())
        json["seconds"] = QJsonObject{{"median", seconds[seconds.size() / 2]}, {"most", seconds.back()}};
    return json;
}

QJsonArray confidenceRows(const Measurements& all) {
    const Measurements ofDefault = where(all, [](const Measurement& one) { return one.method == "auto"; });
    QJsonArray rows;
    for (const Confidence level : {Confidence::High, Confidence::Medium, Confidence::Low}) {
        const Measurements group = where(ofDefault, [&](const Measurement& one) {
            return one.confidence.value_or(Confidence::Low) == level;
        });
        QJsonObject row = summary(group);
        row["confidence"] = toString(level);
        row["share"] = percent(group.size(), ofDefault.size());
        if (!group.empty())
            rows.append(row);
    }
    return rows;
}

QJsonObject measurementJson(const Measurement& one) {
    const auto orNull = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return {{"method", one.method},
            {"bug", one.bug},
            {"seed", static_cast<qint64>(one.seed)},
            {"file", orNull(one.fileRank)},
            {"function", orNull(one.functionRank)},
            {"seconds", orNull(one.seconds)},
            {"confidence", one.confidence ? QJsonValue(toString(*one.confidence)) : QJsonValue()}};
}

QString number(const QJsonValue& value, int decimals) {
    return value.isDouble() ? QString::number(value.toDouble(), 'f', decimals) : "-";
}

QStringList summaryCells(const QJsonObject& row) {
    QStringList cells{number(row["runs"], 0)};
    for (const QJsonValue& level : {row["files"], row["functions"]}) {
        QStringList tops;
        for (const int cutOff : cutOffs)
            tops += number(level[QString("top%1").arg(cutOff)], 0).rightJustified(3);
        cells << tops.join(' ')
              << QString("%1 (%2%)").arg(number(level["mean"], 1), number(level["ranked"], 0));
    }
    return cells << number(row["seconds"]["median"], 1) + " / " + number(row["seconds"]["most"], 1);
}

QString table(const QJsonArray& rows, const QStringList& labelKeys) {
    std::vector<QStringList> lines{labelKeys + QStringList{"runs", "file top 1 3 5 10", "mean (ranked)",
                                                           "function top 1 3 5 10", "mean (ranked)",
                                                           "s: median / most"}};
    for (const auto& entry : rows) {
        const QJsonObject row = entry.toObject();
        QStringList labels;
        for (const QString& key : labelKeys)
            labels += row[key].isString() ? row[key].toString() : number(row[key], 0) + '%';
        lines.push_back(labels + summaryCells(row));
    }
    QStringList rule;
    for (qsizetype column = 0; column < lines.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : lines)
            width = std::max(width, line[column].size());
        for (QStringList& line : lines)
            line[column] = line[column].leftJustified(width);
        rule += QString(width, '-');
    }
    lines.insert(lines.begin() + 1, rule);
    QString text;
    for (const QStringList& line : lines)
        text += "| " + line.join(" | ") + " |\n";
    return text;
}

} // namespace

QJsonObject benchmarkJson(const Measurements& measurements) {
    QJsonArray rows;
    for (const QString& kind : QStringList{"all"} + distinct(measurements, &Measurement::kind)) {
        for (const QString& method : distinct(measurements, &Measurement::method)) {
            QJsonObject row = summary(where(measurements, [&](const Measurement& one) {
                return one.method == method && (kind == "all" || one.kind == kind);
            }));
            row["kind"] = kind;
            row["method"] = method;
            rows.append(row);
        }
    }
    return {{"rows", rows},
            {"confidence", confidenceRows(measurements)},
            {"measurements", arrayOf(measurements, measurementJson)}};
}

QString benchmarkText(const QJsonObject& json) {
    const QJsonArray confidence = json["confidence"].toArray();
    return table(json["rows"].toArray(), {"kind", "method"}) +
           (confidence.isEmpty() ? "" : '\n' + table(confidence, {"confidence", "share"})) +
           "\nTop figures are percentages of all runs; a tie takes its worst rank. The mean first rank is "
           "over the\nruns that ranked the fix at all.\n";
}

} // namespace culprit
