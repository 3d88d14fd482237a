#pragma once

#include <QByteArray>
#include <QStringList>

namespace culprit {

enum class ToolKind { Opt, Llc, Clang };
/// In the order of the enumerators.
inline const QStringList toolNames{"opt", "llc", "clang"};

/// One run of a compiler on one file.
struct Job {
    QByteArray input;
    /// Without the file's name.
    QStringList arguments;
    ToolKind tool = ToolKind::Opt;
    /// The file's suffix: "ll", "c" or "cpp".
    QString language = QStringLiteral("ll");

    bool operator==(const Job&) const = default;
};

/// What a job makes. A part is empty if the tool does not make it.
struct Artifact {
    /// As the optimizer leaves it.
    QByteArray ir;
    /// An object file that the sandbox can load.
    QByteArray machineCode;
    QByteArray diagnostics;
};

/// The program, its arguments and, last, the name that an export gives the input.
QStringList commandWords(const Job& job);

/// "c" or "cpp" by the file's suffix, or else empty.
QString languageOf(const QString& path);
inline bool isCOrCxx(const QString& path) {
    return !languageOf(path).isEmpty();
}

} // namespace culprit
