#pragma once

#include "core/model/Failure.h"
#include "core/report/ReportText.h"

namespace culprit {

/// What a report says goes wrong.
struct Claim {
    enum class Kind {
        Unknown,
        Crash,
        /// Or another stop that only a build with assertions makes.
        Assertion,
        Hang,
        WrongCode,
        MissedOptimization,
        /// A wrong or missing error or warning.
        Diagnostic,
        /// A fault of a formatter, linker, debugger or the like.
        OtherTool,
    };

    Kind kind = Kind::Unknown;
    /// What crashes or hangs may be the compiled program, and not the compiler.
    bool mayBeWrongCode = false;
    /// Set only if the compiler's own words show it.
    std::optional<Stage> stage;
    /// By its stage, its title or its mention of `llc`.
    bool speaksOfBackEnd = false;
    /// The code is not meant to compile.
    bool expectsErrors = false;
    /// The result is said to be wrong without optimization too.
    bool isWrongUnoptimized = false;
    /// It links to a file, which may be the real input.
    bool hasAttachment = false;
    /// The reporter's release, as `--version` prints it.
    QString version;
    /// The start of each fatal error or assertion that it shows, and the files of those assertions.
    QStringList quotes;

    /// A crash or hang of the compiler and nothing else, so that no result needs judging.
    [[nodiscard]] bool isCompilerFailure() const;
    /// Whether `failure` could be what the report describes.
    [[nodiscard]] bool fits(const Failure& failure) const;
};

Claim findClaim(const ReportLines& lines);

} // namespace culprit
