// Request: "ir" (text) or "object" (Base64), "cpuMicroseconds" and "variation".
// Reply: a RunResult, with "output" in Base64.
#include "core/llvm/helper/Commands.h"
#include "core/llvm/helper/ModuleText.h"
#include "core/llvm/helper/execute/CodeGenerator.h"
#include "core/llvm/helper/execute/Loader.h"
#include "core/llvm/helper/execute/OrThrow.h"
#include "core/llvm/helper/execute/Variation.h"

#include <llvm/Support/Base64.h>
#include <llvm/Support/DynamicLibrary.h>

#include <alloca.h>

namespace culprit::helper {
namespace {

std::unique_ptr<llvm::MemoryBuffer> objectFor(const llvm::json::Object& request,
                                              const CodeGenerator& generator, const Variation& variation) {
    if (const auto encoded = request.getString("object")) {
        std::vector<char> bytes;
        orThrow(llvm::decodeBase64(*encoded, bytes));
        return llvm::MemoryBuffer::getMemBufferCopy({bytes.data(), bytes.size()});
    }
    llvm::LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    generator.adopt(*module);
    applyVariation(variation, *module);
    return generator.compile(*module, variation.selectsFast);
}

int runDeeperInStack(const Program& program, std::size_t depth) {
    [[maybe_unused]] void* volatile gap = alloca(depth + 1);
    return program();
}

CodeGenerator prepareProcess() {
    // Compiled code may call into these, and nothing can be opened from inside the sandbox.
    for (const char* library : {"libatomic.so.1", "libmvec.so.1"})
        llvm::sys::DynamicLibrary::LoadLibraryPermanently(library);
    return {};
}

} // namespace

llvm::json::Object execute(const llvm::json::Object& request) {
    static const CodeGenerator generator = prepareProcess();
    const std::size_t number = request.getInteger("variation").value_or(0);
    const Variation& variation = Variation::numbered(number);
    const auto prepare = [&]() -> Program {
        return [program = loadProgram(objectFor(request, generator, variation), substitutedFunctions(number)),
                &variation] { return runDeeperInStack(program, variation.displacement); };
    };
    const std::chrono::microseconds cpuLimit(request.getInteger("cpuMicroseconds").value_or(1'000'000));
    const RunResult result = runConfined(prepare, cpuLimit);
    return llvm::json::Object{{"ending", result.ending},
                              {"code", result.code},
                              {"output", llvm::encodeBase64(result.output)},
                              {"errors", llvm::json::fixUTF8(result.errors)},
                              {"cpuMicroseconds", result.cpuTime.count()}};
}

} // namespace culprit::helper
