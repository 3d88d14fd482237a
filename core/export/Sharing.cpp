#include "core/export/Sharing.h"

#include "core/support/PlainText.h"
#include "core/support/ShellWords.h"

#include <QRegularExpression>

namespace culprit {
namespace {

struct Language {
    /// Its group `data` is what must keep its value. The rest only keeps quotes in comments out of that.
    QRegularExpression tokens;
    QString (*escape)(unsigned char byte);
};

const Language irSyntax{QRegularExpression(R"re((?<data>c"[^"]*+"?)|"[^"]*+"?|;.*)re"),
                        [](unsigned char byte) { return QString::asprintf("\\%02X", byte); }};

// After comments and line markers come raw strings, strings, characters, headers and divisions.
const Language sourceSyntax{
    QRegularExpression(R"re(//.*|/\*(?s:.*?)(?:\*/|\z)|^#(?:line)? \d+ ".*|(?<data>)re"
                       R"re(R"([^(\s]{0,16})\((?s:.*?)(?:\)\2"|\z)|"(?:[^"\\\n]++|\\(?s:.))*+"?|)re"
                       R"re('(?:[^'\\\n]|\\.)'|include *+<[^>\n]*+|(?:[\w)\]] *+(?:/(?![/*]))++)++))re",
                       QRegularExpression::MultilineOption),
    [](unsigned char byte) { return QString::asprintf("\\%03o", byte); }};

QString wordToShare(const QString& word) {
    if (withoutHome(word) == word)
        return shellWords({word});
    // A `~` that was there before is no home folder.
    QStringList parts = word.split('~');
    for (QString& part : parts) {
        QStringList pieces = withoutHome(part).split('~');
        for (QString& piece : pieces)
            piece = piece.isEmpty() ? piece : shellWords({piece});
        part = pieces.join(R"("$HOME")");
    }
    return parts.join("'~'");
}

} // namespace

QString proseToShare(QString text) {
    return withoutHome(withoutControls(text.remove('\r').replace('\f', ' ').replace('\v', ' ')));
}

QString codeToShare(const QByteArray& code, const QString& language) {
    const Language& syntax = language == "ll" ? irSyntax : sourceSyntax;
    const QString text = QString::fromUtf8(code).replace("\r\n", "\n");
    QString result;
    qsizetype copied = 0;
    for (const auto& match : syntax.tokens.globalMatch(text)) {
        if (!match.hasCaptured(u"data"))
            continue;
        result += proseToShare(text.sliced(copied, match.capturedStart() - copied));
        for (const QChar letter : match.capturedView())
            if (isControl(letter.unicode()))
                for (const char byte : QString(letter).toUtf8())
                    result += syntax.escape(static_cast<unsigned char>(byte));
            else
                result += letter;
        copied = match.capturedEnd();
    }
    return result + proseToShare(text.sliced(copied));
}

QString commandToShare(const QStringList& words) {
    QStringList shared;
    for (const QString& word : words)
        shared += wordToShare(withoutControls(word).replace('\n', ' '));
    return shared.join(' ');
}

} // namespace culprit
