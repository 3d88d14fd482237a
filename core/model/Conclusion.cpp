#include "core/model/Conclusion.h"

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

/// For a failure that only the release's own tools show.
QString describeStage(Stage stage) {
    switch (stage) {
    case Stage::FrontEnd:
        return "The fault lies in clang's front end, which Culprit does not rank.";
    case Stage::BackEnd:
        return "The fault lies in LLVM's back end, which Culprit does not rank.";
    case Stage::Optimizer:
        break;
    }
    return "The optimizer fails inside clang but not inside opt, so there is nothing to rank by.";
}

QString whyUnranked(const Snapshot& snapshot, Method method) {
    if (snapshot.stockJob)
        return describeStage(snapshot.failure->stage);
    if (snapshot.stopped)
        return "Stopped before any run passed.";
    if (snapshot.totals.evaluations == 0)
        return "No variant was run, so there is nothing to rank by.";
    return QString("None of %1 %2 passed, so there is nothing to rank by.%3")
        .arg(snapshot.totals.evaluations)
        .arg(method == Method::LocSeq ? "sequences" : "variants",
             method == Method::Auto ? "" : " The method \"auto\" also varies other things.");
}

} // namespace

QString describe(const Dismissal& dismissal) {
    if (dismissal.status == Status::ProgramAtFault)
        return dismissal.reason;
    return (dismissal.status == Status::NotReproduced ? "The failure did not reproduce. "
                                                      : "Culprit could not tell. ") +
           dismissal.reason;
}

void conclude(Snapshot& snapshot, Method method, const Dismissal& dismissal) {
    if (!snapshot.failure) {
        snapshot.status = snapshot.stopped ? Status::Undecided : dismissal.status;
        snapshot.message =
            snapshot.stopped ? "Stopped before the failure was reproduced." : describe(dismissal);
        return;
    }
    snapshot.status = snapshot.failure->unconfirmed ? Status::Unconfirmed
                      : snapshot.ranking            ? Status::Localized
                                                    : Status::NoWitnesses;
    snapshot.message = snapshot.ranking ? advice(*snapshot.ranking) : whyUnranked(snapshot, method);
    if (snapshot.failure->unconfirmed)
        snapshot.message.prepend(
            "The behaviour changes at this step, but the change was not shown to be illegal, so "
            "the program may be at fault. ");
}

} // namespace culprit
