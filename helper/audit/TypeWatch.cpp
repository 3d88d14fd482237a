#include "helper/audit/Journal.h"
#include "helper/audit/Watches.h"
#include "helper/execute/Instrumenting.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TypeBasedAliasAnalysis.h>

#include <unordered_map>

namespace culprit::helper::auditing {

namespace {

/// The type last stored in each byte of the running program.
class StoredTypes {
public:
    explicit StoredTypes(Function& any)
        : m_library(m_libraryFacts), m_types(TypeBasedAA().run(any, m_unused)), m_rules(m_library),
          m_any(any) {
        m_rules.addAAResult(m_types);
    }

    void store(const std::uint8_t* start, std::uint64_t size, MDNode* tag) {
        for (const std::uint8_t& byte : ArrayRef(start, size))
            if (Cell* cell = cellOf(&byte, tag != nullptr))
                *cell = {tag, tag ? byte : std::uint8_t{0}};
    }

    /// A byte with another value was written by a library since, as a type that is not known.
    bool disagrees(const std::uint8_t* start, std::uint64_t size, MDNode* tag) {
        return any_of(ArrayRef(start, size), [&](const std::uint8_t& byte) {
            const Cell* cell = cellOf(&byte, false);
            return cell && cell->tag && cell->tag != tag && cell->value == byte && areApart(cell->tag, tag);
        });
    }

private:
    struct Cell {
        MDNode* tag = nullptr;
        std::uint8_t value = 0;
    };
    static constexpr std::uintptr_t pageSize = 256;
    using Page = std::array<Cell, pageSize>;

    Cell* cellOf(const void* byte, bool create) {
        const auto address = reinterpret_cast<std::uintptr_t>(byte);
        if (address / pageSize != m_lastNumber || (create && !m_lastPage)) {
            m_lastNumber = address / pageSize;
            const auto page = create ? m_pages.try_emplace(m_lastNumber).first : m_pages.find(m_lastNumber);
            m_lastPage = page == m_pages.end() ? nullptr : &page->second;
        }
        return m_lastPage ? &(*m_lastPage)[address % pageSize] : nullptr;
    }

    bool areApart(MDNode* stored, MDNode* read) {
        const auto [entry, isNew] = m_answers.try_emplace({stored, read});
        const auto accessAs = [&](MDNode* tag) {
            AAMDNodes tags;
            tags.TBAA = tag;
            return MemoryLocation::getAfter(&m_any, tags);
        };
        if (isNew)
            entry->second = m_rules.isNoAlias(accessAs(stored), accessAs(read));
        return entry->second;
    }

    FunctionAnalysisManager m_unused;
    TargetLibraryInfoImpl m_libraryFacts{Triple()};
    TargetLibraryInfo m_library;
    TypeBasedAAResult m_types;
    AAResults m_rules;
    /// Stands for every pointer, so that only the tags decide.
    Function& m_any;
    DenseMap<std::pair<MDNode*, MDNode*>, bool> m_answers;
    std::unordered_map<std::uintptr_t, Page> m_pages;
    std::uintptr_t m_lastNumber = 0;
    Page* m_lastPage = nullptr;
};

std::optional<StoredTypes> storedTypes;

void noteStore(const std::uint8_t* start, std::uint64_t size, MDNode* tag) {
    if (start)
        storedTypes->store(start, size, tag);
}

void noteRead(const std::uint8_t* start, std::uint64_t size, MDNode* tag) {
    if (storedTypes->disagrees(start, size, tag))
        accuse();
}

/// Memory that the instruction creates or fills, and that has no type afterwards.
void forgetTypes(Instruction& instruction) {
    auto* call = dyn_cast<CallBase>(&instruction);
    const bool allocates = call && call->hasFnAttr(Attribute::AllocSize);
    auto* filling = dyn_cast<MemIntrinsic>(&instruction);
    AllocaInst* variable = variableBegunBy(instruction);
    if (!allocates && !filling && !variable)
        return;
    auto* invoke = dyn_cast<InvokeInst>(&instruction);
    if (invoke && !invoke->getNormalDest()->getSinglePredecessor())
        return;
    IRBuilder<> builder(invoke ? &*invoke->getNormalDest()->getFirstInsertionPt()
                               : instruction.getNextNode());
    const auto widened = [&](Value* size) { return builder.CreateZExtOrTrunc(size, builder.getInt64Ty()); };
    const auto forget = [&](Value* start, Value* size) {
        callHook(builder, noteStore, {start, size, hostPointer(builder, nullptr)});
    };
    if (variable) {
        forget(variable, sizeOf(*variable, builder));
    } else if (filling) {
        forget(filling->getRawDest(), widened(filling->getLength()));
    } else {
        const auto [size, count] = call->getFnAttr(Attribute::AllocSize).getAllocSizeArgs();
        forget(call, builder.CreateMul(widened(call->getArgOperand(size)),
                                       count ? widened(call->getArgOperand(*count)) : builder.getInt64(1)));
    }
}

} // namespace

void watchTypes(Module& module) {
    storedTypes.emplace(*module.getFunction("main"));
    for (Instruction& instruction : instructionsOf(module)) {
        MDNode* tag = instruction.getMetadata(LLVMContext::MD_tbaa);
        const bool stores = isa<StoreInst>(instruction);
        if (!stores && !(tag && isa<LoadInst>(instruction))) {
            forgetTypes(instruction);
            continue;
        }
        IRBuilder<> builder(instruction.getNextNode());
        callHook(builder, stores ? noteStore : noteRead,
                 {getLoadStorePointerOperand(&instruction), sizeOfAccess(instruction, builder),
                  hostPointer(builder, tag)});
    }
}

} // namespace culprit::helper::auditing
