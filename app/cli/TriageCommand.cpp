#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Summary.h"
#include "core/triage/Triage.h"

namespace culprit::cli {
namespace {

using State = QueuedFile::State;

QString groupText(const DuplicateGroup& group) {
    QString text = failureText(group.files.front().entry);
    if (group.files.size() > 1)
        text += Message::tr(", %1 reports").arg(group.files.size()).translated();
    if (group.older)
        text += Message::tr(", like the older investigation %1 of %2")
                    .arg(group.older->id, group.older->input)
                    .translated();
    for (const QueuedFile& file : group.files)
        text += QString("\n%1  %2  %3")
                    .arg(QString::number(file.entry.id).rightJustified(6), file.name,
                         file.entry.message.translated());
    return text + "\n\n";
}

QString setAsideText(const Triage& triage, State state, const Message& title) {
    QString text;
    for (const QueuedFile& file : triage.files)
        if (file.state == state)
            text += QString("  %1: %2\n").arg(file.name, file.reason.translated().section('\n', 0, 0));
    return text.isEmpty() ? text : title.translated() + '\n' + text + '\n';
}

QString triageText(const Triage& triage) {
    QString text;
    for (const DuplicateGroup& group : triage.groups)
        text += groupText(group);
    text += setAsideText(triage, State::NotReproduced, Message::tr("Not reproduced")) +
            setAsideText(triage, State::ProgramAtFault, Message::tr("The program is at fault")) +
            setAsideText(triage, State::Undecided, Message::tr("Undecided")) +
            setAsideText(triage, State::Unusable, Message::tr("Not usable"));
    const qsizetype unconfirmed = triage.unconfirmedCount();
    text +=
        Message::sentences({Message::tr("Files: %1. Reproduced: %2.")
                                .arg(triage.files.size(), triage.count(State::Investigated) - unconfirmed),
                            unconfirmed > 0 ? Message::tr("Unconfirmed: %1.").arg(unconfirmed) : Message(),
                            Message::tr("Groups: %1.").arg(triage.groups.size())})
            .translated() +
        '\n';
    if (const qsizetype waiting = triage.count(State::Waiting); waiting > 0)
        text += Message::tr("Stopped with %1 to go. The same command goes on from here.\n")
                    .arg(waiting)
                    .translated();
    return text;
}

} // namespace

ExitStatus triageCommand(const QStringList& arguments, const std::stop_token& stop) {
    const Options options("triage", "FOLDER",
                          "Investigates and saves every bug report under FOLDER, and groups the duplicates.\n"
                          "The limits are for each report. Reports that are saved already are not run again.",
                          limitOptions + QList{toolchainOption, storeOption, jsonOption}, arguments);
    Request settings;
    options.applyLimits(settings);
    Triage triage = listReports(options.positionals(1).front());
    const Toolchain toolchain = prepareToolchain(stop, options.text("toolchain"));
    {
        ProgressLine line;
        const BuildObserver show = line.buildObserver();
        triage = workThrough(triage, options.storePath(), settings, toolchain, stop, [&](const Triage& now) {
            show({Message::tr("Investigating %1").arg(now.progress.step), now.progress.fraction,
                  now.progress.secondsLeft});
        });
    }
    options.printResult(toJson(triage), triageText(triage));
    return ExitStatus::Done;
}

} // namespace culprit::cli
