#include "core/export/Formats.h"

#include <QJsonDocument>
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

QString csv(const QJsonObject& investigation) {
    QString text = "level,rank,score,path,function,line,failing,passing\n";
    for (const QString level : {"file", "function", "line"})
        for (const QJsonValue suspect : investigation[level + 's'].toArray()) {
            const auto number = [&](const char* key) { return QString::number(suspect[key].toDouble()); };
            text += QStringList{level,
                                number("rank"),
                                number("score"),
                                cell(suspect["path"].toString()),
                                cell(suspect["name"].toString()),
                                number("line"),
                                number("failing"),
                                number("passing")}
                        .join(',') +
                    "\n";
        }
    return text;
}

QString sarif(const QJsonObject& investigation) {
    using Object = QJsonObject;
    const bool isUnconfirmed = investigation["failure"]["unconfirmed"].toBool();
    const QString rule = isUnconfirmed ? "unconfirmed" : investigation["failure"]["kind"].toString();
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
    for (const QJsonValue suspect : leadingFunctions(investigation)) {
        Object result =
            resultSaying(QString("Suspect %1 for %2").arg(suspect["rank"].toInt()).arg(title(investigation)));
        result["rank"] = std::clamp(100 * suspect["score"].toDouble(), 0.0, 100.0);
        result["locations"] = QJsonArray{Object{
            {"physicalLocation",
             Object{{"artifactLocation",
                     Object{{"uri", uriOf(suspect["path"].toString())}, {"uriBaseId", "LLVM"}}},
                    {"region", Object{{"startLine", std::max(1, suspect["line"].toInt())}}}}},
            {"logicalLocations",
             QJsonArray{Object{{"fullyQualifiedName", suspect["name"].toString()}, {"kind", "function"}}}}}};
        results += result;
    }
    // No results would say that nothing is wrong.
    if (results.isEmpty())
        results += resultSaying(title(investigation));
    const Object driver{
        {"name", "Culprit"}, {"version", CULPRIT_VERSION}, {"rules", QJsonArray{Object{{"id", rule}}}}};
    Object run{{"tool", Object{{"driver", driver}}}, {"results", results}};
    if (const QString root = sourceRoot(investigation); !root.isEmpty())
        run["originalUriBaseIds"] = Object{{"LLVM", Object{{"uri", root}}}};
    return QJsonDocument(Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                {"version", "2.1.0"},
                                {"runs", QJsonArray{run}}})
        .toJson();
}

} // namespace culprit::formats
