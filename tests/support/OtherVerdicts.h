#pragma once

#include <QByteArray>

// Inputs that end in something other than a shown bug of the optimizer.
namespace culprit::verdicts {

/// C, at any level.
inline const QByteArray frontEndCrash = "#pragma clang __debug crash\nint unused;\n";

/// For `llc`, which has no instruction for it on the default processor.
inline const QByteArray backEndCrash = R"(target triple = "x86_64-unknown-linux-gnu"
define i32 @checksum(i32 %sum) {
  %next = call i32 @llvm.x86.sse42.crc32.32.32(i32 %sum, i32 1)
  ret i32 %next
}
)";

/// C, at `-O2`. Line 2 overflows.
inline const QByteArray undefinedProgram = R"(int puts(const char *);
__attribute__((noinline)) int grows(int x) { return x + 1 > x; }
int main(void) { puts(grows(2147483647) ? "yes" : "no"); }
)";

/// `dse` rightly deletes a store, which `objectingScript` takes for a bug.
inline const QByteArray deadStore = "define void @set(ptr %p) {\n  store i8 7, ptr %p\n  store i8 9, ptr %p\n"
                                    "  ret void\n}\n";
inline const QByteArray objectingScript = "#!/bin/sh\ngrep -q 'i8 7' \"$1\" && ! grep -q 'i8 7' \"$2\"\n";
/// It judges nothing, so the result is undecided.
inline const QByteArray brokenScript = "#!/bin/sh\nexit 127\n";

} // namespace culprit::verdicts
