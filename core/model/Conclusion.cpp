#include "core/model/Conclusion.h"

#include "core/support/Error.h"

namespace culprit {
namespace {

Message advice(const Ranking& ranking) {
    const Suspect& first = ranking.functions.front();
    if (first.tied > 1)
        return Message::tr("%1 functions tie for first place.").arg(first.tied);
    return (ranking.confidence == Confidence::Low
                ? Message::tr("The evidence is weak. The best guess is %1, %2:%3.")
                : Message::tr("Look first at %1, %2:%3."))
        .arg(first.function, first.path, first.line);
}

/// For a failure that only the release's own tools show.
Message describeStage(Stage stage) {
    switch (stage) {
    case Stage::FrontEnd:
        return Message::tr("The fault lies in clang's front end, which Culprit does not rank.");
    case Stage::BackEnd:
        return Message::tr("The fault lies in LLVM's back end, which Culprit does not rank.");
    case Stage::Optimizer:
        break;
    }
    return Message::tr(
        "The optimizer fails inside clang but not inside opt, so there is nothing to rank by.");
}

Message whyUnranked(const Snapshot& snapshot, Method method) {
    if (snapshot.stockJob)
        return describeStage(snapshot.failure->stage);
    if (snapshot.stopped)
        return Message::tr("Stopped before any run passed.");
    if (snapshot.totals.evaluations == 0)
        return Message::tr("No variant was run, so there is nothing to rank by.");
    const Message none = method == Method::LocSeq
                             ? Message::tr("None of %1 sequences passed, so there is nothing to rank by.")
                             : Message::tr("None of %1 variants passed, so there is nothing to rank by.");
    return Message::sentences(
        {none.arg(snapshot.totals.evaluations),
         method == Method::Auto ? Message() : Message::tr("The method \"auto\" also varies other things.")});
}

} // namespace

Message describe(const Dismissal& dismissal) {
    if (dismissal.status == Status::ProgramAtFault)
        return dismissal.reason;
    return Message::sentences({dismissal.status == Status::NotReproduced
                                   ? Message::tr("The failure did not reproduce.")
                                   : Message::tr("Culprit could not tell."),
                               dismissal.reason});
}

Message whyNoReproducer(const Snapshot& snapshot) {
    if (snapshot.reproducer)
        return {};
    if (snapshot.stockJob) {
        const Stage stage = snapshot.failure->stage;
        return Message::sentences(
            {stage == Stage::FrontEnd
                 ? Message::tr("The failure is in clang's front end, which has no probes.")
             : stage == Stage::BackEnd
                 ? Message::tr("The failure is in the back end, which has no probes.")
                 : Message::tr("Only the release's own clang fails, and it has no probes."),
             Message::tr("So there is no run of the instrumented opt to repeat.")});
    }
    if (snapshot.status == Status::Running)
        return Message::tr("The guilty pass has not been found yet.");
    return snapshot.toolchain.isEmpty()
               ? Message::tr("The Culprit that saved this investigation did not keep its IR. Localize the "
                             "input again.")
               : Message::tr("This investigation ended before the guilty pass was found.");
}

void requireReproducer(const Snapshot& snapshot) {
    if (!snapshot.reproducer)
        throw InputError(whyNoReproducer(snapshot));
}

void conclude(Snapshot& snapshot, Method method, const Dismissal& dismissal) {
    if (!snapshot.failure) {
        snapshot.status = snapshot.stopped ? Status::Undecided : dismissal.status;
        snapshot.message = snapshot.stopped ? Message::tr("Stopped before the failure was reproduced.")
                                            : describe(dismissal);
        return;
    }
    snapshot.status = snapshot.failure->unconfirmed ? Status::Unconfirmed
                      : snapshot.ranking            ? Status::Localized
                                                    : Status::NoWitnesses;
    snapshot.message = snapshot.ranking ? advice(*snapshot.ranking) : whyUnranked(snapshot, method);
    if (snapshot.failure->unconfirmed)
        snapshot.message =
            Message::sentences({Message::tr("The behaviour changes at this step, but the change was not "
                                            "shown to be illegal, so the program may be at fault."),
                                snapshot.message});
}

} // namespace culprit
