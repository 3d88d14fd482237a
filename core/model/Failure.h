#pragma once

#include "core/model/Signature.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace culprit {

enum class FailureKind { Crash, InvalidIr, Hang, Memory, WrongCode };

/// As the JSON spells them.
inline const QStringList failureKindNames{"crash", "invalid-ir", "hang", "memory", "wrong-code"};
QString toString(FailureKind kind);

inline bool isExhaustion(FailureKind kind) {
    return kind == FailureKind::Hang || kind == FailureKind::Memory;
}

/// How optimized code behaves differently from the original.
struct Mismatch {
    /// A function such as "@f"; empty for the whole program.
    QString subject;
    /// Arguments and memory that show it; empty for a whole program.
    Message inputs;
    Message expected;
    Message actual;
    /// The inputs or the expected result hold undef. Not saved.
    bool usesUndef = false;

    [[nodiscard]] Message describeSubject() const;
    bool operator==(const Mismatch&) const = default;
};

/// A place in LLVM's source. Paths start with "llvm/".
struct SourcePlace {
    QString path;
    QString function;
    int line = 0;
};

/// Whether a place that was read from somebody's file can be looked up: its path cannot lead out of a source
/// tree, and a file could have its line.
bool isPlaceInLlvm(const QString& path, int line);

/// Whether the file is of the IR's own classes or of Support, which mostly do as a transform tells them.
bool isInfrastructure(QStringView path);

struct Failure {
    FailureKind kind = FailureKind::Crash;
    /// Equal for two runs that fail the same way.
    Signature signature;
    /// The guilty pass by its pipeline name, and the function, loop or module it was working on.
    QString pass;
    QString unit;
    /// What the compiler or verifier printed.
    QString log;
    /// Innermost frame first: where it crashed or spun, or made the guilty edit.
    std::vector<SourcePlace> stack;
    std::optional<Mismatch> mismatch;
    /// It did not fail the same way on every rerun.
    bool flaky = false;
    /// Only the optimizer has passes to blame and probes to rank by.
    Stage stage = Stage::Optimizer;
    /// For wrong code that a run or a script found: an input on which the guilty step breaks the IR's rules.
    std::optional<Mismatch> proof;
    /// The behaviour changes at the guilty step, but that step was not shown to be illegal.
    bool unconfirmed = false;
};

} // namespace culprit
