#include "helper/execute/Execution.h"

#include "helper/execute/Loader.h"

#include <llvm/Support/DynamicLibrary.h>

#include <alloca.h>

namespace culprit::helper {
namespace {

int runDeeperInStack(const EntryPoint& program, std::size_t depth) {
    [[maybe_unused]] void* volatile gap = alloca(depth + 1);
    return program();
}

} // namespace

const CodeGenerator& codeGenerator() {
    static const CodeGenerator generator = [] {
        for (const char* library : {"libatomic.so.1", "libmvec.so.1"})
            sys::DynamicLibrary::LoadLibraryPermanently(library);
        return CodeGenerator();
    }();
    return generator;
}

EntryPoint compileProgram(Module& module, Variation::Name name) {
    const Variation& variation = Variation::named(name);
    applyVariation(variation, module);
    auto object = codeGenerator().compile(module, variation.selector == Variation::Selector::Fast);
    return [program = loadProgram(std::move(object), substitutedFunctions(name)), &variation] {
        return runDeeperInStack(program, variation.displacement);
    };
}

std::chrono::microseconds cpuLimitOf(const json::Object& request) {
    return std::chrono::microseconds(request.getInteger("cpuMicroseconds").value_or(1'000'000));
}

} // namespace culprit::helper
