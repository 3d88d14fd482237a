#pragma once

#include "core/model/Failure.h"

#include <QByteArray>
#include <QJsonObject>

#include <chrono>

namespace culprit {

class IrService;

/// The longest that an unoptimized program may compute.
inline constexpr std::chrono::seconds referenceCpuLimit{10};

/// The circumstances of a run. They differ in the time of day, addresses, the contents of uninitialized
/// memory, fused multiply-add and the instruction selector, none of which a sound program can tell.
enum class Variation { Plain, Scrambled, Zeroed };

/// What a program did in the sandbox.
struct ProgramRun {
    enum class Ending { Exited, Signalled, Blocked, TimedOut, TooMuchOutput, TooMuchMemory, NotRun };

    Ending ending = Ending::NotRun;
    /// The exit status or the signal's number.
    int code = 0;
    QByteArray output;
    /// The start of standard error, or why it was not run.
    QString errors;
    std::chrono::microseconds cpuTime{};

    /// Reads a reply to the helper's "execute" command.
    static ProgramRun fromReply(const QJsonObject& reply);

    [[nodiscard]] bool exited() const { return ending == Ending::Exited; }
    [[nodiscard]] bool behavesLike(const ProgramRun& other) const;
    /// As in "exits with status 1".
    [[nodiscard]] QString describeEnding() const;
    /// How long another build of the same program may compute before it counts as endless.
    [[nodiscard]] std::chrono::microseconds patience(bool quick = false) const;
};

ProgramRun runIr(const QByteArray& ir, std::chrono::microseconds cpuLimit, Variation variation,
                 IrService& service);

/// Asks the helper's "execute" command to run an object file.
QJsonObject objectRunRequest(const QByteArray& object, std::chrono::microseconds cpuLimit);

/// Shows each run's ending and its output where the two first differ.
Mismatch describeMismatch(const ProgramRun& expected, const ProgramRun& actual);

/// Why the IR interpreter finds the program's behaviour undefined, if it does.
std::optional<QString> findUndefinedBehaviour(const QByteArray& ir, IrService& service);

} // namespace culprit
