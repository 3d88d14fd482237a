#include "core/store/Trust.h"

#include "core/input/ClangInput.h"
#include "core/report/FlagFilter.h"
#include "core/store/Store.h"
#include "core/toolchain/Worker.h"

namespace culprit {

void requireHarmless(const QString& storePath, const SavedInvestigation& investigation,
                     const Toolchain& toolchain, const std::stop_token& stop) {
    if (QFileInfo(storePath).absoluteFilePath() == Store::defaultPath())
        return;
    const Request& request = investigation.request;
    const Snapshot& snapshot = investigation.snapshot;
    QStringList named;
    if (request.oracle == OracleKind::Script)
        named += "the script " + request.oracleScript;
    if (!snapshot.compilation && isCOrCxx(request.inputPath))
        named += "clang, on source that may include any file";

    const QStringList arguments = snapshot.compilation
                                      ? snapshot.compilation->arguments + snapshot.reproducer->arguments
                                      : request.arguments;
    Worker worker(toolchain, stop);
    const FlagFilter filter(worker);
    for (const QString& argument : arguments)
        if (!filter.suitsOpt(argument))
            named += "the argument " + argument;
    named.removeDuplicates();
    if (!named.isEmpty())
        throw Untrusted("Running this investigation again would use:\n  " + named.join("\n  "));
}

} // namespace culprit
