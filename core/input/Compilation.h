#pragma once

#include "core/input/Sequence.h"
#include "core/model/Request.h"
#include "core/oracle/StockFailure.h"

#include <QStringList>

namespace culprit {

class SourceProgram;
struct Worker;

/// A job for `opt` and what surrounds it in the command, made from the user's file and arguments.
struct Compilation {
    /// IR text as LLVM prints it, with its target and data layout filled in.
    QByteArray program;
    Sequence sequence;
    QStringList options;
    /// See OptArguments.
    QStringList legacyFlags;
    QStringList notes;

    /// Null for IR.
    std::shared_ptr<const SourceProgram> source;
    /// If set, there is no program.
    std::optional<StockFailure> frontEndFailure;
    /// The tool that generates the command's machine code, if it makes any. With `llc` no pass runs, and the
    /// options are its own.
    enum class CodeGenerator { None, Clang, Llc } codeGenerator = CodeGenerator::None;
    /// The command goes on in the linker, where Culprit does not follow.
    bool leavesWorkToLinker = false;
};

/// Reads a `.ll` or `.bc` file as it is, but for the encoding of text. Throws InputError.
QByteArray readIr(const QString& path);

bool definesMain(const QByteArray& ir);

/// The file's IR as `Compilation::program` has it. Throws InputError with LLVM's message if it is not valid.
QByteArray normalizeIr(const QByteArray& ir, const QString& path, const QStringList& options, Worker& worker);

/// From IR, C or C++, in the order to try them. An alias such as `default<O2>` comes expanded and then as it
/// is, since LLVM cannot print every pipeline exactly. Options such as `-debug` come last. Throws InputError.
std::vector<Compilation> loadCompilations(const Request& request, Worker& worker);

} // namespace culprit
