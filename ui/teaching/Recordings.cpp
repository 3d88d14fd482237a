#include "ui/teaching/Recordings.h"

#include "core/input/Examples.h"
#include "core/investigation/Recording.h"
#include "ui/session/Session.h"

namespace culprit {

void showRecording(Session& session, const QString& example) {
    SavedInvestigation recording = loadRecording(example);
    recording.snapshot.notes.prepend(
        Message::tr("This is a recording of a real run with LLVM %1; nothing was run on this "
                    "computer. It keeps the leading suspects and excerpts of their source (© "
                    "the LLVM Project, Apache License 2.0 with LLVM Exceptions).")
            .arg(recording.snapshot.llvmVersion));
    session.show(recording);
}

QString recordingShownBy(const Session& session) {
    if (session.state() == Session::State::Finished && session.storePath().isEmpty())
        for (const QString& name : recordedExamples)
            if (bundledExample(name).inputPath == session.request().inputPath)
                return name;
    return {};
}

} // namespace culprit
