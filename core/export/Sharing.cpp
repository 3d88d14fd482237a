#include "core/export/Sharing.h"

#include "core/support/PlainText.h"
#include "core/support/ShellWords.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace culprit {
namespace {

QString prose(QString text) {
    return withoutHome(withoutControls(text.remove('\r').replace('\f', ' ').replace('\v', ' ')));
}

struct Language {
    /// Its group `data` is what must keep its value. The rest only keeps quotes in comments out of that.
    QRegularExpression tokens;
    QString (*escape)(unsigned char byte);
};

const Language& ir() {
    static const Language language{QRegularExpression(R"re((?<data>c"[^"]*+"?)|"[^"]*+"?|;.*)re"),
                                   [](unsigned char byte) { return QString::asprintf("\\%02X", byte); }};
    return language;
}

const Language& cOrCxx() {
    // After comments and line markers come raw strings, strings, characters, headers and divisions.
    static const Language language{
        QRegularExpression(R"re(//.*|/\*(?s:.*?)(?:\*/|\z)|^#(?:line)? \d+ ".*|(?<data>)re"
                           R"re(R"([^(\s]{0,16})\((?s:.*?)(?:\)\2"|\z)|"(?:[^"\\\n]++|\\(?s:.))*+"?|)re"
                           R"re('(?:[^'\\\n]|\\.)'|include *+<[^>\n]*+|(?:[\w)\]] *+(?:/(?![/*]))++)++))re",
                           QRegularExpression::MultilineOption),
        [](unsigned char byte) { return QString::asprintf("\\%03o", byte); }};
    return language;
}

QString code(QString text, const Language& language) {
    QString result;
    qsizetype copied = 0;
    text.replace("\r\n", "\n");
    for (const auto& match : language.tokens.globalMatch(text)) {
        if (!match.hasCaptured(u"data"))
            continue;
        result += prose(text.sliced(copied, match.capturedStart() - copied));
        for (const QChar letter : match.capturedView())
            if (isControl(letter.unicode()))
                for (const char byte : QString(letter).toUtf8())
                    result += language.escape(static_cast<unsigned char>(byte));
            else
                result += letter;
        copied = match.capturedEnd();
    }
    return result + prose(text.sliced(copied));
}

QJsonValue fitted(const QJsonValue& value) {
    if (value.isString())
        return prose(value.toString());
    if (value.isObject())
        return fitToShare(value.toObject());
    QJsonArray array = value.toArray();
    for (QJsonValueRef item : array)
        item = fitted(item);
    return value.isArray() ? array : value;
}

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

QJsonObject fitToShare(const QJsonObject& investigation) {
    QJsonObject result = investigation;
    for (auto field = result.begin(); field != result.end(); ++field) {
        const QString key = field.key();
        if (key == "ir" || key == "output" || key == "code")
            *field =
                code(field->toString(), key != "code" || investigation["language"] == "ll" ? ir() : cOrCxx());
        else if (key != "args" && key != "options")
            *field = fitted(*field);
    }
    return result;
}

QString commandToShare(const QStringList& words) {
    QStringList shared;
    for (const QString& word : words)
        shared += wordToShare(withoutControls(word).replace('\n', ' '));
    return shared.join(' ');
}

} // namespace culprit
