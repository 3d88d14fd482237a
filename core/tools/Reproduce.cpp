#include "core/tools/Reproduce.h"

#include "core/reduce/Extraction.h"
#include "core/support/Limits.h"

namespace culprit {

const Tool& toolOf(ToolKind kind) {
    static const std::array tools{&optTool(), &llcTool(), &clangTool()};
    return *tools.at(static_cast<std::size_t>(kind));
}

std::vector<Compilation> loadCompilations(const Request& request, Worker& worker) {
    limits::require(request.arguments.size(), limits::arguments,
                    Message::tr("There are more than %1 arguments."));
    return toolOf(request.tool.value_or(isCOrCxx(request.inputPath) ? ToolKind::Clang : ToolKind::Opt))
        .load(request, worker);
}

Reproduction reproduce(const Request& request, const Compilation& compilation, Worker& worker) {
    if (const auto& early = compilation.frontEndFailure)
        return failingInStockTool(early->job, early->failure);
    const Tool& tool = toolOf(compilation.tool);
    Reproduction optimized =
        tool.stages().contains(Stage::Optimizer)
            ? optimize(request, compilation, worker)
            : Reproduction{{{compilation.program}}, {.run = {.output = compilation.program}}};
    CommandRun command = optimized.observation.failure
                             ? CommandRun()
                             : tool.run(compilation, optimized.observation.run.output, worker);
    command.stages = tool.stages();
    return judgeCommand(request, compilation, std::move(optimized), command, worker);
}

Attempt reproduceFirst(const Request& request, const std::vector<Compilation>& compilations, Worker& worker) {
    Attempt attempt;
    for (const Compilation& compilation : compilations) {
        if (!compilation.sequence.empty() &&
            compilation.program.count('\n') > (request.reduce ? smallProgramLines : largeProgramLines))
            if (const auto part = reproduceByExtraction(request, compilation, worker))
                return *part;
        attempt = {compilation, reproduce(request, compilation, worker)};
        attempt.compilation.notes += attempt.reproduction.notes;
        if (attempt.failure())
            break;
    }
    return attempt;
}

} // namespace culprit
