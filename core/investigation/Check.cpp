#include "core/investigation/Check.h"

#include "core/input/Compilation.h"
#include "core/oracle/RefineOracle.h"
#include "core/toolchain/Worker.h"

namespace culprit {

Judgement checkRefinement(const QString& beforePath, const QString& afterPath, const Toolchain& toolchain,
                          const std::stop_token& stop) {
    Worker worker(toolchain, stop);
    const auto load = [&](const QString& path) { return normalizeIr(readIr(path), path, {}, worker); };
    return RefineOracle().judge({load(beforePath), load(afterPath)}, worker.service, stop);
}

} // namespace culprit
