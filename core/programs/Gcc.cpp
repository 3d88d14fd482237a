#include "core/programs/Gcc.h"

#include "core/ir/IrHelper.h"
#include "core/support/Error.h"
#include "core/support/ScratchFolder.h"

#include <QStandardPaths>

namespace culprit {

bool hasGcc() {
    return !QStandardPaths::findExecutable("gcc").isEmpty();
}

ProgramRun runGccBuild(const RunnableProgram& program, const QString& level, IrHelper& helper,
                       const std::stop_token& stop) {
    if (!hasGcc())
        throw ToolchainError(Message::tr("Comparing with another compiler needs gcc. Install it."));
    // The assembler cannot write to a pipe.
    const ScratchFolder folder;
    const QString object = folder.filePath("program.o");
    QStringList arguments{"-x", "c", "-w", level, "-fPIC", "-ffp-contract=off", "-c", "-o", object, "-"};
    if (!program.headerFolder.isEmpty())
        arguments << "-iquote" << program.headerFolder;
    const ProcessResult build = runProcess({.program = "gcc",
                                            .arguments = arguments,
                                            .input = program.cSource,
                                            .timeLimit = std::chrono::minutes(1)},
                                           stop);
    if (!build.succeeded())
        return {.obstacle = Message::tr("gcc does not compile it")};
    return runObject(readFile(object), program.reference.patience(), helper);
}

} // namespace culprit
