#include "core/input/OptArguments.h"
#include "core/input/Refusals.h"
#include "core/tools/Tool.h"

namespace culprit {
namespace {

/// Without a program. Leaves out the input, and options that only concern the output.
Compilation llcCompilation(QStringList arguments) {
    Compilation result{.tool = ToolKind::Llc};
    QStringList ignored;
    while (!arguments.isEmpty()) {
        QString argument = arguments.takeFirst();
        if (!argument.startsWith('-') && !namesInput(argument))
            throw InputError(Message::tr("`%1` is not an option of llc.").arg(argument));
        const QString name = nameOfOption(argument);
        const bool mayHaveValue = !namesInput(argument) && !argument.contains('=') && !arguments.isEmpty();
        if (mayHaveValue && (name == "o" || name == "mattr" ||
                             (!arguments.front().startsWith('-') && !namesInput(arguments.front()))))
            argument += '=' + arguments.takeFirst();
        (namesInput(argument) || concernsOptOutput(name) || name.startsWith("split-dwarf") ? ignored
                                                                                           : result.options)
            << argument;
    }
    if (!ignored.isEmpty())
        result.notes
            << Message::tr("Ignored `%1`: Culprit decides what llc reads and writes.").arg(ignored.join(' '));
    return result;
}

class LlcTool : public Tool {
public:
    [[nodiscard]] QList<Stage> stages() const override { return {Stage::BackEnd}; }

    [[nodiscard]] std::vector<Compilation> load(const Request& request, Worker& worker) const override {
        if (isCOrCxx(request.inputPath))
            throw InputError(Message::tr(
                "llc takes IR. For C and C++, leave out `--tool`: clang's command includes its back end."));
        Compilation compilation = llcCompilation(request.arguments);
        compilation.program =
            normalizeIr(readIr(request.inputPath), request.inputPath, compilation.options, worker);
        return {compilation};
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
