#include "core/isolate/WrongCode.h"

#include "core/ir/Audit.h"
#include "core/ir/ModuleFacts.h"
#include "core/isolate/ProgramVerdict.h"
#include "core/oracle/RefineOracle.h"
#include "core/oracle/ScriptOracle.h"
#include "core/support/Error.h"

namespace culprit {
namespace {

class WrongCodeSearch {
public:
    WrongCodeSearch(const Request& request, const Compilation& compilation, const Reproduction& compiled,
                    const CommandRun& command, Worker& worker)
        : m_request(request), m_compilation(compilation), m_compiled(compiled), m_command(command),
          m_worker(worker), m_hasPasses(command.stages.contains(Stage::Optimizer)) {}

    Reproduction run() {
        const OracleKind oracle = m_request.oracle;
        if (!m_hasPasses && (oracle == OracleKind::Script || oracle == OracleKind::Refine))
            throw InputError(
                Message::tr("That oracle compares IR, and llc makes none. Use `auto`, `run` or `crash`."));
        if (oracle == OracleKind::Script)
            return askScript();
        const bool hasMain = factsOf(m_compilation.program, m_worker.helper)->definesMain();
        if (oracle == OracleKind::Run && !hasMain)
            throw InputError(Message::tr("%1 has no main function to run. Use the refine oracle.")
                                 .arg(m_request.inputPath));
        if (oracle == OracleKind::Refine || !hasMain)
            return withoutRunning();

        const ProgramVerdict verdict =
            judgeByRunning(m_request.inputPath, m_compilation, m_compiled, m_command, m_worker);
        const Reproduction& executed = verdict.reproduction;
        if (verdict.isFinal || oracle == OracleKind::Run || !m_hasPasses)
            return executed;
        Reproduction refined = refine();
        if (refined.observation.failure && !refined.observation.failure->unconfirmed) {
            refined.notes += Message::tr("Running the program did not show a bug, so this one was found by "
                                         "trying inputs on its functions.");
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
            m_command.backEnd && m_request.oracle == OracleKind::Auto)
            result.dismissal = {
                Status::Undecided,
                Message::sentences({result.dismissal.reason,
                                    Message::tr("Code generation finishes, but without a `main` its machine "
                                                "code cannot be run. Add one that shows the wrong result, or "
                                                "use `--oracle crash` if the bug is a crash.")})};
        return result;
    }

    Reproduction refine() {
        const auto check = [&](const Reproduction& compiled) {
            return consult(
                compiled, std::make_shared<RefineOracle>(),
                Message::tr("The optimizer finishes, and no input was found on which the result differs."),
                Message::tr(
                    "Add a `main` that shows the wrong result, or judge it with `--oracle script:PATH`."));
        };
        Reproduction result = check(m_compiled);
        if (result.observation.failure || !m_compilation.source)
            return result;
        // The check judges a private function through its callers, and a thread's or a callback's are in a
        // library.
        Reproduction exported{m_compiled.experiment};
        exported.experiment.job.input = restrainIr(m_compilation.program, "callbacks", m_worker.helper).ir;
        if (exported.experiment.job.input.isEmpty())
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
                                  Message::tr("The script finds the bug even where no pass has run. It must "
                                              "exit with 0 only if the second file is wrong.")}};
        return consult(m_compiled, script,
                       Message::tr("The compiler finishes, and the script accepts the result."),
                       Message::tr("Mend the script."));
    }

    Reproduction consult(const Reproduction& compiled, std::shared_ptr<const Oracle> oracle,
                         const Message& whenCorrect, const Message& nextStep) {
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
            result.dismissal = {
                Status::Undecided,
                Message::sentences(
                    {Message::tr("The compiler finishes, but its result could not be judged: %1.")
                         .arg(judgement.reason),
                     nextStep})};
        return result;
    }

    const Request& m_request;
    const Compilation& m_compilation;
    const Reproduction& m_compiled;
    const CommandRun& m_command;
    Worker& m_worker;
    bool m_hasPasses;
};

} // namespace

Reproduction findWrongCode(const Request& request, const Compilation& compilation,
                           const Reproduction& compiled, const CommandRun& command, Worker& worker) {
    return WrongCodeSearch(request, compilation, compiled, command, worker).run();
}

} // namespace culprit
