#include "core/report/Trial.h"

#include "core/input/OptArguments.h"
#include "core/reduce/Extraction.h"
#include "core/report/Confinement.h"
#include "core/report/Respelling.h"
#include "core/report/SourceRepair.h"
#include "core/support/Files.h"
#include "core/support/ScratchFolder.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace culprit {
namespace {

constexpr int maxRepairs = 60;

/// Takes out the option, pass or parameter that `complaint` refuses, and returns its name.
QString dropUnknownPart(QStringList& arguments, const QString& complaint) {
    static const QRegularExpression unknown(R"((?|Unknown pass `([^`]+)`|invalid .*parameter '([^']+)'))");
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
    const QString name = unknown.match(complaint).captured(1).trimmed();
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
    if (const QString phrase = mend(ir, complaint); !phrase.isEmpty())
        return {{phrase}, true};
    if (!complaint.contains(QRegularExpression("use of undefined (value '@|metadata)")))
        return {};
    ir = QString::fromUtf8(normalizeIr(ir.toUtf8(), "The code", {"-allow-incomplete-ir"}, worker));
    return {{"missing declarations added and missing metadata dropped"}, true};
}

/// One run of one tool, changed until this LLVM takes it.
class Fitting {
public:
    Fitting(const Request& request, bool isUsers, Trial& trial, Worker& worker)
        : m_request(request), m_isUsers(isUsers), m_trial(trial), m_worker(worker) {}

    Attempt runIr(QString code) {
        // LLVM 19 takes a renamed intrinsic for an unknown function. A later one is left to complain first.
        if (m_worker.runner.llvmVersion().startsWith("19."))
            m_trial.changes.add(respell(code));
        for (int repairs = 0;; ++repairs) {
            try {
                write({.files = {{"ll", code}}});
                Attempt attempt = run(code, "ll");
                if (!dropUnknownProcessor(attempt, code))
                    return attempt;
            } catch (const ReadsLocalFiles&) {
                throw;
            } catch (const InputError& error) {
                const QString complaint = error.message().replace(m_request.inputPath, "The code");
                if (dropRefusedArgument(complaint))
                    continue;
                const Changes changes =
                    repairs < maxRepairs ? repairIr(code, complaint, m_worker) : Changes();
                if (changes.isEmpty())
                    throw InputError(complaint +
                                     (complaint.contains("not valid IR")
                                          ? "\nIt may be incomplete, or use "
                                            "syntax of a newer LLVM that has no equivalent in this one."
                                          : ""));
                m_trial.changes.add(changes);
            }
        }
    }

    Attempt runSource(const ReportedProgram& program) {
        QStringList arguments = m_request.arguments;
        SourceRepair repair(program, arguments);
        QString firstComplaint;
        for (int repairs = 0;; ++repairs) {
            try {
                write(repair.program());
                m_request.arguments = repair.arguments();
                refuseLocalHeaders(m_request, m_worker);
                Attempt attempt = run(repair.program().first().code, repair.program().first().suffix);
                m_trial.changes.add(repair.changes());
                m_trial.hasStrayed = m_trial.hasStrayed || repair.changedDialect();
                return attempt;
            } catch (const ReadsLocalFiles&) {
                throw;
            } catch (const InputError& error) {
                const QString complaint = error.message().remove(m_scratch->path() + '/');
                m_request.arguments = arguments;
                if (dropRefusedArgument(complaint)) {
                    arguments = m_request.arguments;
                    repair = SourceRepair(program, arguments);
                    continue;
                }
                if (firstComplaint.isEmpty())
                    firstComplaint = complaint;
                if (repairs >= maxRepairs || !repair.advance(complaint))
                    throw InputError(firstComplaint);
            }
        }
    }

private:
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
        attempt.reading = {suffix, code, m_request.arguments};
        return attempt;
    }

    bool dropRefusedArgument(const QString& complaint) {
        const QString part = m_isUsers ? QString() : dropUnknownPart(m_request.arguments, complaint);
        if (!part.isEmpty())
            m_trial.dropped += part;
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
        m_trial.dropped += name;
        m_trial.hasStrayed = true;
        return code.size() + arguments.size() < size;
    }

    Request m_request;
    bool m_isUsers;
    Trial& m_trial;
    Worker& m_worker;
    std::optional<ScratchFolder> m_scratch;
};

QString resultOf(const Attempt& attempt, const Candidate::Run& run, Worker& worker) {
    Experiment experiment = attempt.reproduction.experiment;
    experiment.printsResult = true;
    return QString::fromUtf8(run.skipsPasses ? experiment.program : experiment.run(worker).output);
}

/// The program's IR together with that of the C or C++ that calls it.
QString linkedWithDriver(ReportedProgram program, Trial& trial, Worker& worker) {
    QString ir = program.first().code;
    trial.changes.add(respell(ir));
    program.files.erase(program.files.begin());
    const Attempt driver =
        Fitting({.arguments = {"-O0"}, .tool = Tool::Opt, .oracle = OracleKind::Crash}, false, trial, worker)
            .runSource(program);
    const QJsonArray modules{QString::fromUtf8(normalizeIr(ir.toUtf8(), "The code", {}, worker)),
                             QString::fromUtf8(driver.compilation.program)};
    const QJsonObject reply = worker.helper.call("link", {{"modules", modules}});
    if (reply.contains("error"))
        throw InputError(QString("The files do not make one program: %1.").arg(reply["error"].toString()));
    return reply["ir"].toString();
}

} // namespace

Trial tryCandidate(const Candidate& candidate, const Request& request, Worker& worker) {
    Trial trial;
    ReportedProgram program = candidate.program;
    if (program.first().isIr() && program.files.size() > 1)
        program = {.files = {{"ll", linkedWithDriver(program, trial, worker)}}};
    for (const Candidate::Run& run : candidate.runs) {
        const bool isLast = &run == &candidate.runs.back();
        Request step = request;
        step.arguments = run.flags.arguments;
        // With `Opt`, clang's command stops before its back end.
        step.tool = !isLast ? Tool::Opt : run.tool == Tool::Auto ? request.tool : run.tool;
        step.oracle = isLast ? request.oracle : OracleKind::Crash;
        trial.dropped += run.flags.dropped;
        Fitting fitting(step, candidate.source == ReportCommand::Source::User, trial, worker);
        trial.attempt =
            program.first().isIr() ? fitting.runIr(program.first().code) : fitting.runSource(program);
        if (isLast || trial.attempt.failure())
            break;
        program = {.files = {{"ll", resultOf(trial.attempt, run, worker)}}};
    }

    QStringList notes{candidate.description()};
    trial.dropped.removeDuplicates();
    if (!trial.changes.isEmpty())
        notes += (candidate.program.first().isIr() ? "Respelled for this LLVM: "
                                                   : "Changed so that it compiles: ") +
                 trial.changes.phrases.join("; ") + '.';
    if (!trial.dropped.isEmpty())
        notes += QString("Dropped `%1`: unknown to this LLVM, or not among the flags that a report may use.")
                     .arg(trial.dropped.join(' '));
    trial.attempt.compilation.notes = notes + trial.attempt.compilation.notes;
    return trial;
}

} // namespace culprit
