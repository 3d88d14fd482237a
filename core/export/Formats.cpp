#include "core/export/Formats.h"

#include "core/support/ShellWords.h"

#include <QRegularExpression>
#include <QUrl>

namespace culprit::formats {

QString title(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    const QString pass = failure["pass"].toString();
    return ((pass.isEmpty() ? "" : '[' + pass + "] ") + failure["signature"].toString()).simplified();
}

QString reproducerIr(const QJsonObject& investigation) {
    static const QRegularExpression origin("^(; ModuleID|source_filename) = .*\n",
                                           QRegularExpression::MultilineOption);
    return investigation["reproducer"]["ir"].toString().remove(origin).trimmed();
}

QString reproducerCommand(const QJsonObject& investigation) {
    QStringList words = QStringList{"opt"} + investigation["reproducer"]["args"].toVariant().toStringList();
    if (investigation["failure"]["kind"] == "invalid-ir")
        words += "-verify-each";
    return shellWords(words << "-S").replace('\n', ' ');
}

QString failureDetails(const QJsonObject& investigation) {
    constexpr qsizetype shownCharacters = 4000;
    const QJsonValue failure = investigation["failure"];
    const QJsonValue example = failure["counterexample"];
    if (!example.isObject())
        return (failure["signature"].toString() + '\n' + failure["log"].toString().left(shownCharacters))
            .trimmed();
    const QString inputs = example["inputs"].toString();
    return QString("Wrong code in %1\nInputs:   %2\nExpected: %3\nActual:   %4")
        .arg(example["subject"].toString(), inputs.isEmpty() ? "none" : inputs,
             example["expected"].toString(), example["actual"].toString());
}

Source originalSource(const QJsonObject& investigation) {
    const QJsonValue source = investigation["source"];
    if (!source.isObject())
        return {};
    const QString language = source["language"] == "c" ? "c" : "cpp";
    // The arguments may mix clang's and opt's, which only Culprit takes.
    const QStringList words{"culprit", "localize", "source." + language, "--"};
    return {language, source["code"].toString().trimmed(),
            shellWords(words + source["args"].toVariant().toStringList()).replace('\n', ' ')};
}

QString notes(const QJsonObject& investigation) {
    return investigation["notes"].toVariant().toStringList().join('\n');
}

QJsonArray leadingFunctions(const QJsonObject& investigation) {
    return QJsonArray::fromVariantList(investigation["functions"].toArray().toVariantList().mid(0, 10));
}

QString sourceRoot(const QJsonObject& investigation) {
    return "https://github.com/llvm/llvm-project/blob/llvmorg-" +
           QUrl::toPercentEncoding(investigation["llvm"].toString()) + '/';
}

QString permalink(const QJsonObject& investigation, const QJsonValue& suspect) {
    const QString path = suspect["path"].toString();
    if (!path.startsWith("llvm/") || path.contains(".."))
        return {};
    return sourceRoot(investigation) + QUrl::toPercentEncoding(path, "/") + "#L" +
           QString::number(suspect["line"].toInt());
}

QString place(const QJsonValue& suspect) {
    return suspect["path"].toString().section('/', -1) + ':' + QString::number(suspect["line"].toInt());
}

} // namespace culprit::formats
