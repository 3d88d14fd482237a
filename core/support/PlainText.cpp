#include "core/support/PlainText.h"

#include <QDir>
#include <QList>
#include <QRegularExpression>

#include <algorithm>

namespace culprit {

bool isControl(char32_t character) {
    const bool reorders =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return reorders ||
           (QChar::category(character) == QChar::Other_Control && character != '\n' && character != '\t');
}

QString withoutControls(const QString& text) {
    const QList<uint> decoded = text.toUcs4();
    std::u32string characters(decoded.begin(), decoded.end());
    std::ranges::replace_if(characters, isControl, U'?');
    // A leading byte-order mark would otherwise choose how the rest is read.
    return QString::fromStdU32String(U' ' + characters).sliced(1);
}

QString withoutHome(QString text) {
    static const QRegularExpression home(
        (QDir::homePath() == "/" ? "" : QRegularExpression::escape(QDir::homePath()) + R"((?![-\w])|)") +
        R"((?:(?<![\w.])|(?<=-[A-Z]))/(home|Users)/[-\w.]+)");
    return text.replace(home, "~");
}

} // namespace culprit
