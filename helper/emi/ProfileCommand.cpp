// Request: "ir" and "cpuMicroseconds". Reply: that of "execute", and the numbers of the "unexecuted" blocks.
#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/ModuleText.h"
#include "helper/emi/Blocks.h"

#include <sys/mman.h>

namespace culprit::helper {

json::Object profile(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    const std::vector<BasicBlock*> blocks = numberedBlocks(*module);

    // The sandboxed child inherits this memory, so its marks need no file and leave its output alone.
    const std::size_t size = blocks.size() + 1;
    void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw CommandError(culprit::Message::tr("no memory for the profile"));
    const auto unmap = [size](char* start) { munmap(start, size); };
    const std::unique_ptr<char[], decltype(unmap)> marks(static_cast<char*>(memory), unmap);

    for (const auto [number, block] : enumerate(blocks)) {
        const auto start = block->getFirstInsertionPt();
        if (start == block->end()) {
            marks[number] = 1;
            continue;
        }
        IRBuilder<> builder(block, start);
        Value* address = builder.getInt64(reinterpret_cast<std::uintptr_t>(&marks[number]));
        builder.CreateStore(builder.getInt8(1), builder.CreateIntToPtr(address, builder.getPtrTy()));
    }
    json::Object instrumented = request;
    instrumented["ir"] = printed(*module);
    json::Object reply = execute(instrumented);

    json::Array unexecuted;
    for (std::size_t number = 0; number < blocks.size(); ++number)
        if (marks[number] == 0)
            unexecuted.push_back(number);
    reply["unexecuted"] = std::move(unexecuted);
    return reply;
}

} // namespace culprit::helper
