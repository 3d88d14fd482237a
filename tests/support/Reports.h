#pragma once

#include "core/input/Examples.h"
#include "core/support/Files.h"

namespace culprit {

/// A bundled example as somebody would report it, with its own arguments unless others are given.
inline QByteArray reportOf(const QString& exampleName, const QString& arguments = {}) {
    const Example example = bundledExample(exampleName);
    return "This fails for me:\n\n```llvm\n" + readFile(example.inputPath) + "```\n\n    opt " +
           (arguments.isEmpty() ? example.arguments.join(' ') : arguments).toUtf8() + " bug.ll\n";
}

/// The same bug with other names, amid other code.
inline QByteArray disguised(QByteArray report) {
    return report
        .replace("define i",
                 "define i32 @healthy(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n\ndefine i")
        .replace("%accumulator", "%sum")
        .replace("%direction", "%d")
        .replace('\n', "\r\n");
}

} // namespace culprit
