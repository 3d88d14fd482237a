#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace culprit {

enum class FailureKind { Crash, InvalidIr, Hang, Memory, WrongCode };

/// The contract's spelling: "crash", "invalid-ir" and so on.
QString toString(FailureKind kind);

inline bool isExhaustion(FailureKind kind) {
    return kind == FailureKind::Hang || kind == FailureKind::Memory;
}

/// How optimized code behaves differently from the original.
struct Mismatch {
    /// A function such as "@f", or "the program".
    QString subject;
    /// Arguments and memory that show it; empty for a whole program.
    QString inputs;
    QString expected;
    QString actual;
};

/// A place in LLVM's source. Paths start with "llvm/".
struct SourcePlace {
    QString path;
    QString function;
    int line = 0;
};

struct Failure {
    FailureKind kind = FailureKind::Crash;
    /// Equal for two runs that fail the same way.
    QString signature;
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
};

} // namespace culprit
