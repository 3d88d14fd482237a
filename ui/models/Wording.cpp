#include "ui/models/Wording.h"

#include "core/input/Examples.h"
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

QString kindText(const QString& kind, bool unconfirmed) {
    static const QHash<QString, const char*> names{
        {"crash", QT_TRANSLATE_NOOP("Wording", "Crash")},
        {"invalid-ir", QT_TRANSLATE_NOOP("Wording", "Invalid IR")},
        {"hang", QT_TRANSLATE_NOOP("Wording", "Hang")},
        {"memory", QT_TRANSLATE_NOOP("Wording", "Out of memory")},
        {"wrong-code", QT_TRANSLATE_NOOP("Wording", "Wrong code")}};
    if (unconfirmed)
        return QCoreApplication::translate("Wording", "Unconfirmed change");
    return names.contains(kind) ? QCoreApplication::translate("Wording", names[kind]) : kind;
}

QString stageText(Stage stage) {
    return stage == Stage::FrontEnd  ? QCoreApplication::translate("Wording", "the front end")
           : stage == Stage::BackEnd ? QCoreApplication::translate("Wording", "the back end")
                                     : QCoreApplication::translate("Wording", "the optimizer");
}

QString partText(const QString& pass, Stage stage) {
    return stage == Stage::Optimizer ? pass : stageText(stage);
}

QString failureText(const QString& kind, const QString& part) {
    return part.isEmpty() ? kind : QCoreApplication::translate("Wording", "%1 in %2").arg(kind, part);
}

QString timeLeftText(std::optional<int> seconds) {
    if (!seconds)
        return {};
    return *seconds < 90
               ? QCoreApplication::translate("Wording", "About %1 s left").arg(*seconds)
               : QCoreApplication::translate("Wording", "About %1 min left").arg((*seconds + 30) / 60);
}

Example translated(Example example) {
    for (QString* text : {&example.title, &example.description})
        *text = QCoreApplication::translate("Examples", qUtf8Printable(*text));
    return example;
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
