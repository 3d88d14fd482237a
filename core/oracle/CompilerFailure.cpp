#include "core/oracle/CompilerFailure.h"

#include <QRegularExpression>

#include <csignal>
#include <cstring>

namespace culprit {
namespace {

/// A generic check, such as that of `cast`, fails for many bugs; who called it tells them apart.
Signature inCaller(Signature signature, const ProbeStack& stack, const ProbeMap& probes) {
    // Where a runaway recursion ends is chance, so it is named by a function that is always part of it.
    signature.isRecursion = stack.size() >= protocol::maxDepth;
    if (signature.isRecursion)
        signature.place = probes.placeOf(std::ranges::min(std::span(stack).last(stack.size() / 2))).function;
    else if (const ProbeStack callers = probes.withoutInfrastructure(stack); !callers.empty())
        signature.place = probes.placeOf(callers.front()).function;
    return signature;
}

/// Drops what names the program's own values, so that a variant keeps the signature.
QString withoutSpecifics(QString message) {
    static const QRegularExpression specifics(
        R"(\s*([%@][-\w.$"]+|'[^']*'|"[^"]*"|\b(0x[\da-f]+[:,]?|t\d+[:,]|\d+\b)))");
    return message.remove(specifics).trimmed();
}

} // namespace

Signature crashSignature(const QString& log, int signal, int exitCode) {
    using enum Signature::Cause;
    static const QRegularExpression assertion(R"(Assertion `(.*)' failed)");
    static const QRegularExpression unreachable(R"((.*)\nUNREACHABLE executed)");
    static const QRegularExpression fatal(R"((?:LLVM ERROR|error(?:: error in backend)?): (.*))");
    if (const auto match = assertion.match(log); match.hasMatch())
        return {Assertion, match.captured(1)};
    if (const auto match = unreachable.match(log); match.hasMatch())
        return {Unreachable, match.captured(1)};
    if (const auto match = fatal.match(log); match.hasMatch())
        return {FatalError, withoutSpecifics(match.captured(1))};
    return signal != 0 ? Signature{Signal, QString("SIG%1").arg(sigabbrev_np(signal))}
                       : Signature{ExitStatus, QString::number(exitCode)};
}

bool reportsNoMemory(const QByteArray& errors) {
    return errors.contains("LLVM ERROR: out of memory") || errors.contains("std::bad_alloc");
}

std::optional<Failure> compilerFailure(const RunResult& run, const ProbeMap& probes) {
    if (run.succeeded())
        return std::nullopt;
    const QString log = run.log();
    const QString pass = run.pass.isEmpty() ? "opt" : run.pass;
    Failure failure{.pass = run.pass, .unit = run.function, .log = log, .stack = placesOf(run.stack, probes)};
    if (run.ending == protocol::Ending::InvalidIr || log.contains("LLVM ERROR: Broken module found")) {
        const QString complaint = log.section(protocol::complaintHeading, -1).section('\n', 0, 0);
        failure.kind = FailureKind::InvalidIr;
        failure.signature = {Signature::Cause::InvalidIr, withoutSpecifics(complaint), pass};
    } else if (run.ending == protocol::Ending::StepLimit || run.signal == SIGPROF) {
        failure.kind = FailureKind::Hang;
        failure.signature = {.cause = Signature::Cause::Hang, .place = pass};
    } else if (reportsNoMemory(run.errors)) {
        failure.kind = FailureKind::Memory;
        failure.signature = {.cause = Signature::Cause::Memory, .place = pass};
    } else {
        failure.signature = inCaller(crashSignature(log, run.signal, run.exitCode), run.stack, probes);
    }
    return failure;
}

std::vector<SourcePlace> placesOf(const ProbeStack& stack, const ProbeMap& probes) {
    constexpr std::size_t shownFrames = 64;
    std::vector<SourcePlace> places;
    for (const ProbeId frame : std::span(stack).first(std::min(stack.size(), shownFrames)))
        places.push_back(probes.placeOf(frame));
    return places;
}

} // namespace culprit
