#include "instrument/runner/Plugin.h"

#include "compat/PassPlugin.h"

#include <llvm/Passes/PassBuilder.h>

/// Debian's driver library expects Polly, which is not part of this build.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder&) {}};
}

namespace culprit::runner {
namespace {

/// LLVM declares it weak.
bool hasPlugin() {
    return &llvmGetPassPluginInfo != nullptr;
}

bool parses(llvm::PassBuilder& builder, const llvm::Twine& pipeline) {
    llvm::ModulePassManager passes;
    return !llvm::errorToBool(builder.parsePassPipeline(passes, pipeline.str()));
}

} // namespace

void registerPlugin(llvm::PassBuilder& builder) {
    if (hasPlugin())
        llvmGetPassPluginInfo().RegisterPassBuilderCallbacks(builder);
}

bool loadsPlugin(const char* argument) {
    return hasPlugin() && llvm::StringRef(argument).ltrim('-').starts_with("load-pass-plugin=");
}

void listPluginPasses(llvm::ArrayRef<char*> candidates) {
    if (!hasPlugin())
        return;
    llvm::PassBuilder builder;
    registerPlugin(builder);
    for (const llvm::StringRef level : {"Module", "CGSCC", "Function", "Loop"}) {
        llvm::outs() << level << " passes:\n";
        for (const char* name : candidates)
            if (parses(builder, level.lower() + '(' + name + ')'))
                llvm::outs() << "  " << name << '\n';
    }
}

} // namespace culprit::runner
