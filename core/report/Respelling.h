#pragma once

#include "core/report/Changes.h"

namespace culprit {

/// Rewrites the syntax of later releases as LLVM 19 has it, where the meaning stays or only a promise to the
/// optimizer is lost. Lines stay where they are.
Changes respell(QString& ir);

/// Mends what LLVM's `complaint` is about, if that is only something a report tends to leave out or a newer
/// annotation. Returns a phrase for the change, or nothing.
Message mend(QString& ir, const QString& complaint);

} // namespace culprit
