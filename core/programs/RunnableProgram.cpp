#include "core/programs/RunnableProgram.h"

#include "core/input/ClangJob.h"
#include "core/input/ProgramVetting.h"
#include "core/support/Files.h"
#include "core/toolchain/IrService.h"

#include <QFileInfo>

namespace culprit {

std::optional<RunnableProgram> runnableFromIr(const QByteArray& ir, IrService& service) {
    constexpr std::chrono::milliseconds cpuLimit{200};
    if (!ir.contains("@main("))
        return std::nullopt;
    ProgramRun reference = runIr(ir, cpuLimit, Variation::Plain, service);
    if (!reference.exited())
        return std::nullopt;
    return RunnableProgram{.ir = ir, .reference = std::move(reference)};
}

std::optional<RunnableProgram> runnableFromSource(const QString& path, IrService& service,
                                                  const std::stop_token& stop) {
    const QStringList arguments{"-O2", "-ffp-contract=off"};
    auto program = runnableFromIr(ClangJob(path, arguments, stop, service.tools()).frontEndIr(), service);
    if (!program || findProgramFault(path, arguments, program->ir, service, stop))
        return std::nullopt;
    if (const QFileInfo file(path); file.suffix() == "c") {
        program->cSource = readInput(path);
        program->headerFolder = file.absolutePath();
    }
    return program;
}

} // namespace culprit
