#include "core/fix/Merge.h"

#include "core/support/Error.h"
#include "core/support/MemoryFile.h"
#include "core/support/Process.h"

namespace culprit {

Merged mergeEdits(const QByteArray& base, const QByteArray& inDialog, const QByteArray& onDisk) {
    if (onDisk == base)
        return {inDialog};
    if (inDialog == base)
        return {onDisk};
    std::array<MemoryFile, 3> files;
    files[0].replace(inDialog);
    files[1].replace(base);
    files[2].replace(onDisk);
    const ProcessResult result = runProcess({"diff3",
                                             {"-maE", "-L", "Culprit", "-L", "base", "-L", "another editor",
                                              files[0].path(), files[1].path(), files[2].path()}});
    if (result.crashed || result.exitCode > 1)
        throw ToolchainError(
            Message::tr("Cannot merge the edits: %1").arg(QString::fromUtf8(result.errors).trimmed()));
    return {result.output, result.exitCode == 1};
}

} // namespace culprit
