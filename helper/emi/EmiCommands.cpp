#include "core/support/Random.h"
#include "helper/CommandError.h"
#include "helper/Commands.h"
#include "helper/execute/Instrumenting.h"
#include "helper/execute/SharedMemory.h"
#include "helper/mutate/Mutators.h"

#include <llvm/IR/ValueHandle.h>
#include <llvm/IR/Verifier.h>

namespace culprit::helper {

namespace {

constexpr std::size_t mostEdits = 40;

/// These change nothing that runs unless the instruction itself does.
constexpr std::array<OfferEdits<Instruction>*, 9> localMutators{
    deleteInstruction, bypassInstruction, fixBranch,   swapSuccessors, changeOpcode,
    changePredicate,   nudgeConstant,     useConstant, useOtherValue};

/// A block's place in this list is its number in requests and replies.
std::vector<BasicBlock*> numberedBlocks(Module& module) {
    std::vector<BasicBlock*> blocks;
    for (Function& function : module)
        append_range(blocks, make_pointer_range(function));
    return blocks;
}

/// An intrinsic such as `llvm.lifetime.start` has a meaning even where it never runs.
bool mayChange(const Instruction& instruction) {
    return !isa<IntrinsicInst, AllocaInst, PHINode>(instruction) && !instruction.isEHPad();
}

/// Half of the edits prune, where the instruction allows it. False if no mutator applies.
bool edit(Instruction& instruction, Random& random) {
    auto candidates = localMutators;
    random.shuffle(candidates);
    if (random.chance(0.5))
        std::ranges::partition(candidates, [](auto* mutator) {
            return mutator == deleteInstruction || mutator == bypassInstruction || mutator == fixBranch;
        });
    for (OfferEdits<Instruction>* mutator : candidates) {
        Edits offered;
        mutator(instruction, offered);
        if (offered.count() == 0)
            continue;
        Edits chosen(random.below(offered.count()));
        mutator(instruction, chosen);
        if (chosen.apply().empty())
            throw CommandError(Message::tr("an edit did not work out"));
        return true;
    }
    return false;
}

} // namespace

// Request: "ir" and "cpuMicroseconds". Reply: that of "execute", and the numbers of the "unexecuted" blocks.
json::Object profile(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    const std::vector<BasicBlock*> blocks = numberedBlocks(*module);

    // The sandboxed child inherits this memory, so its marks need no file and leave its output alone.
    const auto memory = mapShared<char>(blocks.size() + 1);
    if (!memory)
        throw CommandError(culprit::Message::tr("no memory for the profile"));
    char* marks = memory.get();

    for (const auto [number, block] : enumerate(blocks)) {
        const auto start = block->getFirstInsertionPt();
        if (start == block->end()) {
            marks[number] = 1;
            continue;
        }
        IRBuilder<> builder(block, start);
        builder.CreateStore(builder.getInt8(1), hostPointer(builder, &marks[number]));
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

// Request: "ir", the numbers of the "blocks" that may change, and a "seed".
// Reply: the changed "ir", unless nothing could be changed.
json::Object prune(const json::Object& request) {
    LLVMContext context;
    const auto module = parseModule(request, "ir", context);
    const std::vector<BasicBlock*> blocks = numberedBlocks(*module);
    std::vector<std::uint64_t> numbers;
    json::Path::Root root;
    if (const json::Value* list = request.get("blocks"); !list || !json::fromJSON(*list, numbers, root))
        throw std::runtime_error("\"blocks\" is not a list of numbers");

    // One edit may delete the site of another.
    std::vector<WeakVH> sites;
    for (const std::uint64_t number : numbers)
        for (Instruction& instruction : *blocks.at(number))
            if (mayChange(instruction))
                sites.emplace_back(&instruction);
    Random random(request.getInteger("seed").value_or(0));
    random.shuffle(sites);

    const std::size_t wanted = 1 + random.below(mostEdits);
    std::size_t made = 0;
    for (const WeakVH& site : sites)
        if (made < wanted && site && edit(*cast<Instruction>(site), random))
            ++made;
    if (made == 0 || verifyModule(*module))
        return {};
    module->setModuleIdentifier("");
    return json::Object{{"ir", printed(*module)}};
}

} // namespace culprit::helper
