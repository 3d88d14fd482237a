// Prints each verdict on the programs of tests/core/programs that is not the known one, and the confusion
// table. Usage: VerdictTable [PATTERN]
#include "core/toolchain/Toolchain.h"
#include "tests/support/KnownVerdicts.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>

#include <map>

using namespace culprit;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QRegularExpression chosen(QCoreApplication::arguments().value(1));
    const Toolchain toolchain = Toolchain::prepare();
    QTextStream out(stdout);
    std::map<QString, int> table;
    std::vector<std::pair<qint64, QString>> times;
    for (const KnownVerdict& program : knownVerdicts()) {
        if (!program.file.contains(chosen))
            continue;
        QElapsedTimer clock;
        clock.start();
        const Snapshot result = program.investigateWith(toolchain);
        times.emplace_back(clock.elapsed(), program.file);
        const QString status = KnownVerdict::statusOf(result);
        const bool isRight = status == program.status && program.hasDetail(result);
        ++table[program.status + " -> " + status +
                (isRight || status != program.status ? "" : ", wrong detail")];
        if (!isRight)
            out << program.file << ": " << status << ' '
                << (result.failure ? describe(result.failure->signature).english() : result.message.english())
                << Qt::endl;
    }
    for (const auto& [cell, count] : table)
        out << count << '\t' << cell << '\n';
    std::ranges::sort(times);
    if (!times.empty())
        out << "Milliseconds: median " << times[times.size() / 2].first << ", most " << times.back().first
            << " (" << times.back().second << ")\n";
}
