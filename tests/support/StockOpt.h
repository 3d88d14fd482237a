#pragma once

#include "core/model/StockTools.h"
#include "core/support/Process.h"
#include "core/toolchain/PassCatalog.h"

namespace culprit {

/// Throws if Debian's own opt fails.
inline QString stockOpt(const QStringList& arguments, const QByteArray& input = {}) {
    return runChecked({.program = stockTool("opt"), .arguments = arguments, .input = input});
}

inline PassCatalog stockCatalog() {
    return PassCatalog::parse(stockOpt({"--print-passes"}).toUtf8());
}

/// The pipeline as opt understood it.
inline QString printedPipeline(const QString& passes) {
    return stockOpt({"-passes=" + passes, "-print-pipeline-passes", "-disable-verify", "-disable-output"})
        .trimmed();
}

/// Unoptimized IR with calls, memory and loops, whose optimized form depends on each level's thresholds.
inline QByteArray sampleProgram() {
    const QByteArray source = R"(
        int table[64];
        void use(int);
        #define FIVE(x) use(x); use(x + 1); use(x + 2); use(x + 3); use(x + 4);
        int small(int x) { use(x); use(x + 1); return x; }
        int medium(int x) { FIVE(x) return x; }
        int large(int x) { FIVE(x) FIVE(x * 3) return x; }
        int sum(int count, int flag) {
            int total = 0;
            for (int i = 0; i < 40; ++i) use(table[i] * flag + i);
            for (int i = 0; i < count; ++i) total += flag ? table[i] : small(i);
            return total + medium(count) + large(flag);
        })";
    return runChecked(
        {.program = stockTool("clang"),
         .arguments = {"-xc", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o-", "-"},
         .input = source});
}

} // namespace culprit
