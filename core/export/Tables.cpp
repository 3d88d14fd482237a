#include "core/export/WriteUp.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace culprit::formats {
namespace {

/// A spreadsheet would take some first letters for the start of a formula. One that is set to another
/// separator also begins a cell after that.
QString cell(QString text) {
    static const QRegularExpression formula(R"((^|[;\t\n])(?=[ "]*+[-=+@]))");
    text.replace(formula, "\\1'");
    return '"' + text.replace('"', "\"\"") + '"';
}

/// Below the base, whatever the path says.
QString uriOf(const QString& path) {
    return QUrl::toPercentEncoding(path, path.startsWith('/') || path.contains("..") ? "" : "/");
}

} // namespace

QString csv(const WriteUp& writeUp) {
    QString text = "level,rank,score,path,function,line,failing,passing\n";
    const Ranking& ranking = writeUp.ranking;
    for (const auto& [level, suspects] :
         {std::pair("file", &ranking.files), {"function", &ranking.functions}, {"line", &ranking.lines}})
        for (const Suspect& suspect : *suspects)
            text += QStringList{level,
                                QString::number(suspect.rank),
                                QString::number(suspect.score),
                                cell(suspect.path),
                                cell(suspect.function),
                                QString::number(suspect.line),
                                QString::number(suspect.failingRuns),
                                QString::number(suspect.passingRuns)}
                        .join(',') +
                    "\n";
    return text;
}

QString sarif(const WriteUp& writeUp) {
    using Object = QJsonObject;
    const bool isUnconfirmed = writeUp.unconfirmed;
    const QString rule = isUnconfirmed ? "unconfirmed" : toString(writeUp.kind);
    const auto resultSaying = [&](QString message) {
        // Brackets would start a link, and braces a placeholder.
        message.replace('\\', "\\\\")
            .replace('[', "\\[")
            .replace(']', "\\]")
            .replace('{', "{{")
            .replace('}', "}}");
        return Object{{"ruleId", rule},
                      {"level", isUnconfirmed ? "note" : "warning"},
                      {"message", Object{{"text", message}}}};
    };
    QJsonArray results;
    for (const Suspect& suspect : writeUp.leadingFunctions()) {
        Object result = resultSaying(QString("Suspect %1 for %2").arg(suspect.rank).arg(writeUp.title));
        result["rank"] = std::clamp(100 * suspect.score, 0.0, 100.0);
        result["locations"] = QJsonArray{
            Object{{"physicalLocation",
                    Object{{"artifactLocation", Object{{"uri", uriOf(suspect.path)}, {"uriBaseId", "LLVM"}}},
                           {"region", Object{{"startLine", std::max(1, suspect.line)}}}}},
                   {"logicalLocations",
                    QJsonArray{Object{{"fullyQualifiedName", suspect.function}, {"kind", "function"}}}}}};
        results += result;
    }
    // No results would say that nothing is wrong.
    if (results.isEmpty())
        results += resultSaying(writeUp.title);
    const Object driver{
        {"name", "Culprit"}, {"version", CULPRIT_VERSION}, {"rules", QJsonArray{Object{{"id", rule}}}}};
    Object run{{"tool", Object{{"driver", driver}}}, {"results", results}};
    if (const QString root = writeUp.sourceRoot(); !root.isEmpty())
        run["originalUriBaseIds"] = Object{{"LLVM", Object{{"uri", root}}}};
    return QJsonDocument(Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                {"version", "2.1.0"},
                                {"runs", QJsonArray{run}}})
        .toJson();
}

} // namespace culprit::formats
