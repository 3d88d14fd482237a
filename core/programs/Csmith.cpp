#include "core/programs/Csmith.h"

#include "core/ir/IrHelper.h"
#include "core/support/Error.h"
#include "core/support/ScratchFolder.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace culprit {
namespace {

/// Small programs. Csmith's unions and packed structures can break the rules on aliasing and alignment.
const QString shape =
    "--concise --no-argc --no-hash-value-printf --no-unions --no-packed-struct --max-funcs 4 "
    "--max-block-depth 3 --max-expr-complexity 5 --max-array-dim 2 --max-array-len-per-dim 5 "
    "--max-struct-fields 5";

/// Less than this is little more than the code for the checksum.
constexpr qsizetype fewestIrBytes = 20'000;
constexpr qsizetype mostIrBytes = 160'000;
constexpr std::chrono::minutes timeLimit{1};

QByteArray generateSource(std::uint64_t seed, const std::stop_token& stop) {
    // Csmith leaves a file in its working directory, and reads only 32 bits of a seed.
    const ScratchFolder folder;
    const QString shortSeed = QString::number(static_cast<std::uint32_t>(seed ^ seed >> 32));
    const ProcessResult result = runProcess({.program = "csmith",
                                             .arguments = shape.split(' ') << "--seed" << shortSeed,
                                             .directory = folder.path(),
                                             .timeLimit = timeLimit},
                                            stop);
    return result.succeeded() ? result.output : QByteArray();
}

} // namespace

bool hasCsmith() {
    return !QStandardPaths::findExecutable("csmith").isEmpty() &&
           QFileInfo::exists(csmithHeaderFolder + "/csmith.h");
}

std::optional<RunnableProgram> generateCsmithProgram(std::uint64_t seed, IrHelper& helper,
                                                     const std::stop_token& stop) {
    if (!hasCsmith())
        throw ToolchainError(
            Message::tr("Generating programs needs Csmith. Install csmith and libcsmith-dev."));
    const QByteArray source = generateSource(seed, stop);
    // Unlike -O0, this level marks nothing `optnone` or `noinline`, and describes lifetimes and aliasing.
    const ProcessResult ir =
        runProcess({.program = helper.tools().clang,
                    .arguments = {"-x", "c", "-w", "-I", csmithHeaderFolder, "-O2", "-Xclang",
                                  "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-", "-"},
                    .input = source,
                    .timeLimit = timeLimit},
                   stop);
    if (!ir.succeeded() || ir.output.size() < fewestIrBytes || ir.output.size() > mostIrBytes)
        return std::nullopt;
    auto program = runnableFromIr(ir.output, helper);
    if (program) {
        program->cSource = source;
        program->headerFolder = csmithHeaderFolder;
    }
    return program;
}

} // namespace culprit
