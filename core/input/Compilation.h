#pragma once

#include "core/input/Sequence.h"
#include "core/model/Request.h"
#include "core/oracle/StockFailure.h"

#include <QStringList>

namespace culprit {

class SourceProgram;
struct Worker;

/// The user's command, as IR and the passes that run on it.
struct Compilation {
    /// IR text as LLVM prints it, with its target and data layout filled in.
    QByteArray program;
    Sequence sequence;
    QStringList options;
    /// See OptArguments.
    QStringList legacyFlags;
    Messages notes;

    /// Null for IR.
    std::shared_ptr<const SourceProgram> source;
    /// If set, there is no program.
    std::optional<StockFailure> frontEndFailure;
    /// Whose command it is. With `llc` no pass runs, and the options are its own.
    ToolKind tool = ToolKind::Opt;
    /// The command goes on in the linker, where Culprit does not follow.
    bool leavesWorkToLinker = false;
};

/// Reads a `.ll` or `.bc` file as it is, but for the encoding of text. Throws InputError.
QByteArray readIr(const QString& path);

/// The file's IR as `Compilation::program` has it. Throws InputError with LLVM's message if it is not valid.
QByteArray normalizeIr(const QByteArray& ir, const QString& path, const QStringList& options, Worker& worker);

// These give compilations in the order to try them, and throw InputError. An alias such as `default<O2>`
// comes expanded and then as it is, since LLVM cannot print every pipeline exactly. Options such as `-debug`
// come last.

std::vector<Compilation> loadIr(const Request& request, Worker& worker);

/// For C and C++. Arguments that name passes make it a command of `opt`, whatever the tool.
std::vector<Compilation> loadSource(const Request& request, ToolKind tool, Worker& worker);

} // namespace culprit
