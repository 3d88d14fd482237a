#include "core/toolchain/Recipe.h"

namespace culprit::recipe {
namespace {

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

const BuildPlan::Flavour quick{"objects", "-O0" + withProbes, "common.h"};
const BuildPlan::Flavour plain{"objects", "-O1"};
// A probe's rare call must not overwrite what lies below the stack pointer. Lifetime markers would add
// blocks, and with them probes, that the quick runner lacks.
const BuildPlan::Flavour gated{"gated", "-O1 -mno-red-zone -Xclang -disable-lifetime-markers" + withProbes,
                               "gated.h"};
const BuildPlan::Flavour bare{"bare", "-O1", "bare.h"};
const BuildPlan::Flavour runner{"objects", "-std=c++20 -O1 -DNDEBUG -Iown"};
const BuildPlan::Flavour helper{"objects", "-std=c++20 -O1 -DNDEBUG -Iown -fexceptions -fPIE", "helper.h"};

QString flagsFor(const Component& component) {
    // The plugin's option exists only if clang loads it early, as `-fplugin` does.
    return "-std=c++17 -fno-exceptions -fno-pie -w -Illvm/include -Iprefix/include -Iinclude -fplugin=./" +
           pluginFile + " -mllvm -culprit-headers=" + component.probedHeaderFolders.join(',');
}

QByteArray fingerprint(const Component& component) {
    const QStringList parts = component.probedFolders + component.probedFiles + component.plainFiles +
                              component.commonHeaders +
                              QStringList{component.skipped, privateConfig, flagsFor(component), quick.flags,
                                          plain.flags,       gated.flags,   bare.flags};
    return parts.join('\n').toUtf8() + readFile(privateFile(pluginFile));
}

void writeInputs(const Component& component, const QDir& buildFolder) {
    for (const QString& header : {quick.header, gated.header, bare.header})
        writeIfChanged(buildFolder.filePath(header), headerIncluding(component.commonHeaders));
    writeIfChanged(buildFolder.filePath(helper.header),
                   headerIncluding({"IR/IRBuilder", "IR/IntrinsicInst", "IR/Module", "Support/JSON"}));
    writeIfChanged(buildFolder.filePath("include/llvm/Config/config.h"), privateConfig.toUtf8());
    writeIfChanged(buildFolder.filePath(pluginFile), readFile(privateFile(pluginFile)));
}

} // namespace culprit::recipe
