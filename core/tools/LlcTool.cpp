#include "core/input/LlcArguments.h"
#include "core/input/Refusals.h"
#include "core/tools/Tool.h"

namespace culprit {
namespace {

class LlcTool : public Tool {
public:
    [[nodiscard]] QList<Stage> stages() const override { return {Stage::BackEnd}; }

    [[nodiscard]] std::vector<Compilation> load(const Request& request, Worker& worker) const override {
        if (isCOrCxx(request.inputPath))
            throw InputError(Message::tr(
                "llc takes IR. For C and C++, leave out `--tool`: clang's command includes its back end."));
        const LlcArguments parsed = parseLlcArguments(request.arguments);
        return {{.program = normalizeIr(readIr(request.inputPath), request.inputPath, parsed.options, worker),
                 .options = parsed.options,
                 .notes = parsed.notes,
                 .tool = ToolKind::Llc}};
    }

    [[nodiscard]] CommandRun run(const Compilation& compilation, const QByteArray& ir,
                                 Worker& worker) const override {
        constexpr qsizetype shownBytes = 3000;
        const QString& llc = worker.toolchain.tools().llc;
        const ProcessResult result =
            runProcess(stockCommand(llc, compilation.options + QStringList{"-o", "-"}, ir), worker.stop);
        CommandRun command{.job = {ir, compilation.options, ToolKind::Llc},
                           .artifact = {.ir = ir, .diagnostics = result.errors},
                           .failure = stockFailure(result, Stage::BackEnd),
                           .backEnd = BackEnd::ofLlc(llc, compilation.options)};
        if (!command.failure && !result.succeeded())
            throw Refused(Message::tr("llc refuses the IR or the arguments:"),
                          QString::fromUtf8(command.artifact.diagnostics.left(shownBytes)).trimmed());
        return command;
    }
};

} // namespace

const Tool& llcTool() {
    static const LlcTool tool;
    return tool;
}

} // namespace culprit
