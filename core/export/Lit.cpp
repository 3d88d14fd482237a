#include "core/export/Formats.h"

#include <QRegularExpression>

namespace culprit::formats {
namespace {

/// lit and FileCheck obey their keywords anywhere in a file. In IR, a colon can follow one only in a string,
/// where it has an escape, or as the end of a label, where a space may come first.
QString withoutDirectives(const QString& text) {
    static const QRegularExpression keyword(
        R"((RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|COM|CHECK[-\w{}]*):|END\.)");
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        for (qsizetype from = 0; from < line.size();) {
            const auto match = keyword.match(line, from);
            if (!match.hasMatch())
                break;
            from = match.capturedEnd() - 1;
            if (line.first(from).count('"') % 2 == 1)
                line.replace(from, 1, line[from] == ':' ? "\\3A" : "\\2E");
            else
                line.insert(from, line[from] == ':' ? ' ' : '_');
        }
    return lines.join('\n');
}

QString commented(const QString& text) {
    static const QRegularExpression lineBreak(R"(\R)");
    return "; " + withoutDirectives(text).replace(lineBreak, "\n; ") + '\n';
}

} // namespace

QString lit(const QJsonObject& investigation) {
    const QJsonValue failure = investigation["failure"];
    const QString command = "; RUN: " + reproducerCommand(investigation).replace('%', "%%") + " < %s";
    const QString ir = '\n' + withoutDirectives(reproducerIr(investigation)) + '\n';
    if (failure["kind"] != "wrong-code")
        return command + " -disable-output\n; REQUIRES: asserts\n;\n" + commented(title(investigation)) + ir;
    // What the right output is depends on the fix, so the test only says that the wrong one is not it.
    QString checks;
    for (const QString& line : failure["output"].toString().split('\n'))
        if (line.startsWith("  ") && !line.contains("uselistorder"))
            checks += "; CHECK{LITERAL}: " + withoutDirectives(line).simplified() + '\n';
    return command + " > %t\n; RUN: not FileCheck %s < %t\n;\n" + commented(failureDetails(investigation)) +
           ";\n; The checks describe the wrong output. Once it is fixed, pipe opt to FileCheck and replace "
           "them with\n"
           "; llvm/utils/update_test_checks.py.\n" +
           checks + ir;
}

} // namespace culprit::formats
