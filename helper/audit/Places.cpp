#include "helper/audit/Places.h"

#include "helper/execute/Instrumenting.h"

#include <llvm/IR/DebugInfoMetadata.h>

namespace culprit::helper::auditing {

namespace {

/// The user's files are named relative to their folder, and the system's headers by their whole path.
bool isOwn(const Function& function, bool moduleHasLines) {
    if (const DISubprogram* source = function.getSubprogram())
        return !source->getFilename().starts_with("/usr/");
    return !moduleHasLines && !function.isDeclaration() && !function.hasLinkOnceODRLinkage() &&
           !function.hasAvailableExternallyLinkage();
}

SetVector<const BasicBlock*> blocksWithoutExceptions(const Function& function) {
    SetVector<const BasicBlock*> blocks;
    blocks.insert(&function.getEntryBlock());
    for (std::size_t index = 0; index < blocks.size(); ++index)
        for (const BasicBlock* next : successors(blocks[index]))
            if (!next->isEHPad())
                blocks.insert(next);
    return blocks;
}

unsigned lineOf(const Instruction& instruction) {
    return instruction.getDebugLoc() ? instruction.getDebugLoc().getLine() : 0;
}

} // namespace

json::Object describePlace(const Instruction& instruction) {
    json::Object place{{"function", json::fixUTF8(instruction.getFunction()->getName())},
                       {"opcode", instruction.getOpcodeName()}};
    if (lineOf(instruction) == 0) {
        place["instruction"] = json::fixUTF8(StringRef(printed(instruction)).trim());
    } else {
        place["file"] = json::fixUTF8(instruction.getDebugLoc()->getFilename());
        place["line"] = lineOf(instruction);
    }
    return place;
}

PlaceId Places::add(const Instruction& instruction) {
    m_places.push_back({&instruction, false});
    return m_places.size();
}

void Places::track(Module& module) {
    for (Function& function : module) {
        if (!isOwn(function, !module.debug_compile_units().empty()))
            continue;
        const SetVector<const BasicBlock*> usual = blocksWithoutExceptions(function);
        for (BasicBlock& block : function)
            track(block, usual.contains(&block));
    }
}

void Places::track(BasicBlock& block, bool isUsual) {
    const bool hasLines = block.getParent()->getSubprogram() != nullptr;
    unsigned line = 0;
    bool hasLeft = false;
    for (Instruction& instruction : make_range(block.getFirstInsertionPt(), block.end())) {
        const bool isNew = hasLines ? lineOf(instruction) != 0 && lineOf(instruction) != line
                                    : !isa<AllocaInst>(instruction);
        if (isNew) {
            line = lineOf(instruction);
            m_places.push_back({&instruction, isUsual});
        }
        if (isNew || (hasLeft && line != 0)) {
            IRBuilder<> builder(&instruction);
            callHook(builder, arriveAt, {builder.getInt64(m_places.size())});
        }
        if (&instruction == block.getTerminatingMustTailCall())
            break;
        hasLeft = isa<CallBase>(instruction) && !isa<IntrinsicInst>(instruction);
    }
}

json::Value Places::describe(PlaceId place) const {
    if (place == 0 || place > m_places.size())
        return nullptr;
    return describePlace(*m_places[place - 1].instruction);
}

double Places::shareReached(const Journal& journal) const {
    double usual = 0;
    double reached = 0;
    for (const auto [index, place] : enumerate(m_places)) {
        usual += place.isUsual;
        reached += place.isUsual && journal.reached[(index + 1) % journal.reached.size()];
    }
    return usual == 0 ? 1 : reached / usual;
}

} // namespace culprit::helper::auditing
