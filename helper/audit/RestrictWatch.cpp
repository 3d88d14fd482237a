#include "helper/audit/Journal.h"
#include "helper/audit/Watches.h"
#include "helper/execute/Instrumenting.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include <bit>
#include <unordered_map>

namespace culprit::helper::auditing {

namespace {

/// Each way to reach memory has a bit: one for each `noalias` parameter, and this one for all other ways.
constexpr std::uint64_t otherWay = 1;
constexpr unsigned mostParameters = 63;

struct ByteHistory {
    std::uint64_t ways = 0;
    bool isWritten = false;
};

/// For each running function that has such parameters, the innermost last.
using CallHistory = std::unordered_map<std::uintptr_t, ByteHistory>;
std::vector<CallHistory> calls;

void enterCall() {
    calls.emplace_back();
}

void leaveCall() {
    calls.pop_back();
}

void record(CallHistory& call, std::uintptr_t start, std::uint64_t size, std::uint64_t way, bool writes) {
    for (std::uint64_t offset = 0; offset < size; ++offset) {
        ByteHistory& byte = call[start + offset];
        byte = {byte.ways | way, byte.isWritten || writes};
        if (byte.isWritten && !std::has_single_bit(byte.ways))
            accuse();
    }
}

void noteOwnAccess(std::uintptr_t start, std::uint64_t size, std::uint64_t way, std::uint64_t writes) {
    record(calls.back(), start, size, way, writes != 0);
}

/// A variable's own name is based on no parameter of any caller.
void noteGlobalAccess(std::uintptr_t start, std::uint64_t size, std::uint64_t writes) {
    for (CallHistory& call : calls)
        record(call, start, size, otherWay, writes != 0);
}

bool isWatchedParameter(const Value* value) {
    const auto* parameter = dyn_cast<Argument>(value);
    return parameter && parameter->hasNoAliasAttr() && !parameter->hasStructRetAttr() &&
           parameter->getArgNo() < mostParameters;
}

SmallVector<const Value*> basesOf(const Value* pointer) {
    SmallVector<const Value*> bases;
    getUnderlyingObjects(pointer, bases, nullptr, 0);
    return bases;
}

/// If one does, a pointer from memory or from a call may be based on it.
bool restrictedPointerEscapes(const Function& function) {
    return any_of(instructions(function), [](const Instruction& instruction) {
        if (!isa<StoreInst, PtrToIntInst, CallBase>(instruction) || isa<IntrinsicInst>(instruction))
            return false;
        return any_of(
            drop_end(instruction.operands(), isa<StoreInst>(instruction)), [](const Value* operand) {
                return operand->getType()->isPointerTy() && any_of(basesOf(operand), isWatchedParameter);
            });
    });
}

void watchRestrictedPointersIn(Function& function) {
    const bool promises = any_of(make_pointer_range(function.args()), isWatchedParameter);
    const bool escapes = promises && restrictedPointerEscapes(function);
    const auto watch = [&](IRBuilder<>& builder, Value* pointer, Value* size, bool writes) {
        const SmallVector<const Value*> bases = basesOf(pointer);
        const auto isSurelyOther = [&](const Value* base) {
            return !isWatchedParameter(base) && (!escapes || isa<Argument, GlobalValue, AllocaInst>(base));
        };
        const auto note = [&](std::uint64_t way) {
            callHook(builder, noteOwnAccess,
                     {pointer, size, builder.getInt64(way), builder.getInt64(writes)});
        };
        if (all_of(bases, IsaPred<GlobalVariable>))
            callHook(builder, noteGlobalAccess, {pointer, size, builder.getInt64(writes)});
        else if (bases.size() == 1 && isWatchedParameter(bases.front()))
            note(otherWay << (cast<Argument>(bases.front())->getArgNo() + 1));
        else if (promises && all_of(bases, isSurelyOther))
            note(otherWay);
    };
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
        IRBuilder<> builder(&instruction);
        if (Value* pointer = getLoadStorePointerOperand(&instruction)) {
            watch(builder, pointer, sizeOfAccess(instruction, builder), isa<StoreInst>(instruction));
        } else if (auto* filling = dyn_cast<MemIntrinsic>(&instruction)) {
            Value* size = builder.CreateZExtOrTrunc(filling->getLength(), builder.getInt64Ty());
            watch(builder, filling->getRawDest(), size, true);
            if (auto* copy = dyn_cast<MemTransferInst>(filling))
                watch(builder, copy->getRawSource(), size, false);
        } else if (promises && isa<ReturnInst, ResumeInst>(instruction) &&
                   !instruction.getParent()->getTerminatingMustTailCall()) {
            callHook(builder, leaveCall, {});
        }
    }
    if (promises) {
        IRBuilder<> builder(&*function.getEntryBlock().getFirstInsertionPt());
        callHook(builder, enterCall, {});
    }
}

} // namespace

void promoteVariables(Module& module) {
    for (Function& function : module) {
        if (function.isDeclaration() || function.callsFunctionThatReturnsTwice())
            continue;
        std::vector<AllocaInst*> variables;
        for (Instruction& instruction : function.getEntryBlock())
            if (auto* variable = dyn_cast<AllocaInst>(&instruction); variable && isAllocaPromotable(variable))
                variables.push_back(variable);
        DominatorTree dominators(function);
        PromoteMemToReg(variables, dominators);
    }
}

void watchRestrictedPointers(Module& module) {
    for (Function& function : module)
        if (!function.isDeclaration())
            watchRestrictedPointersIn(function);
}

} // namespace culprit::helper::auditing
