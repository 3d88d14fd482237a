#include "core/isolate/WholeCommand.h"

#include "core/input/SourceProgram.h"
#include "core/toolchain/Worker.h"

namespace culprit {

using CodeGenerator = Compilation::CodeGenerator;

WholeCommand::WholeCommand(const Compilation& compilation, Worker& worker)
    : m_compilation(compilation), m_worker(worker) {
    if (compilation.codeGenerator == CodeGenerator::Llc)
        runLlc();
    else if (compilation.codeGenerator == CodeGenerator::Clang)
        runClang();
}

void WholeCommand::runLlc() {
    constexpr qsizetype shownBytes = 3000;
    const QString& llc = m_worker.toolchain.tools().llc;
    m_backEnd = BackEnd::ofLlc(llc, m_compilation.options);
    const ProcessResult result =
        runProcess(stockCommand(llc, m_compilation.options + QStringList{"-o", "-"}, m_compilation.program),
                   m_worker.stop);
    if (const auto failure = stockFailure(result, Stage::BackEnd))
        m_failure = {*failure, job()};
    else if (!result.succeeded())
        throw InputError("llc refuses the IR or the arguments:\n" +
                         QString::fromUtf8(result.errors.left(shownBytes)).trimmed());
}

void WholeCommand::runClang() {
    const std::vector<ClangJob>& jobs = m_compilation.source->jobs();
    m_backEnd = BackEnd::ofClang(m_worker.toolchain.tools().clang, jobs.front().clangArguments());
    for (const ClangJob& file : jobs) {
        // With its warnings, since the code that finds them can crash too.
        const QStringList whole{"-c", "-Wno-error"};
        const ProcessResult result = file.run(whole);
        if (auto failure = stockFailure(result, Stage::BackEnd)) {
            const QStringList untilIr = whole + QStringList{"-emit-llvm"};
            if (const auto earlier = stockFailure(file.run(untilIr), Stage::Optimizer))
                failure = stockFailure(file.run(untilIr + QStringList{"-Xclang", "-disable-llvm-passes"}),
                                       Stage::FrontEnd)
                              .value_or(*earlier);
            m_failure = {*failure, file.stockJob({"-c"})};
            return;
        }
        if (!result.succeeded())
            file.refuse(result);
        const QByteArray& ir = m_compilation.program;
        if (jobs.size() == 1 && !m_compilation.leavesWorkToLinker && ir.contains("\"PIC Level\"") &&
            !ir.contains(" thread_local"))
            m_object = result.output;
    }
}

ProgramRun WholeCommand::run(const QByteArray& optimized, std::chrono::microseconds cpuLimit) const {
    return m_object.isEmpty() ? m_backEnd->run(optimized, cpuLimit, m_worker.helper, m_worker.stop)
                              : runObject(m_object, cpuLimit, m_worker.helper);
}

StockJob WholeCommand::job() const {
    if (m_compilation.codeGenerator == CodeGenerator::Llc)
        return {"llc", "ll", QString::fromUtf8(m_compilation.program), m_compilation.options};
    const std::vector<ClangJob>& jobs = m_compilation.source->jobs();
    if (jobs.size() == 1)
        return jobs.front().stockJob({});
    return {"clang", "ll", QString::fromUtf8(m_compilation.program), jobs.front().clangArguments()};
}

} // namespace culprit
