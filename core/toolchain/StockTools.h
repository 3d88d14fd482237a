#pragma once

#include <QString>

namespace culprit {

/// The Debian release of LLVM that the toolchain is made from, and where it is installed.
inline const QString llvmRelease = QStringLiteral("19");
inline const QString stockPrefix = "/usr/lib/llvm-" + llvmRelease;

/// One of that release's own programs, such as "clang" or "opt".
inline QString stockTool(const QString& name) {
    return stockPrefix + "/bin/" + name;
}

} // namespace culprit
