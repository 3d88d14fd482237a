#pragma once

#include "core/support/Message.h"

#include <optional>

namespace culprit {

enum class Stage { FrontEnd, Optimizer, BackEnd };
inline const QStringList stageNames{"front-end", "optimizer", "back-end"};
QString toString(Stage stage);
/// Such as "the back end".
Message describe(Stage stage);

/// How a run failed, without what is particular to its input.
struct Signature {
    enum class Cause {
        Signal,
        ExitStatus,
        Assertion,
        Unreachable,
        FatalError,
        InvalidIr,
        Hang,
        Memory,
        WrongCode
    };

    Cause cause = Cause::Signal;
    /// The signal's name, the exit status, the assertion's condition or LLVM's complaint. For wrong code, an
    /// option that may allow the change.
    QString detail;
    /// For a crash the function of LLVM that met it, and otherwise the pass.
    QString place;
    /// The stack overflowed, and `place` is one function of the cycle.
    bool isRecursion = false;
    /// Stands in for a place that a tool without probes does not tell.
    std::optional<Stage> stage;

    bool operator==(const Signature&) const = default;
};
inline const QStringList causeNames{"signal",     "exit-status", "assertion", "unreachable", "fatal-error",
                                    "invalid-ir", "hang",        "memory",    "wrong-code"};

Message describe(const Signature& signature);

} // namespace culprit
