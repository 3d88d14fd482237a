#pragma once

#include <QString>

namespace culprit {

/// The Debian release of LLVM that the toolchain is made from.
inline const QString llvmRelease = QStringLiteral("19");

/// One of that release's own programs, such as "clang" or "opt".
inline QString stockTool(const QString& name) {
    return "/usr/lib/llvm-" + llvmRelease + "/bin/" + name;
}

} // namespace culprit
