#include "core/report/CandidateResult.h"

#include "core/input/OptArguments.h"
#include "core/input/Refusals.h"
#include "core/ir/Edits.h"
#include "core/report/Confinement.h"
#include "core/report/Respelling.h"
#include "core/report/SourceRepair.h"
#include "core/support/Files.h"
#include "core/support/ScratchFolder.h"
#include "core/tools/Reproduce.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace culprit {
namespace {

constexpr int maxRepairs = 60;

/// What the tool said, if the error is its refusal.
QString complaintIn(const InputError& error) {
    const auto* refusal = dynamic_cast<const Refused*>(&error);
    return refusal ? refusal->diagnostics() : QString();
}

/// Takes out the option, pass or parameter that the error is about, and returns its name.
QString dropUnknownPart(QStringList& arguments, const InputError& error) {
    const QString complaint = complaintIn(error);
    static const QRegularExpression unknown(R"(invalid .*parameter '([^']+)')");
    static const QRegularExpression badValue(R"(for the --?(\S+) option)");
    static const QRegularExpression refusedByClang(
        R"(error: (?|(?:unknown argument:?|unsupported option|invalid value '[^']*' in) '(-[^']+)'|)"
        R"((?:unknown target (?:CPU|ABI)|invalid arch name|unsupported argument) '([^']+)'))");
    if (const QString option = badValue.match(complaint).captured(1); !option.isEmpty())
        for (qsizetype index = 0; index < arguments.size(); ++index)
            if (nameOfOption(arguments[index]) == option) {
                const bool hasLeader = arguments.value(index - 1) == "-mllvm";
                arguments.remove(index - hasLeader, 1 + hasLeader);
                return '-' + option;
            }
    if (const QString part = refusedByClang.match(complaint).captured(1); !part.isEmpty())
        for (qsizetype index = 0; index < arguments.size(); ++index)
            if (const QString flag = arguments[index];
                flag == part || flag.endsWith('=' + part) || (part.endsWith('=') && flag.startsWith(part))) {
                // As in `-Xclang -target-cpu -Xclang NAME`.
                const qsizetype leaders = index >= 3 && arguments[index - 1] == "-Xclang" ? 3 : 0;
                arguments.remove(index - leaders, 1 + leaders);
                return flag;
            }
    const auto* unknownPass = dynamic_cast<const UnknownPass*>(&error);
    const QString name = unknownPass ? unknownPass->pass() : unknown.match(complaint).captured(1).trimmed();
    const QStringList before = arguments;
    if (!name.isEmpty())
        arguments.replaceInStrings(
            QRegularExpression(QString("(?<=[=,(<;])%1[,;]|[,;]%1(?=[)>]|$)|<%1>")
                                   .arg("(?:no-)?" + QRegularExpression::escape(name))),
            "");
    return arguments == before ? QString() : name;
}

/// Changes IR that LLVM refuses with `complaint`.
Changes repairIr(QString& ir, const QString& complaint, Worker& worker) {
    if (Changes changes = respell(ir); !changes.isEmpty())
        return changes;
    if (const Message phrase = mend(ir, complaint); !phrase.isEmpty())
        return {{phrase}, true};
    if (!complaint.contains(QRegularExpression("use of undefined (value '@|metadata)")))
        return {};
    ir = QString::fromUtf8(normalizeIr(ir.toUtf8(), "reported.ll", {"-allow-incomplete-ir"}, worker));
    return {{Message::tr("missing declarations added and missing metadata dropped")}, true};
}

/// One run of one tool, changed until this LLVM takes it.
class Fitting {
public:
    Fitting(const Request& request, bool isUsers, CandidateResult& result, Worker& worker)
        : m_request(request), m_isUsers(isUsers), m_result(result), m_worker(worker) {}

    Attempt runIr(QString code) {
        // LLVM 19 takes a renamed intrinsic for an unknown function. A later one is left to complain first.
        if (m_worker.runner.llvmVersion().startsWith("19."))
            m_result.changes.add(respell(code));
        for (int repairs = 0;; ++repairs) {
            try {
                write({.files = {{"ll", code}}});
                Attempt attempt = run(code, "ll");
                if (!dropUnknownProcessor(attempt, code))
                    return attempt;
            } catch (const ReadsLocalFiles&) {
                throw;
            } catch (const InputError& error) {
                if (dropRefusedArgument(error))
                    continue;
                const Changes changes =
                    repairs < maxRepairs ? repairIr(code, complaintIn(error), m_worker) : Changes();
                if (changes.isEmpty())
                    throw InputError(
                        Message::lines({withoutFolder(error),
                                        dynamic_cast<const IrRefused*>(&error)
                                            ? Message::tr("It may be incomplete, or use syntax of a newer "
                                                          "LLVM that has no equivalent in this one.")
                                            : Message()}));
                m_result.changes.add(changes);
            }
        }
    }

    Attempt runSource(const ReportedProgram& program) {
        QStringList arguments = m_request.arguments;
        SourceRepair repair(program, arguments);
        Message firstComplaint;
        for (int repairs = 0;; ++repairs) {
            try {
                write(repair.program());
                m_request.arguments = repair.arguments();
                refuseLocalHeaders(m_request, m_worker);
                Attempt attempt = run(repair.program().first().code, repair.program().first().suffix);
                m_result.changes.add(repair.changes());
                m_result.hasStrayed = m_result.hasStrayed || repair.changedDialect();
                return attempt;
            } catch (const ReadsLocalFiles&) {
                throw;
            } catch (const InputError& error) {

                m_request.arguments = arguments;
                if (dropRefusedArgument(error)) {
                    arguments = m_request.arguments;
                    repair = SourceRepair(program, arguments);
                    continue;
                }
                if (firstComplaint.isEmpty())
                    firstComplaint = withoutFolder(error);
                if (repairs >= maxRepairs ||
                    !repair.advance(complaintIn(error).remove(m_scratch->path() + '/')))
                    throw InputError(firstComplaint);
            }
        }
    }

private:
    [[nodiscard]] Message withoutFolder(const InputError& error) const {
        return error.message().withTexts([&](QString text) { return text.remove(m_scratch->path() + '/'); });
    }

