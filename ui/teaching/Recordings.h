#pragma once

#include <QString>

#include <vector>

namespace culprit {

class Session;

/// One of `recordedExamples`, in the user's language.
struct RecordingEntry {
    QString example;
    QString title;
    QString description;
};

std::vector<RecordingEntry> recordingEntries();

/// Needs no toolchain and builds none. Its first note says that it is a recording.
void showRecording(Session& session, const QString& example);

/// The example whose recording the session shows; empty if it shows none.
QString recordingShownBy(const Session& session);

} // namespace culprit
