#pragma once

#include "core/support/Files.h"

namespace culprit {

/// The packaged release of LLVM that Culprit is built with. Its clang compiles every toolchain.
inline const QString llvmRelease = QStringLiteral("19");

inline QString stockPrefix(const QString& release = llvmRelease) {
    return "/usr/lib/llvm-" + release;
}

/// One of a packaged release's own programs, such as "clang" or "opt".
inline QString stockTool(const QString& name, const QString& release = llvmRelease) {
    return stockPrefix(release) + "/bin/" + name;
}

/// The programs without probes that go with a toolchain's LLVM.
struct StockTools {
    QString clang = stockTool("clang");
    QString opt = stockTool("opt");
    QString helper = privateFile("culprit-ir");
    QString llc = stockTool("llc");
};

} // namespace culprit
