#include "core/programs/RunnableProgram.h"

#include "core/audit/Freedoms.h"
#include "core/audit/UndefinedBehaviour.h"
#include "core/input/SourceProgram.h"
#include "core/ir/IrHelper.h"
#include "core/support/Files.h"

#include <QFileInfo>

namespace culprit {

std::optional<RunnableProgram> runnableFromIr(const QByteArray& ir, IrHelper& helper) {
    constexpr std::chrono::milliseconds cpuLimit{200};

    ProgramRun reference = runIr(ir, cpuLimit, Circumstances::Plain, helper);
    if (!reference.exited())
        return std::nullopt;
    return RunnableProgram{.ir = ir, .reference = std::move(reference)};
}

std::optional<RunnableProgram> runnableFromSource(const QString& path, IrHelper& helper,
                                                  const std::stop_token& stop) {
    const auto source = std::make_shared<const SourceProgram>(
        QStringList{path}, QStringList{"-O2", "-ffp-contract=off"}, stop, helper.tools());
    auto program = runnableFromIr(source->frontEndIr({}, helper), helper);
    if (!program)
        return std::nullopt;
    ProgramAudit audit(path, program->ir, source, helper, stop);
    if (checkSoundness(audit).fault)
        return std::nullopt;
    Freedoms freedoms(audit);
    freedoms.tryCircumstances();
    if (freedoms.areUsed())
        return std::nullopt;
    if (const QFileInfo file(path); file.suffix() == "c") {
        program->cSource = readInput(path);
        program->headerFolder = file.absolutePath();
    }
    return program;
}

} // namespace culprit
