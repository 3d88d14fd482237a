#include "core/investigation/InputAttempt.h"

#include "core/oracle/ScriptOracle.h"
#include "core/report/Report.h"
#include "core/report/Respelling.h"
#include "core/support/Error.h"
#include "core/tools/Reproduce.h"

namespace culprit {

Attempt reproduceInput(const Request& request, Worker& worker) {
    // A bad script is an error even if a crash makes it unnecessary.
    if (request.oracle == OracleKind::Script)
        std::ignore = ScriptOracle(request.oracleScript);
    if (isReport(request))
        return reproduceReport(request, worker);
    try {
        return reproduceFirst(request, loadCompilations(request, worker), worker);
    } catch (const InputError&) {
        // IR from a later release is respelled as a report's is.
        if (!request.inputPath.endsWith(".ll", Qt::CaseInsensitive) ||
            (request.arguments.isEmpty() && request.tool != ToolKind::Llc))
            throw;
        if (QString ir = readIr(request.inputPath); respell(ir).isEmpty())
            throw;
        return reproduceReport(request, worker);
    }
}

} // namespace culprit
