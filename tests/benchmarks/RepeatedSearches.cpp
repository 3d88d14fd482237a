// Prints what one process holds as it makes a hundred searches.
#include "core/toolchain/Toolchain.h"
#include "tests/support/Footprint.h"

#include <QCoreApplication>
#include <QTextStream>

#include <unistd.h>

using namespace culprit;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Toolchain toolchain = Toolchain::prepare();
    QTextStream out(stdout);
    out << "searches\theap KiB\tresident KiB\tdescriptors\tthreads\n";
    for (int number = 1; number <= 100; ++number) {
        searchOnce(number, toolchain);
        if (number % 10 != 0)
            continue;
        const Footprint now;
        const qint64 pages = readFile("/proc/self/statm").split(' ')[1].toLongLong();
        out << number << '\t' << now.heapBytes / 1024 << '\t' << pages * getpagesize() / 1024 << '\t'
            << now.descriptors << '\t' << now.threads << Qt::endl;
    }
}
