#include "interpreter/StoredTypes.h"

namespace culprit::interpreter {

namespace {

const MDNode* tagOf(const Instruction* instruction) {
    return instruction ? instruction->getMetadata(LLVMContext::MD_tbaa) : nullptr;
}

const MDNode* nodeAt(const MDNode& node, unsigned index) {
    return index < node.getNumOperands() ? dyn_cast_or_null<MDNode>(node.getOperand(index)) : nullptr;
}

std::uint64_t numberAt(const MDNode& node, unsigned index) {
    const auto* number = index < node.getNumOperands()
                             ? mdconst::dyn_extract_or_null<ConstantInt>(node.getOperand(index))
                             : nullptr;
    return number ? number->getLimitedValue() : 0;
}

/// The types that an access goes through, each with the offset in it: from the outermost struct to the
/// scalar, and on to the root.
using Path = SmallVector<std::pair<const MDNode*, std::uint64_t>, 8>;

Path pathFrom(const MDNode* type, std::uint64_t offset) {
    constexpr std::size_t longest = 64;
    Path path;
    while (type && path.size() < longest) {
        path.emplace_back(type, offset);
        unsigned field = 1;
        while (field + 2 < type->getNumOperands() && numberAt(*type, field + 3) <= offset)
            field += 2;
        offset -= numberAt(*type, field + 1);
        type = nodeAt(*type, field);
    }
    return path;
}

/// The format whose types have sizes is not read.
bool isReadable(const MDNode& tag) {
    return nodeAt(tag, 0) && nodeAt(tag, 1) && !nodeAt(*nodeAt(tag, 1), 0);
}

/// By the scalars alone, or also by the structs that hold them.
bool areApart(const MDNode* first, const MDNode* second, bool byStructs) {
    if (!first || !second || first == second)
        return false;
    if (!isReadable(*first) || !isReadable(*second))
        return byStructs;
    const auto pathOf = [&](const MDNode& tag) {
        return byStructs ? pathFrom(nodeAt(tag, 0), numberAt(tag, 2)) : pathFrom(nodeAt(tag, 1), 0);
    };
    const Path one = pathOf(*first), other = pathOf(*second);
    return one.back().first == other.back().first && !is_contained(one, other.front()) &&
           !is_contained(other, one.front());
}

/// An index that runs past an array into the next member is not a reuse of storage.
bool indexesAggregate(const Instruction* instruction) {
    const auto* element = dyn_cast_or_null<GetElementPtrInst>(getLoadStorePointerOperand(instruction));
    return element && !element->hasAllConstantIndices() &&
           (element->getSourceElementType()->isAggregateType() ||
            isa<GetElementPtrInst>(element->getPointerOperand()));
}

const llvm::Value* baseOf(const Instruction& access) {
    return getLoadStorePointerOperand(&access)->stripInBoundsConstantOffsets();
}

} // namespace

template <typename Visit>
void StoredTypes::visit(const Instruction* instruction, const Access& access, Visit visitCell) {
    if (!instruction && (!access.writes || !m_objects.contains(access.object)))
        return;
    Rows& rows = m_objects[access.object];
    Cell* row = nullptr;
    for (std::uint64_t offset = access.offset; offset < access.offset + access.size; ++offset) {
        if (!row || offset % rowSize == 0)
            row = rows[offset / rowSize].data();
        visitCell(row[offset % rowSize]);
    }
}

void StoredTypes::check(const Instruction* instruction, const Access& access, bool isAliased) {
    const MDNode* tag = tagOf(instruction);
    const Instruction* typed = tag ? instruction : nullptr;
    // No caller in C or C++ passes pointers of different types to one object, so the optimizer may reorder
    // whatever goes through them.
    const auto forbidsReuse = [&](const Instruction* earlier) {
        return areApart(tagOf(earlier), tag, true) &&
               (isAliased || indexesAggregate(earlier) || indexesAggregate(typed));
    };
    Cell checked;
    visit(typed, access, [&](Cell& cell) {
        if (std::exchange(checked, cell) != cell &&
            (access.writes ? forbidsReuse(cell.writer) || forbidsReuse(cell.reader)
                           : areApart(tagOf(cell.writer), tag, true)))
            undefined(Message::tr("memory is accessed as another type than it has"));
        if (access.writes)
            cell = {typed};
        else if (!cell.reader)
            cell.reader = typed;
    });
}

void StoredTypes::noteStore(const Instruction* instruction, const Access& access) {
    const Instruction* typed = tagOf(instruction) && isa<StoreInst>(instruction) ? instruction : nullptr;
    visit(typed, access, [&](Cell& cell) { cell = {typed}; });
}

bool StoredTypes::misleads(const Instruction* instruction, const Access& access) const {
    const auto rows = m_objects.find(access.object);
    if (rows == m_objects.end() || !isa_and_nonnull<LoadInst>(instruction))
        return false;
    const auto row = rows->second.find(access.offset / rowSize);
    const Instruction* writer =
        row == rows->second.end() ? nullptr : row->second[access.offset % rowSize].writer;
    // Where the overlap is plain to see, LLVM does not ask for the types.
    return areApart(tagOf(writer), tagOf(instruction), false) && baseOf(*writer) != baseOf(*instruction);
}

} // namespace culprit::interpreter
