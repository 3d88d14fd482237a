#include "instrument/runner/Checkpoint.h"

#include "instrument/runner/Recorder.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/SourceMgr.h>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace culprit::runner {
namespace {

/// Some bugs depend on the order of uses. LLVM cannot read that back if a dead constant still holds a use.
std::string textOf(const llvm::Module& module, bool keepUseOrder) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    module.print(stream, nullptr, keepUseOrder);
    if (!keepUseOrder)
        return text;
    llvm::LLVMContext context;
    llvm::SMDiagnostic problem;
    return llvm::parseAssemblyString(text, problem, context) ? text : textOf(module, false);
}

} // namespace

void writeCheckpoint(const llvm::Module& module, std::uint32_t index) {
    // Half-built IR can crash or trap the verifier, and printing would shift the heap, so a copy does both.
    const pid_t copy = fork();
    if (copy != 0) {
        waitpid(copy, nullptr, 0);
        return;
    }
    constexpr unsigned secondsAllowed = 10;
    alarm(secondsAllowed);
    close(STDERR_FILENO);
    llvm::raw_fd_ostream stream(shared.descriptors.checkpoints, /*shouldClose=*/false);
    llvm::json::Object entry{{"index", index},
                             {"pass", llvm::json::fixUTF8(shared.progress.pass.data())},
                             {"function", llvm::json::fixUTF8(shared.progress.function.data())}};
    const protocol::Checkpoints& wanted = shared.order.controls.checkpoints;
    const bool mayRunAgain = wanted.kind == protocol::Checkpoints::Kind::Invocation && wanted.count <= 2;
    const auto detach = [](void* start, std::size_t size) {
        if (size != 0 && mmap(start, size, PROT_READ | PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS,
                              -1, 0) == MAP_FAILED)
            _exit(1);
    };
    detach(&shared, sizeof shared);
    detach(allGates().data(), allGates().size());
    const RecordingPause pause;
    if (!llvm::verifyModule(module)) {
        entry["ir"] = textOf(module, mayRunAgain);
        stream << llvm::json::Value(std::move(entry)) << '\n';
        stream.flush();
    }
    _exit(0);
}

} // namespace culprit::runner
