#include "core/export/Formats.h"

#include <QRegularExpression>

namespace culprit::formats {
namespace {

/// lit and FileCheck obey their keywords anywhere in a file. In IR, a colon can follow one only in a string,
/// where it has an escape, or as the end of a label, where a space may come first.
QString withoutDirectives(const QString& text) {
    static const QRegularExpression keywordOrQuote(
        R"((RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|COM|CHECK[-\w]{0,40}(\{[\w, \t]*+\})?):|END\.|["\n])");
    QString result;
    qsizetype copied = 0;
    bool inString = false;
    for (const auto& match : keywordOrQuote.globalMatch(text)) {
        const qsizetype last = match.capturedEnd() - 1;
        if (match.capturedLength() == 1) {
            inString = text[last] == '"' && !inString;
            continue;
        }
        const bool isColon = text[last] == ':';
        result += text.sliced(copied, last - copied) +
                  (inString ? (isColon ? "\\3A" : "\\2E") : (isColon ? " :" : "_."));
        copied = last + 1;
    }
    return result + text.sliced(copied);
}

QString commented(const QString& text) {
    static const QRegularExpression lineBreak(R"(\R)");
    return "; " + withoutDirectives(text).replace(lineBreak, "\n; ") + '\n';
}

QString origins(const QJsonObject& investigation) {
    const Source source = originalSource(investigation);
    QString text;
    for (const QString& part :
         {notes(investigation), source.code.isEmpty() ? QString() : source.command + '\n' + source.code})
        if (!part.isEmpty())
            text += ";\n" + commented(part);
    return text;
}

} // namespace

QString lit(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    const QString command = "; RUN: " + reproducerCommand(investigation).replace('%', "%%") + " < %s";
    const QString ir = '\n' + withoutDirectives(reproducerIr(investigation)) + '\n';
    if (failure["kind"] != "wrong-code")
        return command + " -disable-output\n; REQUIRES: asserts\n;\n" + commented(title(investigation)) +
               origins(investigation) + ir;
    // What the right output is depends on the fix, so the test only says that the wrong one is not it.
    QString checks;
    for (const QString& line : failure["output"].toString().split('\n'))
        if (line.startsWith("  ") && !line.trimmed().isEmpty() && !line.contains("uselistorder"))
            checks += "; CHECK{LITERAL}: " + withoutDirectives(line).simplified() + '\n';
    return command + " > %t\n; RUN: not FileCheck %s < %t\n;\n" + commented(failureDetails(investigation)) +
           origins(investigation) +
           ";\n; The checks describe the wrong output. Once it is fixed, pipe opt to FileCheck and replace "
           "them with\n"
           "; llvm/utils/update_test_checks.py.\n" +
           checks + ir;
}

} // namespace culprit::formats
