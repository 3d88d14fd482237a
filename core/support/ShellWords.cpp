#include "core/support/ShellWords.h"

#include <QRegularExpression>

namespace culprit {

QString shellWords(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[-\w=+,./:]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted += word.contains(plain) ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
    return quoted.join(' ');
}

} // namespace culprit
