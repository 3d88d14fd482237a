#pragma once

#include "core/support/Message.h"

#include <QByteArray>
#include <QStringList>

namespace culprit {

class ClangJob;

struct TranslatedSource {
    /// What clang's front end hands to the optimizer, as text.
    QByteArray ir;
    /// Makes `opt` do to it what was asked for.
    QStringList optArguments;
    Messages notes;
    /// As `-flto` does.
    bool leavesWorkToLinker = false;
};

/// Turns a C or C++ file and clang's or opt's arguments into a job for `opt`, without running the optimizer.
TranslatedSource translateSource(const ClangJob& job, const QByteArray& frontEndIr);

} // namespace culprit
