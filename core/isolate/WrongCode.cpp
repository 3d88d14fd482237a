#include "core/isolate/WrongCode.h"

#include "core/audit/ProgramAudit.h"
#include "core/isolate/ProgramVerdict.h"
#include "core/oracle/RefineOracle.h"
#include "core/oracle/ScriptOracle.h"
#include "core/support/Error.h"

namespace culprit {
namespace {


class WrongCodeSearch {
public:
    WrongCodeSearch(const Request& request, const Compilation& compilation, const Reproduction& compiled,
                    const WholeCommand& command, Worker& worker)
        : m_request(request), m_compilation(compilation), m_compiled(compiled), m_command(command),
          m_worker(worker), m_hasPasses(compilation.codeGenerator != Compilation::CodeGenerator::Llc) {}

    Reproduction run() {
        const OracleKind oracle = m_request.oracle;
        if (!m_hasPasses && (oracle == OracleKind::Script || oracle == OracleKind::Refine))
            throw InputError("That oracle compares IR, and llc makes none. Use `auto`, `run` or `crash`.");
        if (oracle == OracleKind::Script)
            return askScript();
        const bool hasMain = definesMain(m_compilation.program);
        if (oracle == OracleKind::Run && !hasMain)
            throw InputError(m_request.inputPath + " has no main function to run. Use the refine oracle.");
        if (oracle == OracleKind::Refine || !hasMain)
            return withoutRunning();

        const ProgramVerdict verdict =
            judgeByRunning(m_request.inputPath, m_compilation, m_compiled, m_command, m_worker);
        const Reproduction& executed = verdict.reproduction;
        if (verdict.isFinal || oracle == OracleKind::Run || !m_hasPasses)
            return executed;
        Reproduction refined = refine();
        if (refined.observation.failure && !refined.observation.failure->unconfirmed) {
            refined.notes += "Running the program showed no difference, so this bug was found by trying "
                             "inputs on its functions.";
            return refined;
        }
        // The run says little of IR whose other functions could not be checked.
        const bool isUnchecked = executed.dismissal.status == Status::NotReproduced &&
                                 refined.dismissal.status == Status::Undecided && verdict.leavesCodeUntried;
        return isUnchecked ? refined : executed;
    }

private:
    Reproduction withoutRunning() {
        Reproduction result = m_hasPasses ? refine() : Reproduction{.dismissal = {Status::NotReproduced}};
        if (!result.observation.failure && result.dismissal.status == Status::NotReproduced &&
            m_command.backEnd() && m_request.oracle == OracleKind::Auto)
            result.dismissal = {Status::Undecided,
                                (result.dismissal.reason +
                                 " Code generation finishes, but without a `main` its machine code "
                                 "cannot be run. Add one that shows the wrong result, or use "
                                 "`--oracle crash` if the bug is a crash.")
                                    .trimmed()};
        return result;
    }

    Reproduction refine() {
        const auto check = [&](const Reproduction& compiled) {
            return consult(
                compiled, std::make_shared<RefineOracle>(),
                "The optimizer finishes, and no input was found on which the result differs.",
                "Add a `main` that shows the wrong result, or judge it with `--oracle script:PATH`.");
        };
        Reproduction result = check(m_compiled);
        if (result.observation.failure || !m_compilation.source)
            return result;
        // The check judges a private function through its callers, and a thread's or a callback's are in a
        // library.
        Reproduction exported{m_compiled.experiment};
        exported.experiment.program =
            ProgramAudit::restrain(m_compilation.program, "callbacks", m_worker.helper).ir;
        if (exported.experiment.program.isEmpty())
            return result;
        exported.observation = observe(exported.experiment, m_worker);
        if (!exported.observation.run.succeeded())
            return result;
        exported = check(exported);
        return exported.observation.failure || result.dismissal.status == Status::NotReproduced ? exported
                                                                                                : result;
    }

    Reproduction askScript() {
        const auto script = std::make_shared<ScriptOracle>(m_request.oracleScript);
        const QByteArray& program = m_compilation.program;
        if (script->judge({program, program}, m_worker.helper, m_worker.stop).verdict == Correctness::Wrong)
            return {.experiment = m_compiled.experiment,
                    .dismissal = {Status::Undecided,
                                  "The script finds the bug even where no pass has run. It must exit "
                                  "with 0 only if the second file is wrong."}};
        return consult(m_compiled, script, "The compiler finishes, and the script accepts the result.",
                       "Mend the script.");
    }

    Reproduction consult(const Reproduction& compiled, std::shared_ptr<const Oracle> oracle,
                         const QString& whenCorrect, const QString& nextStep) {
        Reproduction result{compiled.experiment};
        result.experiment.oracle = std::move(oracle);
        result.observation = assess(result.experiment, compiled.observation.run, m_worker);
        const Judgement& judgement = result.observation.judgement;
        result.experiment.hint = judgement.hint;
        if (judgement.verdict == Correctness::Wrong)
            confirmWrongCode(result, m_compilation.sequence, m_worker);
        else if (judgement.verdict == Correctness::Correct)
            result.dismissal = {Status::NotReproduced, whenCorrect};
        else
            result.dismissal = {Status::Undecided,
                                QString("The compiler finishes, but its result could not be judged: %1.")
                                        .arg(judgement.reason) +
                                    ' ' + nextStep};
        return result;
    }

    const Request& m_request;
    const Compilation& m_compilation;
    const Reproduction& m_compiled;
    const WholeCommand& m_command;
    Worker& m_worker;
    bool m_hasPasses;
};

} // namespace

Reproduction findWrongCode(const Request& request, const Compilation& compilation,
                           const Reproduction& compiled, const WholeCommand& command, Worker& worker) {
    return WrongCodeSearch(request, compilation, compiled, command, worker).run();
}

} // namespace culprit
