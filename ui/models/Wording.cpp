#include "ui/models/Wording.h"

#include "core/model/Ranking.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextDocument>

namespace culprit {

QString scoreText(double score) {
    return QString::number(score, 'f', score > 0 && score < 0.01 ? 5 : 3);
}

QString rankText(const Suspect& suspect) {
    if (suspect.tied == 1)
        return QString::number(suspect.rank);
    return QString("%1–%2").arg(suspect.rank - suspect.tied + 1).arg(suspect.rank);
}

QString countsText(const Suspect& suspect, const Ranking& ranking) {
    return QCoreApplication::translate("Wording",
                                       "Line %1 ran in %2 of %3 failing runs and %4 of %5 passing runs.")
        .arg(suspect.line)
        .arg(suspect.failingRuns)
        .arg(ranking.failingRuns)
        .arg(suspect.passingRuns)
        .arg(ranking.passingRuns);
}

QString shortPlace(const QString& path, int line) {
    return path.section('/', -1) + ':' + QString::number(line);
}

QString argumentText(QStringList arguments) {
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    for (QString& argument : arguments)
        if (argument.replace('"', R"(""")").contains(space))
            argument = '"' + argument + '"';
    return arguments.join(' ');
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace culprit
