#include "core/toolchain/Recipe.h"

#include <QRegularExpression>

namespace culprit::recipe {
namespace {

const QStringList probedFolders{"IR",
                                "Analysis",
                                "Transforms/AggressiveInstCombine",
                                "Transforms/Coroutines",
                                "Transforms/InstCombine",
                                "Transforms/Instrumentation",
                                "Transforms/IPO",
                                "Transforms/ObjCARC",
                                "Transforms/Scalar",
                                "Transforms/Utils",
                                "Transforms/Vectorize"};
const QStringList probedSupport{"KnownBits"};
/// Needed with assertions on, but too basic to be suspects.
const QStringList plainSupport{"APFloat", "APInt",        "BlockFrequency", "BranchProbability",
                               "Debug",   "ScaledNumber", "Statistic",      "Twine"};
/// The first three need TensorFlow. The verifier and the printer judge every run, so they stay optimized.
const QString skipped = R"(TFLite|DevelopmentMode|ModelUnderTraining|/IR/(Verifier|AsmWriter)\.cpp)";

const QStringList commonHeaders{"ADT/DenseMap",
                                "ADT/MapVector",
                                "ADT/SetVector",
                                "ADT/SmallSet",
                                "ADT/Statistic",
                                "ADT/StringExtras",
                                "Analysis/AliasAnalysis",
                                "Analysis/LoopInfo",
                                "Analysis/OptimizationRemarkEmitter",
                                "Analysis/ScalarEvolution",
                                "Analysis/TargetLibraryInfo",
                                "Analysis/TargetTransformInfo",
                                "Analysis/ValueTracking",
                                "IR/Constants",
                                "IR/DataLayout",
                                "IR/DebugInfoMetadata",
                                "IR/Dominators",
                                "IR/IRBuilder",
                                "IR/Instructions",
                                "IR/IntrinsicInst",
                                "IR/Module",
                                "IR/PassManager",
                                "IR/PatternMatch",
                                "Pass",
                                "Support/CommandLine",
                                "Support/Debug"};

/// The release does not install this header. Constant folding needs it to notice floating-point exceptions.
const QString privateConfig = R"(#include "llvm/Config/llvm-config.h"
#define HAVE_FENV_H 1
#define HAVE_DECL_FE_ALL_EXCEPT 1
#define HAVE_DECL_FE_INEXACT 1
)";

const QString pluginFile = "libculprit-probes.so";
/// The plugin tells a condition's sense by the names of blocks.
const QString withProbes = " -gline-tables-only -fno-discard-value-names -fpass-plugin=./" + pluginFile;

QByteArray headerIncluding(const QStringList& names) {
    QString text;
    for (const QString& name : names)
        text += QString("#include \"llvm/%1.h\"\n").arg(name);
    return text.toUtf8();
}

} // namespace

const QString commonFlags =
    "-std=c++17 -fno-exceptions -fno-pie -w -Illvm/include -Iprefix/include -Iinclude";

const BuildPlan::Flavour quick{"objects", "-O0" + withProbes, "common.h"};
const BuildPlan::Flavour plain{"objects", "-O1"};
// A probe's rare call must not overwrite what lies below the stack pointer. Lifetime markers would add
// blocks, and with them probes, that the quick runner lacks.
const BuildPlan::Flavour gated{"gated", "-O1 -mno-red-zone -Xclang -disable-lifetime-markers" + withProbes,
                               "gated.h"};
const BuildPlan::Flavour bare{"bare", "-O1", "bare.h"};
const BuildPlan::Flavour runner{"objects", "-std=c++20 -O1 -DNDEBUG -Iown"};
const BuildPlan::Flavour helper{"objects", "-std=c++20 -O1 -DNDEBUG -Iown -fexceptions -fPIE", "helper.h"};

QStringList probedSources(const QDir& root) {
    QStringList sources;
    for (const QString& folder : probedFolders)
        for (const QString& name : QDir(root.filePath("llvm/lib/" + folder)).entryList({"*.cpp"}))
            sources += QString("llvm/lib/%1/%2").arg(folder, name);
    for (const QString& name : probedSupport)
        sources += QString("llvm/lib/Support/%1.cpp").arg(name);
    sources.removeIf(
        [pattern = QRegularExpression(skipped)](const QString& path) { return path.contains(pattern); });
    sources.sort();
    return sources;
}

QStringList plainSources() {
    return QStringList(plainSupport).replaceInStrings(QRegularExpression("(.+)"), "llvm/lib/Support/\\1.cpp");
}

bool isRarelyRun(const QString& source) {
    static const QRegularExpression pattern(
        "/Instrumentation/|/ObjCARC/|/IPO/(Attributor|OpenMPOpt|Sample|MemProf|LowerTypeTests|WholeProgram|"
        "IROutliner|FunctionImport|ThinLTO)");
    return source.contains(pattern);
}

QByteArray fingerprint() {
    const QStringList parts =
        probedFolders + probedSupport + plainSupport + commonHeaders +
        QStringList{skipped, privateConfig, commonFlags, quick.flags, plain.flags, gated.flags, bare.flags};
    return parts.join('\n').toUtf8() + readFile(privateFile(pluginFile));
}

void furnish(const QDir& buildFolder) {
    for (const QString& header : {quick.header, gated.header, bare.header})
        writeIfChanged(buildFolder.filePath(header), headerIncluding(commonHeaders));
    writeIfChanged(buildFolder.filePath(helper.header),
                   headerIncluding({"IR/IRBuilder", "IR/IntrinsicInst", "IR/Module", "Support/JSON"}));
    writeIfChanged(buildFolder.filePath("include/llvm/Config/config.h"), privateConfig.toUtf8());
    writeIfChanged(buildFolder.filePath(pluginFile), readFile(privateFile(pluginFile)));
}

} // namespace culprit::recipe
