#pragma once

#include <QString>

namespace culprit {

class Session;

/// Needs no toolchain and builds none. Its first note says that it is a recording.
void showRecording(Session& session, const QString& example);

/// The example whose recording the session shows; empty if it shows none.
QString recordingShownBy(const Session& session);

} // namespace culprit
