#pragma once

#include "interpreter/Llvm.h"

// A program runs in a fork of this process, so its code can use this process's addresses as they are.
namespace culprit::helper {

inline Constant* hostPointer(IRBuilder<>& builder, const void* address) {
    return ConstantExpr::getIntToPtr(builder.getInt64(reinterpret_cast<std::uintptr_t>(address)),
                                     builder.getPtrTy());
}

/// Each of the hook's parameters is a pointer or a 64-bit integer, and so is its result, if any.
template <typename Result, typename... Parameters>
Value* callHook(IRBuilder<>& builder, Result (*hook)(Parameters...),
                const std::array<Value*, sizeof...(Parameters)>& arguments) {
    SmallVector<Type*> types;
    for (const Value* argument : arguments)
        types.push_back(argument->getType());
    auto* type =
        FunctionType::get(std::is_void_v<Result> ? builder.getVoidTy() : builder.getInt64Ty(), types, false);
    return builder.CreateCall(type, hostPointer(builder, reinterpret_cast<const void*>(hook)), arguments);
}

/// In bytes.
inline Value* sizeOf(AllocaInst& variable, IRBuilder<>& builder) {
    const TypeSize elementSize = variable.getDataLayout().getTypeAllocSize(variable.getAllocatedType());
    Value* count = builder.CreateZExtOrTrunc(variable.getArraySize(), builder.getInt64Ty());
    return builder.CreateMul(count, builder.CreateTypeSize(count->getType(), elementSize));
}

/// In bytes, of a load or a store.
inline Value* sizeOfAccess(Instruction& access, IRBuilder<>& builder) {
    return builder.CreateTypeSize(builder.getInt64Ty(),
                                  access.getDataLayout().getTypeStoreSize(getLoadStoreType(&access)));
}

/// The variable that this instruction creates, or whose lifetime it starts. Null if there is none.
inline AllocaInst* variableBegunBy(Instruction& instruction) {
    if (auto* marker = dyn_cast<CallBase>(&instruction);
        intrinsicOf(instruction) == Intrinsic::lifetime_start)
        return dyn_cast<AllocaInst>(marker->getArgOperand(marker->arg_size() - 1));
    return dyn_cast<AllocaInst>(&instruction);
}

} // namespace culprit::helper
