#pragma once

#include "core/oracle/Oracle.h"

namespace culprit {

class Toolchain;

/// Whether the IR in `afterPath` refines that in `beforePath`. Throws InputError or Stopped.
Judgement checkRefinement(const QString& beforePath, const QString& afterPath, const Toolchain& toolchain,
                          const std::stop_token& stop = {});

} // namespace culprit
