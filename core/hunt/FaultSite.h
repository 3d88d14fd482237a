#pragma once

#include "core/isolate/Reproduction.h"

namespace culprit {

/// A function of LLVM as a key for grouping. It is the same whichever pass reached it and however it failed.
QString siteKey(const SourcePlace& place);

/// What LLVM said, as a key for grouping.
QString messageKey(const Failure& failure);

/// The key of the function that crashed, spun or made the guilty edit; failing that, the signature.
QString faultSiteOf(const Reproduction& reproduction, Worker& worker);

} // namespace culprit
