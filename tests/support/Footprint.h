#pragma once

#include "core/input/Examples.h"
#include "core/investigation/Investigation.h"

#include <QDir>

#include <malloc.h>

namespace culprit {

/// What this process holds.
struct Footprint {
    qint64 heapBytes = static_cast<qint64>(mallinfo2().uordblks + mallinfo2().hblkhd);
    qsizetype descriptors = QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();
    qsizetype threads = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
};

/// One short search of a series that alternates between a crash and wrong code, each with a new seed.
inline void searchOnce(int number, const Toolchain& toolchain) {
    const Example example = bundledExample(number % 2 == 0 ? "crash" : "wrong-code");
    investigate({.inputPath = example.inputPath,
                 .arguments = example.arguments,
                 .seed = static_cast<std::uint64_t>(number),
                 .evaluations = 20,
                 .jobs = 2},
                toolchain);
}

} // namespace culprit
