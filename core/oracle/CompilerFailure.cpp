#include "core/oracle/CompilerFailure.h"

#include <QRegularExpression>

#include <csignal>
#include <cstring>

namespace culprit {
namespace {

/// A generic check, such as that of `cast`, fails for many bugs; who called it tells them apart.
QString inCaller(const ProbeStack& stack, const ProbeMap& probes) {
    // Where a runaway recursion ends is chance, so it is named by a function that is always part of it.
    if (stack.size() >= protocol::maxDepth)
        return " in a recursion through " +
               probes.placeOf(std::ranges::min(std::span(stack).last(stack.size() / 2))).function;
    const ProbeStack callers = probes.withoutInfrastructure(stack);
    return callers.empty() ? QString() : " in " + probes.placeOf(callers.front()).function;
}

/// Drops what names the program's own values, so that a variant keeps the signature.
QString withoutSpecifics(QString message) {
    static const QRegularExpression specifics(
        R"(\s*([%@][-\w.$"]+|'[^']*'|"[^"]*"|\b(0x[\da-f]+[:,]?|t\d+[:,]|\d+\b)))");
    return message.remove(specifics).trimmed();
}

QString passOf(const RunResult& run) {
    return run.pass.isEmpty() ? "opt" : run.pass;
}

} // namespace

QString crashCause(const QString& log, int signal, int exitCode) {
    static const QRegularExpression assertion(R"(Assertion `(.*)' failed)");
    static const QRegularExpression unreachable(R"((.*)\nUNREACHABLE executed)");
    static const QRegularExpression fatal(R"((?:LLVM ERROR|error(?:: error in backend)?): (.*))");
    if (const auto match = assertion.match(log); match.hasMatch())
        return QString("Assertion `%1` failed").arg(match.captured(1));
    if (const auto match = unreachable.match(log); match.hasMatch())
        return "Unreachable code reached: " + match.captured(1);
    if (const auto match = fatal.match(log); match.hasMatch())
        return "Fatal error: " + withoutSpecifics(match.captured(1));
    return signal != 0 ? QString("SIG%1").arg(sigabbrev_np(signal)) : QString("Exit status %1").arg(exitCode);
}

bool reportsNoMemory(const QByteArray& errors) {
    return errors.contains("LLVM ERROR: out of memory") || errors.contains("std::bad_alloc");
}

QString memorySignature(const RunResult& run) {
    return passOf(run) + " runs out of memory";
}

std::optional<Failure> compilerFailure(const RunResult& run, const ProbeMap& probes) {
    if (run.succeeded())
        return std::nullopt;
    const QString log = run.log();
    Failure failure{.pass = run.pass, .unit = run.function, .log = log, .stack = placesOf(run.stack, probes)};
    if (run.ending == protocol::Ending::InvalidIr || log.contains("LLVM ERROR: Broken module found")) {
        const QString complaint = log.section(protocol::complaintHeading, -1).section('\n', 0, 0);
        failure.kind = FailureKind::InvalidIr;
        failure.signature = QString("Invalid IR after %1: %2").arg(passOf(run), withoutSpecifics(complaint));
    } else if (run.ending == protocol::Ending::StepLimit || run.signal == SIGPROF) {
        failure.kind = FailureKind::Hang;
        failure.signature = passOf(run) + " does not finish";
    } else if (reportsNoMemory(run.errors)) {
        failure.kind = FailureKind::Memory;
        failure.signature = memorySignature(run);
    } else {
        failure.signature = crashCause(log, run.signal, run.exitCode) + inCaller(run.stack, probes);
    }
    return failure;
}

bool isSameFailure(const Failure& left, const Failure& right) {
    // A loop that allocates meets whichever limit comes first.
    if (isExhaustion(left.kind) && isExhaustion(right.kind))
        return left.pass == right.pass;
    return left.kind == right.kind && left.stage == right.stage &&
           (left.kind == FailureKind::WrongCode || left.signature == right.signature);
}

std::vector<SourcePlace> placesOf(const ProbeStack& stack, const ProbeMap& probes) {
    constexpr std::size_t shownFrames = 64;
    std::vector<SourcePlace> places;
    for (const ProbeId frame : std::span(stack).first(std::min(stack.size(), shownFrames)))
        places.push_back(probes.placeOf(frame));
    return places;
}

} // namespace culprit
