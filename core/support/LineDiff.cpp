#include "core/support/LineDiff.h"

#include "core/support/MemoryFile.h"
#include "core/support/Process.h"

namespace culprit {

QString lineDiff(const QStringList& before, const QStringList& after) {
    MemoryFile original;
    original.replace(before.join('\n').toUtf8() + '\n');
    const ProcessResult diff =
        runProcess({"diff", {"--unified=2", original.path(), "-"}, after.join('\n').toUtf8() + '\n'});
    // The first two lines name the files.
    return QString::fromUtf8(diff.output).section('\n', 2);
}

} // namespace culprit
