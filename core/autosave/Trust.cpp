#include "core/autosave/Trust.h"

#include "core/report/FlagFilter.h"
#include "core/store/Store.h"
#include "core/toolchain/Worker.h"

#include <QRegularExpression>

namespace culprit {
namespace {

/// The assembler can take in any file, and nothing short of LLVM can tell what bitcode holds.
bool mayHoldAssembly(const QByteArray& ir) {
    static const QRegularExpression keyword("(?<![a-zA-Z])asm(?![a-zA-Z])");
    return ir.contains('\0') || (ir.contains("asm") && QString::fromLatin1(ir).contains(keyword));
}

} // namespace

void requireHarmless(const QString& storePath, const SavedInvestigation& investigation,
                     const Toolchain& toolchain, const std::stop_token& stop) {
    if (QFileInfo(storePath).absoluteFilePath() == Store::defaultPath())
        return;
    const Request& request = investigation.request;
    const Snapshot& snapshot = investigation.snapshot;
    Messages named;
    if (request.oracle == OracleKind::Script)
        named += Message::tr("the script %1").arg(request.oracleScript);
    if (!snapshot.compilation && isCOrCxx(request.inputPath))
        named += Message::tr("clang, on source that may include any file");

    QStringList arguments = snapshot.compilation
                                ? snapshot.compilation->arguments + snapshot.reproducer->arguments
                                : request.arguments;
    bool hasAssembly = snapshot.compilation ? mayHoldAssembly(snapshot.compilation->input) ||
                                                  mayHoldAssembly(snapshot.reproducer->input)
                                            : mayHoldAssembly(investigation.input);
    // The search goes on from these.
    for (const auto& run : snapshot.log.runs) {
        throwIfStopped(stop);
        const Variant variant = snapshot.log.basis->variantOf(*run);
        hasAssembly = hasAssembly || (variant.program && mayHoldAssembly(*variant.program));
        if (variant.passes)
            arguments += "-passes=" + *variant.passes;
    }
    if (hasAssembly)
        named += Message::tr("an assembler, on code that may include any file");
    Worker worker(toolchain, stop);
    const FlagFilter filter(worker);
    const bool isForLlc = !snapshot.compilation && request.tool == ToolKind::Llc;
    for (const QString& argument : arguments)
        if (!(isForLlc ? filter.suitsLlc(argument) : filter.suitsOpt(argument)))
            named += Message::tr("the argument %1").arg(argument);
    if (!named.isEmpty())
        throw Untrusted(Message::join(
            {"%1\n  %2", {}},
            withoutRepeats(Messages{Message::tr("Running this investigation again would use:")} + named)));
}

} // namespace culprit
