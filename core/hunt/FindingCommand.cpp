#include "core/hunt/FindingCommand.h"

#include "core/model/StockTools.h"
#include "core/support/ShellWords.h"

namespace culprit {

QString commandFor(const HuntFinding& finding, const QString& toolchain) {
    QStringList words{"culprit", "localize", finding.input};
    if (toolchain != llvmRelease)
        words << "--toolchain" << toolchain;
    return shellWords(words << "--" << finding.arguments);
}

} // namespace culprit
