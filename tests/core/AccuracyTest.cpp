#include "core/bench/Benchmark.h"
#include "core/support/Files.h"
#include "core/toolchain/ProbeMap.h"
#include "core/toolchain/Toolchain.h"
#include "tests/support/ModuleParts.h"

#include <QTemporaryDir>
#include <QTest>

using namespace culprit;

namespace {

/// Writes the bug's input to `inputPath`.
KnownBug seededBug(const QString& line, const QString& inputPath, const Toolchain& toolchain) {
    constexpr int evaluations = 250;
    const QStringList fields = line.split(' ');
    const QString path = "llvm/" + fields.value(0).section(':', 0, 0);
    const int faultyLine = fields.value(0).section(':', 1, 1).toInt();
    const ProbeMap& probes = toolchain.probes();
    std::vector<ProbeId> onLine;
    for (ProbeId probe = 0; probe < probes.probeCount(); ++probe)
        if (probes.lineOf(probe) == faultyLine && probes.pathOf(probe) == path)
            onLine.push_back(probe);
    const ProbeId fault = onLine.at(fields.value(0).section(':', 2).toInt());
    const ModuleParts test(QString::fromUtf8(toolchain.sourceText("llvm/test/" + fields.value(1))));
    writeFile(inputPath, test.extract(fields.value(2)).toUtf8());
    return {.name = fields.value(0),
            .request = {.inputPath = inputPath,
                        .arguments = fields.mid(3),
                        .budgetSeconds = 600,
                        .evaluations = evaluations,
                        .seededFault = fault},
            .fixedFiles = {path},
            .fixedFunctions = {{path, probes.placeOf(fault).function}}};
}

} // namespace

/// Fails if a change makes the ranking worse. When one makes it better, raise the floors.
class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void theFaultIsRankedNoWorseThanBefore() {
        // One below what was measured, since a busy machine can cut a run short.
        constexpr int leastFirstFiles = 21;
        constexpr int leastFirstFunctions = 13;
        constexpr int leastFunctionsInFive = 24;
        const Toolchain toolchain = Toolchain::prepare();
        const QTemporaryDir scratch;
        int firstFiles = 0;
        int firstFunctions = 0;
        int functionsInFive = 0;
        for (const QString& line : QString(readFile(CULPRIT_SOURCE_DIR "/tests/core/seeded-faults.txt"))
                                       .split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('#'))
                continue;
            const Measurement result =
                measure("auto", seededBug(line, scratch.filePath("input.ll"), toolchain), toolchain, {})
                    .front();
            qInfo().noquote() << result.bug << "file" << result.fileRank.value_or(0) << "function"
                              << result.functionRank.value_or(0);
            firstFiles += result.fileRank == 1;
            firstFunctions += result.functionRank == 1;
            functionsInFive += result.functionRank.value_or(INT_MAX) <= 5;
        }
        const QString counts = QString("%1 first files, %2 first functions, %3 functions in five")
                                   .arg(firstFiles)
                                   .arg(firstFunctions)
                                   .arg(functionsInFive);
        qInfo().noquote() << counts;
        QVERIFY2(firstFiles >= leastFirstFiles && firstFunctions >= leastFirstFunctions &&
                     functionsInFive >= leastFunctionsInFive,
                 qPrintable(counts));
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "AccuracyTest.moc"
