#include "core/investigation/Conclusion.h"

namespace culprit {
namespace {

QString advice(const Ranking& ranking) {
    const Suspect& first = ranking.functions.front();
    if (first.tied > 1)
        return QString("%1 functions tie for first place.").arg(first.tied);
    return QString(ranking.confidence == Confidence::Low
                       ? "The evidence is weak. The best guess is %1, %2:%3."
                       : "Look first at %1, %2:%3.")
        .arg(first.function, first.path, QString::number(first.line));
}

QString whyUnranked(const Snapshot& snapshot, Method method, const QString& whyNotReproduced) {
    if (snapshot.stopped)
        return snapshot.failure ? "Stopped before any run passed."
                                : "Stopped before the failure was reproduced.";
    if (!snapshot.failure)
        return "The failure did not reproduce. " + whyNotReproduced;
    if (snapshot.totals.evaluations == 0)
        return "No variant was run, so there is nothing to rank by.";
    return QString("None of %1 %2 passed, so there is nothing to rank by.%3")
        .arg(snapshot.totals.evaluations)
        .arg(method == Method::LocSeq ? "sequences" : "variants",
             method == Method::Auto ? "" : " The method \"auto\" also varies other things.");
}

} // namespace

void conclude(Snapshot& snapshot, Method method, const QString& whyNotReproduced) {
    snapshot.status = !snapshot.failure  ? Status::NotReproduced
                      : snapshot.ranking ? Status::Localized
                                         : Status::NoWitnesses;
    snapshot.message =
        snapshot.ranking ? advice(*snapshot.ranking) : whyUnranked(snapshot, method, whyNotReproduced);
}

} // namespace culprit
