#include "core/support/LineDiff.h"

#include "core/support/Files.h"
#include "core/support/Process.h"
#include "core/support/ScratchFolder.h"

namespace culprit {

QString lineDiff(const QStringList& before, const QStringList& after) {
    const ScratchFolder scratch;
    writeFile(scratch.filePath("before"), before.join('\n').toUtf8() + '\n');
    const ProcessResult diff = runProcess(
        {"diff", {"--unified=2", scratch.filePath("before"), "-"}, after.join('\n').toUtf8() + '\n'});
    // The first two lines name the files.
    return QString::fromUtf8(diff.output).section('\n', 2);
}

} // namespace culprit
