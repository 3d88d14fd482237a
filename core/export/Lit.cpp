#include "core/export/WriteUp.h"
#include "core/support/Error.h"

#include <QRegularExpression>

namespace culprit::formats {
namespace {

/// lit and FileCheck obey these, with a colon, anywhere in a file.
const QString keyword =
    R"((?:RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|COM|CHECK[-\w]{0,40}(?:\{[\w, \t]*+\})?))";

/// In a string the colon has an escape, and elsewhere a space comes before it.
QString withoutDirectives(const QString& text) {
    static const QRegularExpression keywordOrQuote(keyword + R"(:|["\n])");
    QString result;
    qsizetype copied = 0;
    bool inString = false;
    for (const auto& match : keywordOrQuote.globalMatch(text)) {
        const qsizetype last = match.capturedEnd() - 1;
        if (match.capturedLength() == 1) {
            inString = text[last] == '"' && !inString;
            continue;
        }
        result += text.sliced(copied, last - copied) + (inString ? "\\3A" : " :");
        copied = last + 1;
    }
    return result + text.sliced(copied);
}

/// A label takes no space before its colon, but it may stand in quotes.
QString irWithoutDirectives(QString ir) {
    static const QRegularExpression label(R"(^(?=[-\w.$]++:)([-\w.$]*?)" + keyword + "):",
                                          QRegularExpression::MultilineOption);
    return withoutDirectives(ir.replace(label, R"("\1":)"));
}

/// They match every line but comments and the order of uses.
QString checksFor(const QString& output) {
    static const QRegularExpression skipped(R"(^\s*+($|;|uselistorder|source_filename = ))");
    static const QRegularExpression predecessors("(?<=:) ++; (preds = %|No predecessors!).*");
    static const QRegularExpression directive('(' + keyword + "):");
    QString checks = "; CHECK: source_filename = {{.*}}\n";
    for (QString line : output.split('\n'))
        if (!line.contains(skipped))
            checks +=
                "; CHECK{LITERAL}: " +
                line.remove(predecessors).trimmed().replace(directive, "\\1\n; CHECK-SAME{LITERAL}: :") +
                '\n';
    return checks;
}

void requireTestable(const WriteUp& writeUp) {
    if (!writeUp.stockTool && !writeUp.obstacle.isEmpty())
        throw InputError(writeUp.obstacle);
    if (writeUp.stockTool == ToolKind::Clang)
        throw InputError(Message::tr("A lit test is written for opt or llc, and this failure needs clang. "
                                     "The format markdown has its code and command."));
    if (writeUp.stockTool && writeUp.kind == FailureKind::WrongCode)
        throw InputError(
            Message::tr("Wrong code from the back end shows only when the program is run, which a lit test "
                        "does not do. The format markdown has its code and command."));
}

QString commented(const QString& text) {
    static const QRegularExpression lineBreak(R"(\R)");
    return "; " + withoutDirectives(text).replace(lineBreak, "\n; ") + '\n';
}

QString originComments(const WriteUp& writeUp) {
    const WriteUp::Listing& source = writeUp.source;
    QString text;
    for (const QString& part : {writeUp.notes, (source.command + '\n' + source.code).trimmed()})
        if (!part.isEmpty())
            text += ";\n" + commented(part);
    return text;
}

} // namespace

QString lit(const WriteUp& writeUp) {
    requireTestable(writeUp);
    const QString command = "; RUN: " + QString(writeUp.bareCommand).replace('%', "%%") + " < %s";
    const QString ir = '\n' + irWithoutDirectives(writeUp.reproducer.code) + '\n';
    if (writeUp.kind != FailureKind::WrongCode)
        return command + (writeUp.stockTool ? " > %t\n" : " -disable-output\n; REQUIRES: asserts\n") + ";\n" +
               commented(writeUp.title) + originComments(writeUp) + ir;
    if (writeUp.wrongOutput.isEmpty())
        throw InputError(Message::tr(
            "The wrong output was not saved, so a test cannot reject it. Localize the input again."));
    // What the right output is depends on the fix, so the test only says that the wrong one is not it. The
    // right one may hold all of the wrong one, so nothing else may stand between the checks.
    return command + " > %t\n; RUN: not FileCheck --implicit-check-not='{{^ *[^ ;]}}' %s < %t\n;\n" +
           commented((writeUp.caveat + '\n' + writeUp.details).trimmed()) + originComments(writeUp) +
           ";\n; The checks describe the output that is rejected. Once that changes, pipe opt to FileCheck "
           "and\n; replace them with llvm/utils/update_test_checks.py.\n" +
           checksFor(writeUp.wrongOutput) + ir;
}

} // namespace culprit::formats
