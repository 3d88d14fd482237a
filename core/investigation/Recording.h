#pragma once

#include "core/model/SavedInvestigation.h"

// Real investigations of some bundled examples, kept so that they can be shown without a toolchain.
namespace culprit {

/// The names of those examples, the simplest first.
inline const QStringList recordedExamples{"crash", "wrong-code", "sequence"};

/// What the recording was made with. Running it gives the same search.
Request recordedRequest(const QString& example);

/// It has the leading suspects and excerpts of their source, but not the runs.
SavedInvestigation loadRecording(const QString& example);

} // namespace culprit
