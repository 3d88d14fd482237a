#pragma once

#include "core/input/Sequence.h"
#include "core/model/Request.h"

#include <QStringList>

namespace culprit {

struct Worker;

/// A job for `opt`, made from the user's file and arguments.
struct Compilation {
    /// IR text as LLVM prints it, with its target and data layout filled in.
    QByteArray program;
    Sequence sequence;
    QStringList options;
    /// See OptArguments.
    QStringList legacyFlags;
    QStringList notes;
};

/// Reads a `.ll` or `.bc` file as it is, but for the encoding of text. Throws InputError.
QByteArray readIr(const QString& path);

/// The file's IR as `Compilation::program` has it. Throws InputError with LLVM's message if it is not valid.
QByteArray normalizeIr(const QByteArray& ir, const QString& path, const QStringList& options, Worker& worker);

/// From IR, C or C++, in the order to try them. An alias such as `default<O2>` comes expanded and then as it
/// is, since LLVM cannot print every pipeline exactly. Options such as `-debug` come last. Throws InputError.
std::vector<Compilation> loadCompilations(const Request& request, Worker& worker);

} // namespace culprit