    void write(const ReportedProgram& program) {
        m_scratch.emplace();
        for (const Listing& header : program.headers)
            writeFile(m_scratch->filePath(header.fileName), header.code.toUtf8());
        QStringList paths;
        for (const Listing& file : program.files) {
            const QString stem = file.fileName.isEmpty() ? "reported" : QFileInfo(file.fileName).baseName();
            QString path = m_scratch->filePath(stem + '.' + file.suffix);
            for (int number = 2; QFileInfo::exists(path); ++number)
                path =
                    m_scratch->filePath(QString("%1-%2.%3").arg(stem, QString::number(number), file.suffix));
            writeFile(path, file.code.toUtf8());
            paths += path;
        }
        m_request.inputPath = paths.takeFirst();
        m_request.moreSources = paths;
    }

    Attempt run(const QString& code, const QString& suffix) {
        const std::vector<Compilation> compilations = loadCompilations(m_request, m_worker);
        refuseAssemblerIncludes(compilations.front());
        Attempt attempt = reproduceFirst(m_request, compilations, m_worker);
        attempt.reading = {code.toUtf8(), m_request.arguments, attempt.compilation.tool, suffix};
        return attempt;
    }

    bool dropRefusedArgument(const InputError& error) {
        const QString part = m_isUsers ? QString() : dropUnknownPart(m_request.arguments, error);
        if (!part.isEmpty())
            m_result.dropped += part;
        return !part.isEmpty();
    }

    /// Some targets stop at a processor or for want of a feature that they do not know, which is not the
    /// reported failure.
    bool dropUnknownProcessor(const Attempt& attempt, QString& code) {
        static const QRegularExpression warning(R"('(\S+)' is not a recognized (processor|feature))");
        const auto& failure = attempt.failure();
        const auto match = failure && !m_isUsers ? warning.match(failure->log) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        const QString name = match.captured(1);
        QStringList& arguments = m_request.arguments;
        const qsizetype size = code.size() + arguments.size();
        arguments.removeIf([&](const QString& flag) { return flag.endsWith("cpu=" + name); });
        code.remove(QString(R"("target-cpu"="%1")").arg(name))
            .remove(QString(R"("tune-cpu"="%1")").arg(name));
        m_result.dropped += name;
        m_result.hasStrayed = true;
        return code.size() + arguments.size() < size;
    }

    Request m_request;
    bool m_isUsers;
    CandidateResult& m_result;
    Worker& m_worker;
    std::optional<ScratchFolder> m_scratch;
};

QString resultOf(const Attempt& attempt, const Candidate::Run& run, Worker& worker) {
    Experiment experiment = attempt.reproduction.experiment;
    experiment.printsResult = true;
    return QString::fromUtf8(run.skipsPasses ? experiment.job.input : experiment.run(worker).output);
}

/// The program's IR together with that of the C or C++ that calls it.
QString linkedWithDriver(ReportedProgram program, CandidateResult& result, Worker& worker) {
    QString ir = program.first().code;
    result.changes.add(respell(ir));
    program.files.erase(program.files.begin());
    const Attempt driver = Fitting({.arguments = {"-O0"}, .tool = ToolKind::Opt, .oracle = OracleKind::Crash},
                                   false, result, worker)
                               .runSource(program);
    return QString::fromUtf8(linkModules(
        {normalizeIr(ir.toUtf8(), "reported.ll", {}, worker), driver.compilation.program}, worker.helper));
}

} // namespace

CandidateResult tryCandidate(const Candidate& candidate, const Request& request, Worker& worker) {
    CandidateResult result;
    ReportedProgram program = candidate.program;
    if (program.first().isIr() && program.files.size() > 1)
        program = {.files = {{"ll", linkedWithDriver(program, result, worker)}}};
    for (const Candidate::Run& run : candidate.runs) {
        const bool isLast = &run == &candidate.runs.back();
        Request step = request;
        step.arguments = run.flags.arguments;
        // With `Opt`, clang's command stops before its back end.
        step.tool = !isLast ? ToolKind::Opt : run.tool == ToolKind::Clang ? request.tool : run.tool;
        step.oracle = isLast ? request.oracle : OracleKind::Crash;
        result.dropped += run.flags.dropped;
        Fitting fitting(step, candidate.source == ReportCommand::Source::User, result, worker);
        result.attempt =
            program.first().isIr() ? fitting.runIr(program.first().code) : fitting.runSource(program);
        if (isLast || result.attempt.failure())
            break;
        program = {.files = {{"ll", resultOf(result.attempt, run, worker)}}};
    }

    Messages notes{candidate.description()};
    result.dropped.removeDuplicates();
    if (!result.changes.isEmpty())
        notes += (candidate.program.first().isIr() ? Message::tr("Respelled for this LLVM: %1.")
                                                   : Message::tr("Changed so that it compiles: %1."))
                     .arg(Message::join(Message::tr("%1; %2"), result.changes.phrases));
    if (!result.dropped.isEmpty())
        notes +=
            Message::tr("Dropped `%1`: unknown to this LLVM, or not among the flags that a report may use.")
                .arg(result.dropped.join(' '));
    result.attempt.compilation.notes = notes + result.attempt.compilation.notes;
    return result;
}

} // namespace culprit
