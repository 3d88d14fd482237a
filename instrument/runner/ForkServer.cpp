#include "instrument/runner/ForkServer.h"

#include "instrument/runner/Confinement.h"
#include "instrument/runner/HugePages.h"
#include "instrument/runner/PassWatcher.h"
#include "instrument/runner/Plugin.h"
#include "instrument/runner/Recorder.h"

#include <llvm/InitializePasses.h>
#include <llvm/PassRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>

#include <cstring>
#include <random>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace culprit::runner {
namespace {

/// The part of `opt`'s start-up that does not depend on its arguments. It skips what is already done.
void warmUp() {
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
    llvm::InitializeAllAsmParsers();
    llvm::PassRegistry& registry = *llvm::PassRegistry::getPassRegistry();
    using namespace llvm;
    for (const auto initialize :
         {initializeCore, initializeScalarOpts, initializeVectorization, initializeIPO, initializeAnalysis,
          initializeTransformUtils, initializeInstCombine, initializeTarget,
          initializeCodeGenPrepareLegacyPassPass, initializeExpandMemCmpLegacyPassPass,
          initializeSelectOptimizePass, initializeSafeStackLegacyPassPass,
          initializeDwarfEHPrepareLegacyPassPass})
        initialize(registry);
}

/// Leaves holes of many sizes, which later objects fill in another order than they otherwise would.
void shiftHeap(std::uint32_t seed) {
    std::minstd_rand random(seed);
    std::array<void*, 4096> blocks{};
    for (void*& block : blocks)
        block = std::malloc(16 + random() % 256);
    std::ranges::shuffle(blocks, random);
    for (void* block : std::span(blocks).first(blocks.size() / 2))
        std::free(block);
}

[[noreturn]] void runOrder(PassWatcher& watcher) {
    limitResources();
    beginRun();
    if (shared.order.controls.heapShift != 0)
        shiftHeap(shared.order.controls.heapShift);
    dup2(shared.descriptors.input, STDIN_FILENO);
    dup2(shared.descriptors.output, STDOUT_FILENO);
    dup2(shared.descriptors.errors, STDERR_FILENO);

    std::vector<char*> arguments;
    char* const text = shared.order.arguments.data();
    for (char* next = text; next < text + shared.order.argumentBytes; next += std::strlen(next) + 1)
        if (!loadsPlugin(next))
            arguments.push_back(next);
    const int count = static_cast<int>(arguments.size());
    arguments.push_back(nullptr);

    // The legacy pass manager reports no passes, so there an unnamed scope is the whole run.
    beginStretch(shared.order.scopePass[0] == '\0' && !shared.order.controls.trace);
    const std::function<void(llvm::PassBuilder&)> attach = [&](llvm::PassBuilder& builder) {
        registerPlugin(builder);
        watcher.attach(*builder.getPassInstrumentationCallbacks());
    };
    const int status = optMain(count, arguments.data(), attach);
    llvm::outs().flush();
    _exit(status);
}

} // namespace

int serve(int sharedDescriptor) {
    warmUp();
    prepareIsolation();
    PassWatcher watcher;
    // Shared, since a fork would have to copy each private page that it writes to. Private ones work too.
    std::ignore = mmap(allGates().data(), allGates().size(), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_FIXED | MAP_ANONYMOUS, -1, 0);
    if (mmap(&shared, sizeof shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, sharedDescriptor, 0) ==
        MAP_FAILED)
        return 1;
    // Nothing below allocates, so every run starts from the same heap.
    constexpr int runsBeforeHugePages = 24;
    int runs = 0;
    for (char line = 0; read(STDIN_FILENO, &line, 1) == 1;) {
        // It takes a moment, which only a search repays.
        if (++runs == runsBeforeHugePages)
            moveImageToHugePages();
        const pid_t run = fork();
        if (run == 0)
            runOrder(watcher);
        int status = 0;
        if (run < 0 || waitpid(run, &status, 0) != run)
            return 1;
        shared.progress.waitStatus = status;
        if (write(STDOUT_FILENO, &line, 1) != 1)
            return 1;
    }
    return 0;
}

} // namespace culprit::runner
