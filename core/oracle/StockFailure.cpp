#include "core/oracle/StockFailure.h"

#include "core/oracle/CompilerFailure.h"

#include <QRegularExpression>

namespace culprit {
namespace {

QString withoutParameters(QString function) {
    function.remove("(anonymous namespace)::");
    for (qsizetype index = 0, depth = 0; index < function.size(); ++index) {
        depth += (function[index] == '<') - (function[index] == '>');
        if (function[index] == '(' && depth <= 0 && !function.first(index).endsWith("operator"))
            return function.first(index);
    }
    return function;
}

/// A release has no lines, and names only the functions that its libraries export.
std::vector<SourcePlace> framesIn(const QString& dump) {
    constexpr std::size_t shownFrames = 64;
    static const QRegularExpression frame(
        R"(^ *#\d+ 0x[\da-f]+ (.+) (?:\((?:.*/)?(.+)\+0x[\da-f]+\)|(?:\S*/)?([^/\s]+?):(\d+):\d+)$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression reporting(
        "^(llvm::(sys::|CrashRecoveryContext::Handle|report_|llvm_unreachable)|SignalHandler|"
        "CrashRecoverySignalHandler|LLVMErrorHandler|_*(pthread_kill|assert)|(raise|abort)$)");
    std::vector<SourcePlace> frames;
    for (const auto& match : frame.globalMatch(dump))
        if (const QString function = withoutParameters(match.captured(1));
            !function.contains(reporting) && frames.size() < shownFrames)
            frames.push_back({match.captured(2) + match.captured(3), function, match.captured(4).toInt()});
    std::erase_if(frames, [](const SourcePlace& place) { return !isPlaceInLlvm(place.path, place.line); });
    return frames;
}

} // namespace

Command stockCommand(const QString& program, const QStringList& arguments, const QByteArray& input) {
    return {.program = program,
            .arguments = arguments,
            .input = input,
            .timeLimit = std::chrono::minutes(2),
            .prepareChild = limitToolMemory};
}

std::optional<Failure> stockFailure(const ProcessResult& result, Stage stage) {
    constexpr qsizetype shownCharacters = 3000;
    // clang's driver reports the end of the compiler proper, which may run in the same process.
    static const QRegularExpression driver(
        R"(\n.*error: clang frontend command failed (?:with exit code (\d+))?)");
    static const QRegularExpression noise(
        R"(^(PLEASE submit a bug report|\d+\.\tProgram arguments:| *#\d+ 0x).*\n?)",
        QRegularExpression::MultilineOption);
    const QString errors = '\n' + QString::fromUtf8(result.errors);
    const auto ending = driver.match(errors);
    if (!result.timedOut && !result.crashed && !ending.hasMatch())
        return std::nullopt;

    const QString log = errors.left(ending.capturedStart()).remove(noise).trimmed().right(shownCharacters);
    Failure failure{.log = log, .stack = framesIn(errors), .stage = stage};
    if (result.timedOut) {
        failure.kind = FailureKind::Hang;
        failure.signature = {.cause = Signature::Cause::Hang, .stage = stage};
    } else if (reportsNoMemory(result.errors)) {
        failure.kind = FailureKind::Memory;
        failure.signature = {.cause = Signature::Cause::Memory, .stage = stage};
    } else {
        constexpr int firstSignalStatus = 128;
        const int status = ending.captured(1).toInt();
        const int signal = result.crashed ? result.exitCode : std::max(0, status - firstSignalStatus);
        // A crash may follow errors about the source, which are not its cause.
        static const QRegularExpression diagnostic(R"(^\S*:\d+:\d+: .*)",
                                                   QRegularExpression::MultilineOption);
        failure.signature = crashSignature(QString(log).remove(diagnostic), signal, status);
        if (failure.stack.empty())
            failure.signature.stage = stage;
        else
            failure.signature.place = failure.stack.front().function;
    }
    static const QRegularExpression running(R"(Running pass '.*' on function '@(.*)')");
    failure.unit = running.match(errors).captured(1);
    return failure;
}

} // namespace culprit
