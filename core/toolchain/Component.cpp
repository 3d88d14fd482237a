#include "core/toolchain/Component.h"

#include "core/toolchain/LitTests.h"

#include <QRegularExpression>

namespace culprit {

const Component& optComponent() {
    static const Component opt{
        .name = "opt",
        .probedFolders = QString("IR Analysis Transforms/AggressiveInstCombine Transforms/Coroutines "
                                 "Transforms/InstCombine Transforms/Instrumentation Transforms/IPO "
                                 "Transforms/ObjCARC Transforms/Scalar Transforms/Utils Transforms/Vectorize")
                             .split(' '),
        .probedFiles = {"Support/KnownBits.cpp"},
        .plainFiles = QString("Support/APFloat.cpp Support/APInt.cpp Support/BlockFrequency.cpp "
                              "Support/BranchProbability.cpp Support/Debug.cpp Support/ScaledNumber.cpp "
                              "Support/Statistic.cpp Support/Twine.cpp")
                          .split(' '),
        // The first three need TensorFlow. The verifier and the printer judge every run, so they stay
        // optimized.
        .skipped = R"(TFLite|DevelopmentMode|ModelUnderTraining|/IR/(Verifier|AsmWriter)\.cpp)",
        .rarelyRun = "/Instrumentation/|/ObjCARC/|/IPO/"
                     "(Attributor|OpenMPOpt|Sample|MemProf|LowerTypeTests|WholeProgram|"
                     "IROutliner|FunctionImport|ThinLTO)",
        .probedHeaderFolders = {"Analysis", "Transforms"},
        .commonHeaders =
            QString("ADT/DenseMap ADT/MapVector ADT/SetVector ADT/SmallSet ADT/Statistic ADT/StringExtras "
                    "Analysis/AliasAnalysis Analysis/LoopInfo Analysis/OptimizationRemarkEmitter "
                    "Analysis/ScalarEvolution Analysis/TargetLibraryInfo Analysis/TargetTransformInfo "
                    "Analysis/ValueTracking IR/Constants IR/DataLayout IR/DebugInfoMetadata IR/Dominators "
                    "IR/IRBuilder IR/Instructions IR/IntrinsicInst IR/Module IR/PassManager IR/PatternMatch "
                    "Pass Support/CommandLine Support/Debug")
                .split(' '),
        .testFolders = {"Transforms", "Analysis"}};
    return opt;
}

QStringList Component::probedSources(const QDir& root) const {
    QStringList sources;
    for (const QString& folder : probedFolders)
        for (const QString& file : QDir(root.filePath("llvm/lib/" + folder)).entryList({"*.cpp"}))
            sources += QString("llvm/lib/%1/%2").arg(folder, file);
    for (const QString& file : probedFiles)
        sources += "llvm/lib/" + file;
    sources.removeIf(
        [pattern = QRegularExpression(skipped)](const QString& path) { return path.contains(pattern); });
    sources.sort();
    return sources;
}

QStringList Component::plainSources() const {
    QStringList sources;
    for (const QString& file : plainFiles)
        sources += "llvm/lib/" + file;
    return sources;
}

QStringList Component::sourceFolders() const {
    QStringList folders{"llvm/include"};
    for (const QString& path : probedFolders + probedFiles + plainFiles)
        folders += "llvm/lib/" + path.section('/', 0, 0);
    folders.removeDuplicates();
    return folders;
}

QStringList Component::neededFolders() const {
    QStringList folders{"llvm/lib", "llvm/include"};
    for (const QString& folder : testFolders)
        folders += "llvm/test/" + folder;
    return folders;
}

QStringList Component::tests(const QString& root, qint64 maxBytes) const {
    QStringList paths;
    for (const QString& folder : testFolders)
        paths += litFiles(root + "/llvm/test/" + folder, maxBytes);
    return paths;
}

} // namespace culprit
