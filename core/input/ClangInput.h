#pragma once

#include "core/model/StockTools.h"
#include "core/support/Message.h"

#include <QByteArray>
#include <QStringList>

#include <stop_token>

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
/// Throws InputError with clang's message if the file does not compile.
TranslatedSource translateSource(const QString& path, const QStringList& arguments,
                                 const std::stop_token& stop, const StockTools& tools = {});

/// The same, once the front end has run.
TranslatedSource translateSource(const ClangJob& job, const QByteArray& frontEndIr);

} // namespace culprit
