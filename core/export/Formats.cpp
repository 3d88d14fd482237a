#include "core/export/Formats.h"

#include "core/export/Sharing.h"
#include "core/export/StockCommand.h"
#include "core/support/PlainText.h"

#include <QRegularExpression>
#include <QUrl>

namespace culprit::formats {
namespace {

QStringList wordsOf(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

QString mismatchText(const QString& heading, const QJsonValue& example) {
    const QString inputs = example["inputs"].toString();
    return QString("%1 %2\nInputs:   %3\nExpected: %4\nActual:   %5")
        .arg(heading, example["subject"].toString(), inputs.isEmpty() ? "none" : inputs,
             example["expected"].toString(), example["actual"].toString());
}

/// The last is the file.
QStringList reproducerWords(const QJsonObject& investigation) {
    if (investigation["command"].isObject())
        return commandWords(stockJobIn(investigation["command"]));
    QStringList words = QStringList{"opt"} + wordsOf(investigation["reproducer"]["args"]);
    if (investigation["failure"]["kind"] == "invalid-ir")
        words += "-verify-each";
    return words << "-S" << "reproducer.ll";
}

} // namespace

QString title(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    const QString pass = failure["pass"].toString();
    if (failure["unconfirmed"].toBool())
        return ("Unconfirmed: the behaviour changes" + (pass.isEmpty() ? "" : " at " + pass)).simplified();
    const QString part = investigation["command"].isObject() ? failure["stage"].toString() : pass;
    return ((part.isEmpty() ? "" : '[' + part + "] ") + failure["signature"].toString()).simplified();
}

QString caveat(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    if (failure["unconfirmed"].toBool())
        return "This is unconfirmed, and not shown to be a bug of LLVM. The behaviour changes at this step, "
               "but the step may "
               "be "
               "legal and the program at fault.";
    if (!investigation["command"].isObject())
        return {};
    if (failure["stage"] == "back-end" && failure["kind"] == "wrong-code")
        return "The failure is in the back end. It shows when the program that the command compiles is run.";
    return failure["stage"] == "front-end" ? "The failure is in clang's front end."
           : failure["stage"] == "back-end"
               ? "The failure is in the back end."
               : "The failure is in clang's optimizer, and opt does not show it.";
}

QString reproducerCommand(const QJsonObject& investigation) {
    QStringList words = reproducerWords(investigation);
    words.removeLast();
    return commandToShare(words);
}

Source reproducer(const QJsonObject& investigation) {
    static const QRegularExpression origin("^(; ModuleID|source_filename) = .*\n",
                                           QRegularExpression::MultilineOption);
    const QJsonValue job = investigation["command"];
    const QString suffix = job["language"].toString("ll");
    QString code = (job.isObject() ? job["code"] : investigation["reproducer"]["ir"]).toString();
    if (suffix == "ll")
        code.remove(origin);
    return {suffix == "ll"  ? "llvm"
            : suffix == "c" ? "c"
                            : "cpp",
            code.trimmed(), commandToShare(reproducerWords(investigation))};
}

QString failureDetails(const QJsonObject& investigation) {
    constexpr qsizetype shownCharacters = 4000;
    const QJsonValue failure = investigation["failure"];
    const QJsonValue example = failure["counterexample"];
    QString text =
        example.isObject()
            ? mismatchText(failure["unconfirmed"].toBool() ? "A change in" : "Wrong code in", example)
            : (failure["signature"].toString() + '\n' + failure["log"].toString().left(shownCharacters))
                  .trimmed();
    if (failure["proof"].isObject())
        text += mismatchText("\n\nThe guilty step breaks the IR's rules in", failure["proof"]);
    if (const QJsonArray frames = failure["stack"].toArray();
        investigation["command"].isObject() && !frames.isEmpty()) {
        text += "\n\nStack, innermost first:";
        for (const QJsonValue frame : frames)
            text += QString("\n  %1 (%2)").arg(frame["name"].toString(), frame["path"].toString());
    }
    return text;
}

Source originalSource(const QJsonObject& investigation) {
    const QJsonValue source = investigation["source"];
    const QString code = source["code"].toString().trimmed();
    if (code.isEmpty() || code == investigation["command"]["code"].toString().trimmed())
        return {};
    const QString language = source["language"] == "c" ? "c" : "cpp";
    // It may be one of several files there. The notes say which, and with what flags.
    if (investigation["report"].isObject())
        return {language, code};
    // The arguments may mix clang's and opt's, which only Culprit takes.
    return {language, code,
            commandToShare(QStringList{"culprit", "localize", "source." + language} +
                           wordsOf(source["options"]) + QStringList{"--"} + wordsOf(source["args"]))};
}

QString notes(const QJsonObject& investigation) {
    QStringList lines = wordsOf(investigation["notes"]);
    if (const QString code = reproducer(investigation).code + '\n' + originalSource(investigation).code;
        withoutHome(code) != code)
        lines += "The code seems to name a home folder. That was kept, since the failure may depend on it.";
    return lines.join('\n');
}

QJsonArray leadingFunctions(const QJsonObject& investigation) {
    return QJsonArray::fromVariantList(investigation["functions"].toArray().toVariantList().mid(0, 10));
}

QString sourceRoot(const QJsonObject& investigation) {
    const QString version = investigation["llvm"].toString();
    return version.isEmpty() ? QString()
                             : "https://github.com/llvm/llvm-project/blob/llvmorg-" +
                                   QUrl::toPercentEncoding(version) + '/';
}

QString permalink(const QJsonObject& investigation, const QJsonValue& suspect) {
    const QString path = suspect["path"].toString();
    if (!path.startsWith("llvm/") || path.contains("..") || sourceRoot(investigation).isEmpty())
        return {};
    return sourceRoot(investigation) + QUrl::toPercentEncoding(path, "/") + "#L" +
           QString::number(suspect["line"].toInt());
}

QString place(const QJsonValue& suspect) {
    return suspect["path"].toString().section('/', -1) + ':' + QString::number(suspect["line"].toInt());
}

} // namespace culprit::formats
