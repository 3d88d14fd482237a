#pragma once

#include "core/support/Message.h"

#include <QStringList>

namespace culprit {

struct LlcArguments {
    /// One argument each, as in `-mtriple=riscv64`.
    QStringList options;
    /// Sentences that tell the user how the arguments were read.
    Messages notes;
};

/// Leaves out the input, and options that only concern the output. Throws InputError naming what is wrong.
LlcArguments parseLlcArguments(QStringList arguments);

} // namespace culprit
