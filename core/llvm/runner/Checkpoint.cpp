#include "core/llvm/runner/Checkpoint.h"

#include "core/llvm/runner/Recorder.h"

#include <llvm/IR/Verifier.h>
#include <llvm/Support/JSON.h>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace culprit::runner {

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
    // Some bugs depend on the order of uses, so IR that may be run again keeps it.
    const bool keepUseOrder =
        shared.order.controls.checkpoints.kind == protocol::Checkpoints::Kind::Invocation;
    const auto detach = [](void* start, std::size_t size) {
        if (size != 0 && mmap(start, size, PROT_READ | PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS,
                              -1, 0) == MAP_FAILED)
            _exit(1);
    };
    detach(&shared, sizeof shared);
    detach(allGates().data(), allGates().size());
    const RecordingPause pause;
    if (!llvm::verifyModule(module)) {
        std::string text;
        llvm::raw_string_ostream textStream(text);
        module.print(textStream, nullptr, keepUseOrder);
        entry["ir"] = std::move(text);
        stream << llvm::json::Value(std::move(entry)) << '\n';
        stream.flush();
    }
    _exit(0);
}

} // namespace culprit::runner
