#include "core/input/ProgramVetting.h"

#include "core/input/ClangInput.h"
#include "core/input/ClangJob.h"
#include "core/oracle/ProgramRun.h"
#include "core/support/Error.h"
#include "core/toolchain/IrService.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace culprit {
namespace {

/// Makes clang write an object file that the helper can load.
const QStringList loadableObject{"-c", "-w", "-fPIE", "-femulated-tls", "-fno-lto"};

QString undefinedSentence(const QString& cause) {
    return "The program has undefined behaviour, so the optimizer may change what it does: " + cause + '.';
}

QString contrast(const ProgramRun& first, const QString& link, const ProgramRun& second) {
    const Mismatch mismatch = describeMismatch(first, second);
    return mismatch.expected + link + mismatch.actual;
}

/// Runs the object in a helper of its own that has the sanitizers' runtime loaded, so in the same sandbox.
ProgramRun runSanitized(const QByteArray& object, std::chrono::microseconds cpuLimit, const StockTools& tools,
                        const std::stop_token& stop) {
    const QString runtime = QString::fromUtf8(
        runChecked({.program = tools.clang, .arguments = {"-print-file-name=libclang_rt.asan-x86_64.so"}},
                   stop)
            .trimmed());
    if (!QFileInfo(runtime).isAbsolute())
        throw ToolchainError("Checking a C or C++ program needs the sanitizers' runtime of " + tools.clang +
                             ". Install libclang-rt-N-dev, where N is its release.");
    QProcessEnvironment environment;
    environment.insert("LD_PRELOAD", runtime);
    environment.insert("ASAN_OPTIONS", "detect_leaks=0:symbolize=0:allocator_may_return_null=1:color=never");
    ServerProcess helper({.program = tools.helper}, environment, stop);
    QJsonObject request = objectRunRequest(object, cpuLimit);
    request["command"] = "execute";
    const auto reply =
        helper.exchange(QJsonDocument(request).toJson(QJsonDocument::Compact), std::chrono::minutes(2));
    return ProgramRun::fromReply(QJsonDocument::fromJson(reply.value_or("")).object());
}

std::optional<QString> findSanitizerError(const ClangJob& job, const ProgramRun& plain,
                                          const StockTools& tools, const std::stop_token& stop) {
    const ProcessResult build =
        job.run(loadableObject + QStringList{"-O0", "-fsanitize=address,undefined", "-fno-sanitize=vptr",
                                             "-fno-sanitize-recover=all",
                                             "-fno-sanitize-address-globals-dead-stripping"});
    if (!build.succeeded())
        return std::nullopt;
    const auto limit = std::min<std::chrono::microseconds>(plain.patience(), referenceCpuLimit);
    const ProgramRun run = runSanitized(build.output, limit, tools, stop);

    static const QRegularExpression undefined(R"(([^/\n]*:\d+):\d+: runtime error: (.*))");
    static const QRegularExpression address(R"(ERROR: AddressSanitizer: (?:attempting )?([\w-]+))");
    if (const auto match = undefined.match(run.errors); match.hasMatch())
        return match.captured(2) + " (" + match.captured(1) + ')';
    if (const auto match = address.match(run.errors); match.hasMatch())
        return "AddressSanitizer reports " + match.captured(1);
    return std::nullopt;
}

std::optional<QString> findNondeterminism(const QByteArray& ir, const ProgramRun& plain, IrService& service) {
    for (const Variation variation : {Variation::Scrambled, Variation::Zeroed}) {
        const ProgramRun other = runIr(ir, plain.patience(), variation, service);
        if (other.ending == ProgramRun::Ending::NotRun || other.behavesLike(plain))
            continue;
        QString sentence = "The program is not deterministic. Unoptimized, it " +
                           contrast(plain, " in one run, but ", other) +
                           " in another. It may depend on uninitialized memory, addresses, the time or "
                           "random numbers.";
        if (ir.contains("@llvm.fmuladd"))
            sentence += " If it depends on fused multiply-add, add `-ffp-contract=off`.";
        return sentence;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> findProgramFault(const QString& path, const QStringList& arguments,
                                        const QByteArray& ir, IrService& service,
                                        const std::stop_token& stop) {
    const ProgramRun plain = runIr(ir, referenceCpuLimit, Variation::Plain, service);
    // A trap is often undefined behaviour, which has a more useful explanation.
    if (plain.exited() || plain.ending == ProgramRun::Ending::Signalled) {
        if (isCOrCxx(path))
            if (const auto cause = findSanitizerError(ClangJob(path, arguments, stop, service.tools()), plain,
                                                      service.tools(), stop))
                return undefinedSentence(*cause);
        if (const auto cause = findUndefinedBehaviour(ir, service))
            return undefinedSentence(*cause);
    }
    if (!plain.exited())
        return "Even unoptimized, the program " + plain.describeEnding() + '.';
    return findNondeterminism(ir, plain, service);
}

std::optional<QString> blameOutsideOptimizer(const QString& path, const QStringList& arguments,
                                             IrService& service, const std::stop_token& stop) {
    if (!isCOrCxx(path))
        return std::nullopt;
    const ClangJob job(path, arguments, stop, service.tools());
    if (job.namesPasses())
        return std::nullopt;
    const ProcessResult build = job.run(loadableObject);
    if (!build.succeeded()) {
        if (!job.run({"-S", "-emit-llvm"}).succeeded())
            return std::nullopt;
        return QString("The optimizer finishes, but clang's back end then %1, so the fault lies there.")
            .arg(build.timedOut ? "does not" : "fails");
    }

    const ProgramRun expected = runIr(job.frontEndIr({"-O0"}), referenceCpuLimit, Variation::Plain, service);
    if (!expected.exited())
        return std::nullopt;
    const auto misbehaves = [&](const ProgramRun& run) {
        return run.ending != ProgramRun::Ending::NotRun && !run.behavesLike(expected);
    };
    const ProgramRun unoptimized = runIr(job.frontEndIr(), expected.patience(), Variation::Plain, service);
    if (misbehaves(unoptimized))
        return "The difference is there before any pass runs, so it comes from clang's front end or from a "
               "macro such as `__OPTIMIZE__`. At `-O0` the program " +
               contrast(expected, "; at this level it ", unoptimized) + '.';

    const ProgramRun native =
        ProgramRun::fromReply(service.call("execute", objectRunRequest(build.output, expected.patience())));
    if (!misbehaves(native))
        return std::nullopt;
    const QString evidence =
        "Unoptimized, the program " + contrast(expected, "; as clang builds it, it ", native) + '.';
    if (const auto cause = findUndefinedBehaviour(job.run({"-S", "-emit-llvm"}).output, service))
        return "The optimizer introduces undefined behaviour that shows only in optimized machine code: " +
               *cause + ". " + evidence;
    return "The optimized IR behaves well but its machine code does not, so the fault probably lies in the "
           "back end. " +
           evidence;
}

} // namespace culprit
