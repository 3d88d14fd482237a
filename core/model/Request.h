#pragma once

#include "core/model/Job.h"
#include "core/model/LocSeqOptions.h"
#include "core/support/EnumNames.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace culprit {

enum class Method { Auto, LocSeq, DiWi, RecBi };
enum class OracleKind { Auto, Crash, Run, Refine, Script };

/// In the order of the enumerators.
inline const QStringList methodNames{"auto", "locseq", "diwi", "recbi"};
inline const QStringList oracleNames{"auto", "crash", "run", "refine", "script"};
/// The tools that a request may name. clang goes by the input.
inline const QStringList requestToolNames{"opt", "llc"};
inline std::optional<ToolKind> requestToolNamed(const QString& name) {
    return requestToolNames.contains(name) ? enumNamed<ToolKind>(toolNames, name) : std::nullopt;
}

/// What the user asked for.
struct Request {
    /// A `.ll`, `.bc`, C or C++ file, or a bug report. It may be a Qt resource.
    QString inputPath;

    QStringList arguments;
    /// Whose arguments those are. Unset to go by the input.
    std::optional<ToolKind> tool;
    /// More C or C++ files of the same program, each compiled by itself with the same arguments.
    QStringList moreSources;
    /// For a report: a line of the code to use, counted from 1.
    std::optional<int> reportLine;
    /// Reduces the input as far as it goes before searching, and not only if it is large.
    bool reduce = false;
    Method method = Method::Auto;
    OracleKind oracle = OracleKind::Auto;
    QString oracleScript;
    std::uint64_t seed = 1;
    /// The search ends at these limits, or sooner if it stops finding anything new.
    std::optional<double> budgetSeconds;
    std::optional<int> evaluations;
    /// Unset for one worker per core.
    std::optional<int> jobs;
    /// What to call the input if its path means nothing to the user, as for pasted text.
    QString title;

    /// For benchmarks: LocSeq's ablations, and a branch outcome of the compiler to turn into a fault.
    LocSeqOptions locSeq;
    std::optional<std::uint32_t> seededFault;

    [[nodiscard]] const QString& inputName() const { return title.isEmpty() ? inputPath : title; }
};

} // namespace culprit
