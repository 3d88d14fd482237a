#include "core/toolchain/Recipe.h"

#include "core/support/Files.h"
#include "core/toolchain/StockTools.h"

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

QString compileRules() {
    return QString(R"(compiler = %1
flags = -std=c++17 -fno-exceptions -fno-pie -w -Illvm/include -Iinclude -I%2/include
probed = $flags -O0 -gline-tables-only
rule header
  command = $compiler $probed -x c++-header -fpch-instantiate-templates $in -o $out
rule probed
  command = $compiler $probed -include-pch common.pch -fpass-plugin=./%3 -c $in -o $out
  description = $in
rule plain
  command = $compiler $flags -O1 -c $in -o $out
  description = $in
build common.pch: header common.h
)")
        .arg(stockTool("clang++"), stockPrefix, pluginFile);
}

QString linkRule() {
    return QString(R"(rule link
  command = $compiler -fuse-ld=lld -no-pie -Wl,--as-needed -Wl,-z,now -o $out $
    -Wl,--whole-archive $library -Wl,--no-whole-archive $in %1/lib/libLLVM*.a $
    -lz -lzstd -ltinfo -lxml2 -lffi -lz3 -lseccomp
  description = link
)")
        .arg(stockPrefix);
}

/// Leaves an unchanged file alone, or ninja would rebuild what depends on it.
void writeOnce(const QString& path, const QByteArray& content) {
    if (!QFile::exists(path))
        writeFile(path, content);
}

} // namespace

std::vector<Unit> units(const QDir& root) {
    constexpr qint64 costOfHeaders = 60'000;
    const QRegularExpression skippedPattern(skipped);
    std::vector<Unit> result;
    const auto add = [&](const QString& source, bool probed) {
        if (!source.contains(skippedPattern))
            result.push_back({source, probed, costOfHeaders + QFileInfo(root.filePath(source)).size()});
    };
    for (const QString& folder : probedFolders)
        for (const QString& name : QDir(root.filePath("llvm/lib/" + folder)).entryList({"*.cpp"}))
            add(QString("llvm/lib/%1/%2").arg(folder, name), true);
    for (const QString& name : probedSupport + plainSupport)
        add(QString("llvm/lib/Support/%1.cpp").arg(name), probedSupport.contains(name));
    std::ranges::sort(result, std::greater{}, &Unit::cost);
    return result;
}

QByteArray fingerprint() {
    const QStringList parts = probedFolders + probedSupport + plainSupport + commonHeaders +
                              QStringList{skipped, privateConfig, compileRules()};
    return parts.join('\n').toUtf8() + readFile(privateFile(pluginFile));
}

void write(const QDir& buildFolder, const std::vector<Unit>& units, const QString& runnerFolder) {
    QString header;
    for (const QString& name : commonHeaders)
        header += QString("#include \"llvm/%1.h\"\n").arg(name);
    writeOnce(buildFolder.filePath("common.h"), header.toUtf8());
    writeOnce(buildFolder.filePath("include/llvm/Config/config.h"), privateConfig.toUtf8());
    writeOnce(buildFolder.filePath(pluginFile), readFile(privateFile(pluginFile)));
    const QString library = runnerFolder + '/' + runnerLibraryFile;
    writeOnce(buildFolder.filePath(library), readFile(privateFile(runnerLibraryFile)));

    QString plan = compileRules() + linkRule();
    QStringList objects;
    for (const Unit& unit : units) {
        plan += QString(unit.probed ? "build %1: probed %2 | common.pch\n" : "build %1: plain %2\n")
                    .arg(unit.object(), unit.source);
        objects += unit.object();
    }
    // Sorted, so that a folder's probes are neighbours and a run touches few pages.
    objects.sort();
    plan += QString("build %1/opt: link %2\n  library = %3\n").arg(runnerFolder, objects.join(' '), library);
    writeFile(buildFolder.filePath("build.ninja"), plan.toUtf8());
}

} // namespace culprit::recipe
