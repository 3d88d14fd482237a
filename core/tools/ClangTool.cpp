#include "core/input/SourceProgram.h"
#include "core/ir/ModuleFacts.h"
#include "core/tools/Tool.h"

namespace culprit {
namespace {

/// With its warnings, since the code that finds them can crash too.
const QStringList wholeCompilation{"-c", "-Wno-error"};

/// The first stage before the back end in which clang fails, if there is one.
std::optional<Failure> earlierFailure(const ClangJob& file) {
    const QStringList untilIr = wholeCompilation + QStringList{"-emit-llvm"};
    const std::optional<Failure> failure = stockFailure(file.run(untilIr), Stage::Optimizer);
    if (!failure)
        return std::nullopt;
    return stockFailure(file.run(untilIr + QStringList{"-Xclang", "-disable-llvm-passes"}), Stage::FrontEnd)
        .value_or(*failure);
}

/// Whether the sandbox can load the command's object file as it is.
bool isLoadable(const Compilation& compilation, IrHelper& helper) {
    const auto facts = factsOf(compilation.program, helper);
    return !compilation.leavesWorkToLinker && facts->isPic && !facts->hasThreadLocals;
}

class ClangTool : public Tool {
public:
    [[nodiscard]] QList<Stage> stages() const override {
        return {Stage::FrontEnd, Stage::Optimizer, Stage::BackEnd};
    }

    [[nodiscard]] std::vector<Compilation> load(const Request& request, Worker& worker) const override {
        return loadSource(request, ToolKind::Clang, worker);
    }

    [[nodiscard]] CommandRun run(const Compilation& compilation, const QByteArray& ir,
                                 Worker& worker) const override {
        const std::vector<ClangJob>& files = compilation.source->jobs();
        const QStringList& arguments = files.front().clangArguments();
        CommandRun command{.job = files.size() == 1 ? files.front().stockJob({})
                                                    : Job{compilation.program, arguments, ToolKind::Clang},
                           .artifact = {ir},
                           .backEnd = BackEnd::ofClang(worker.toolchain.tools().clang, arguments)};
        for (const ClangJob& file : files) {
            const ProcessResult result = file.run(wholeCompilation);
            if (const auto failure = stockFailure(result, Stage::BackEnd))
                return {.job = file.stockJob({"-c"}), .failure = earlierFailure(file).value_or(*failure)};
            if (!result.succeeded())
                file.refuse(result);
            command.artifact.diagnostics += result.errors;
            if (files.size() == 1 && isLoadable(compilation, worker.helper))
                command.artifact.machineCode = result.output;
        }
        return command;
    }
};

} // namespace

const Tool& clangTool() {
    static const ClangTool tool;
    return tool;
}

} // namespace culprit
