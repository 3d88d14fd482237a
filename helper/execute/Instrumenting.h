#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>

// A program runs in a fork of this process, so its code can use this process's addresses as they are.
namespace culprit::helper {

inline llvm::Constant* hostPointer(llvm::IRBuilder<>& builder, const void* address) {
    return llvm::ConstantExpr::getIntToPtr(builder.getInt64(reinterpret_cast<std::uintptr_t>(address)),
                                           builder.getPtrTy());
}

/// Each of the hook's parameters is a pointer or a 64-bit integer, and so is its result, if any.
template <typename Result, typename... Parameters>
llvm::Value* callHook(llvm::IRBuilder<>& builder, Result (*hook)(Parameters...),
                      const std::array<llvm::Value*, sizeof...(Parameters)>& arguments) {
    llvm::SmallVector<llvm::Type*> types;
    for (const llvm::Value* argument : arguments)
        types.push_back(argument->getType());
    auto* type = llvm::FunctionType::get(std::is_void_v<Result> ? builder.getVoidTy() : builder.getInt64Ty(),
                                         types, false);
    return builder.CreateCall(type, hostPointer(builder, reinterpret_cast<const void*>(hook)), arguments);
}

/// In bytes.
inline llvm::Value* sizeOf(llvm::AllocaInst& variable, llvm::IRBuilder<>& builder) {
    const llvm::TypeSize elementSize = variable.getDataLayout().getTypeAllocSize(variable.getAllocatedType());
    llvm::Value* count = builder.CreateZExtOrTrunc(variable.getArraySize(), builder.getInt64Ty());
    return builder.CreateMul(count, builder.CreateTypeSize(count->getType(), elementSize));
}

/// The variable that this instruction creates, or whose lifetime it starts. Null if there is none.
inline llvm::AllocaInst* variableBegunBy(llvm::Instruction& instruction) {
    auto* marker = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (marker && marker->getIntrinsicID() == llvm::Intrinsic::lifetime_start)
        return llvm::dyn_cast<llvm::AllocaInst>(marker->getArgOperand(marker->arg_size() - 1));
    return llvm::dyn_cast<llvm::AllocaInst>(&instruction);
}

} // namespace culprit::helper
