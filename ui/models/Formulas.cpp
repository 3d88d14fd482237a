#include "ui/models/Formulas.h"

#include "core/model/Snapshot.h"
#include "core/rank/ScoreTerms.h"
#include "ui/models/Wording.h"

#include <QCoreApplication>

namespace culprit {
namespace {

class Formulas {
    Q_DECLARE_TR_FUNCTIONS(Formulas)

public:
    static QString fitness(const Overlap& overlap);
    static QString ochiai(const Suspect& suspect);
    static QString mean(const Suspect& suspect);
    static QString share(const Suspect& suspect);
};

std::optional<double> valueOf(const Suspect& suspect, const QString& name) {
    const auto found = std::ranges::find(suspect.terms, name, &ScoreTerm::name);
    return found == suspect.terms.end() ? std::nullopt : std::optional(found->value);
}

QString signalTitle(const QString& name) {
    const auto signal = std::ranges::find(allSignals, name, &Signal::name);
    return signal == allSignals.end() ? name : (*signal)->title.translated();
}

QString figure(double value) {
    return QString::number(value, 'g', 5);
}

QString equation(const QString& left, const QString& result) {
    return QString("<p style='white-space:pre'>%1 = <b>%2</b></p>").arg(left, result);
}

QString row(const QString& value, const QString& meaning) {
    return QString("<tr><td align=right style='white-space:pre'>%1&nbsp;&nbsp;</td><td>%2</td></tr>")
        .arg(value, meaning.toHtmlEscaped());
}

QString table(const QString& rows) {
    return "<table>" + rows + "</table>";
}

QString Formulas::fitness(const Overlap& overlap) {
    return equation(QString("%1 = |A ∩ B| / |A ∪ B| = %2 / %3")
                        .arg(tr("Jaccard"))
                        .arg(overlap.both)
                        .arg(overlap.either),
                    scoreText(overlap.jaccard())) +
           table(row(QString::number(overlap.both),
                     tr("statements of LLVM that both this run and the failing one executed")) +
                 row(QString::number(overlap.either), tr("statements that either executed")));
}

QString Formulas::ochiai(const Suspect& suspect) {
    return equation(QString("Ochiai = 1 / √(1 + <i>ep</i>) = 1 / √(1 + %1)").arg(suspect.passingRuns),
                    scoreText(suspect.score)) +
           table(row("1", tr("failing run, the original, executed this line")) +
                 row(QString::number(suspect.passingRuns), tr("passing runs (ep) executed it too")));
}

QString Formulas::mean(const Suspect& suspect) {
    const QString sum = figure(valueOf(suspect, term::sum).value_or(0));
    const QString count = figure(valueOf(suspect, term::statements).value_or(0));
    return equation(QString("%1 = %2 / %3").arg(tr("Mean of Ochiai"), sum, count), scoreText(suspect.score)) +
           table(row(count, tr("statements in it were executed by the failing run")) +
                 row(sum, tr("is the sum of their scores. Each is 1 / √(1 + ep), where ep passing runs "
                             "executed it too")));
}

QString Formulas::share(const Suspect& suspect) {
    QString rows;
    double weight = 1;
    for (const auto& [name, value] : suspect.terms) {
        if (name == term::otherProbes || name == term::otherWeight || name == term::totalWeight)
            continue;
        rows += row((rows.isEmpty() ? "" : "× ") + figure(value), signalTitle(name));
        weight *= value;
    }
    rows += row("= " + figure(weight),
                tr("the weight of the most suspicious probe, on line %1").arg(suspect.line));
    QString own = figure(weight);
    if (const auto rest = valueOf(suspect, term::otherWeight)) {
        own = QString("(%1 + %2)").arg(own, figure(*rest));
        rows += row(
            "+ " + figure(*rest),
            tr("the weight of its other probes (%1)").arg(valueOf(suspect, term::otherProbes).value_or(0)));
    }
    const QString total = figure(valueOf(suspect, term::totalWeight).value_or(0));
    rows += row("/ " + total, tr("the weight of all suspects together"));
    return equation(QString("%1 = %2 / %3").arg(tr("Share of the weight"), own, total),
                    scoreText(suspect.score)) +
           table(rows);
}

} // namespace

QString fitnessFormula(const Overlap& overlap) {
    return overlap.either == 0 ? QString() : Formulas::fitness(overlap);
}

QString scoreFormula(const Snapshot& snapshot, const Suspect& suspect) {
    if (valueOf(suspect, term::totalWeight))
        return Formulas::share(suspect);
    if (valueOf(suspect, term::statements))
        return Formulas::mean(suspect);
    const bool isPublished = snapshot.ranking && !snapshot.ranking->files.empty() &&
                             valueOf(snapshot.ranking->files.front(), term::statements);
    return isPublished ? Formulas::ochiai(suspect) : QString();
}

} // namespace culprit
