#pragma once

#include "core/model/Failure.h"

#include <QByteArray>
#include <QJsonObject>

#include <chrono>

namespace culprit {

class IrHelper;

/// The longest that an unoptimized program may compute.
inline constexpr std::chrono::seconds referenceCpuLimit{10};

/// The circumstances of a run, none of which a sound program can tell.
enum class Circumstances {
    Plain,
    /// Another time of day, other addresses and uninitialized memory, fused multiply-add, and SelectionDAG.
    Scrambled,
    /// Only the code generator differs, and shares as little as it can with the plain one.
    OtherSelector,
};

/// What a program did in the sandbox.
struct ProgramRun {
    enum class Ending { Exited, Signalled, Blocked, TimedOut, TooMuchOutput, TooMuchMemory, NotRun };

    Ending ending = Ending::NotRun;
    /// The exit status or the signal's number.
    int code = 0;
    QByteArray output;
    QByteArray errors;
    std::chrono::microseconds cpuTime{};
    /// Why it was not run.
    Message obstacle;

    /// Reads a reply to the helper's "execute" command.
    static ProgramRun fromReply(const QJsonObject& reply);

    [[nodiscard]] bool exited() const { return ending == Ending::Exited; }
    /// It exited, or called `abort` as a failed assertion does.
    [[nodiscard]] bool endedByItself() const;
    [[nodiscard]] bool isIdenticalTo(const ProgramRun& other) const;
    /// The same, but for the signs of printed NaNs.
    [[nodiscard]] bool behavesLike(const ProgramRun& other) const;
    /// As in "exits with status 1".
    [[nodiscard]] Message describeEnding() const;
    /// How long another build of the same program may compute before it counts as endless.
    [[nodiscard]] std::chrono::microseconds patience(bool quick = false) const;
};

ProgramRun runIr(const QByteArray& ir, std::chrono::microseconds cpuLimit, Circumstances circumstances,
                 IrHelper& helper);

ProgramRun runObject(const QByteArray& object, std::chrono::microseconds cpuLimit, IrHelper& helper);

/// Shows each run's ending and its output where the two first differ.
Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual);

/// What the IR's own rules say of a program. Neither part is set if the interpreter cannot run it.
struct Interpretation {
    /// Without standard error.
    std::optional<ProgramRun> run;
    /// Why its behaviour is undefined.
    std::optional<Message> undefined;

    [[nodiscard]] bool agreesWith(const ProgramRun& expected) const;
};

Interpretation interpret(const QByteArray& ir, IrHelper& helper);

} // namespace culprit
