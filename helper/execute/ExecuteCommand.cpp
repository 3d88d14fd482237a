// Request: "ir" (text) with a "variation", or "object" (Base64); and "cpuMicroseconds". Reply: a RunResult.
#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/execute/CodeGenerator.h"
#include "helper/execute/Loader.h"

#include <llvm/Support/Base64.h>

namespace culprit::helper {

json::Object execute(const json::Object& request) {
    const CodeGenerator& generator = CodeGenerator::instance();
    const auto prepare = [&](std::size_t) -> EntryPoint {
        if (const auto encoded = request.getString("object")) {
            std::vector<char> bytes;
            orThrow(decodeBase64(*encoded, bytes));
            return loadProgram(MemoryBuffer::getMemBufferCopy({bytes.data(), bytes.size()}),
                               substitutedFunctions(Variation::Plain));
        }
        LLVMContext context;
        const auto module = parseModule(request, "ir", context);
        generator.adopt(*module);
        return generator.compile(*module,
                                 static_cast<Variation::Name>(request.getInteger("variation").value_or(0)));
    };
    return std::move(*toJSON(runConfined(1, prepare, request).front()).getAsObject());
}

} // namespace culprit::helper
