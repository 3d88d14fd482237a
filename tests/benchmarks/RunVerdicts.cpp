// Times the run oracle on a small C program, or on the files named on the command line.
// Usage: RunVerdicts [FILE ARGUMENT]...
#include "core/ir/IrHelper.h"
#include "core/oracle/RunOracle.h"
#include "tests/support/SourceFolder.h"
#include "tests/support/TranslateSource.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>
#include <array>

using namespace culprit;

namespace {

const QByteArray collatz = R"(
    #include <stdio.h>
    static int steps(unsigned n) {
        int count = 0;
        for (; n != 1; ++count)
            n = n % 2 ? 3 * n + 1 : n / 2;
        return count;
    }
    int main(void) {
        for (unsigned n = 1; n < 30; ++n)
            printf("%u: %d\n", n, steps(n));
    })";

double medianMilliseconds(const std::function<void(int)>& work) {
    std::array<qint64, 51> nanoseconds{};
    for (int round = 0; qint64 & time : nanoseconds) {
        QElapsedTimer timer;
        timer.start();
        work(round++);
        time = timer.nsecsElapsed();
    }
    std::ranges::sort(nanoseconds);
    return static_cast<double>(nanoseconds[nanoseconds.size() / 2]) / 1e6;
}

void measure(const QString& path, const QString& argument, QTextStream& out) {
    IrHelper helper;
    const TranslatedSource source = translateSource(path, {argument}, {});
    const QByteArray after = optimizeWithStockOpt(source);
    const RunOracle oracle;
    const Judgement first = oracle.judge({.before = source.ir, .after = after}, helper, {});
    out << path << "\n  verdict: ";
    if (first.mismatch)
        out << "wrong; " << first.mismatch->expected.english() << ", but " << first.mismatch->actual.english()
            << '\n';
    else
        out << (first.verdict == Correctness::Correct ? "correct" : first.reason.english()) << '\n';

    // A comment is enough to miss the cache.
    const auto time = [&](const char* label, bool newBefore, bool newAfter) {
        out << "  " << label << ": " << medianMilliseconds([&](int round) {
            const QByteArray comment = "; " + QByteArray(label) + QByteArray::number(round);
            std::ignore = oracle.judge({.before = newBefore ? source.ir + comment : source.ir,
                                        .after = newAfter ? after + comment : after,
                                        .hint = first.hint,
                                        .quick = true},
                                       helper, {});
        }) << " ms median"
            << Qt::endl;
    };
    time("new optimized IR", false, true);
    time("new program", true, true);
    time("cached", false, false);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const SourceFolder folder;
    QStringList words = QCoreApplication::arguments().sliced(1);
    if (words.isEmpty())
        words << folder.add("collatz.c", collatz) << "-O2";
    QTextStream out(stdout);
    for (qsizetype index = 0; index + 1 < words.size(); index += 2)
        measure(words[index], words[index + 1], out);
}
