#pragma once

#include <llvm/IR/IRBuilder.h>

// Questions about IR, and changes to it, that several mutators share.
namespace culprit::helper {

/// Whether values of the type are plain data, which can be stored, frozen and passed around.
bool isData(llvm::Type* type);

/// Whether the operand is data whose value is free to change, if perhaps only to another literal.
bool isEditable(const llvm::Use& operand);

/// Whether any value of the operand's type may stand there.
bool takesAnyValue(const llvm::Use& operand);

/// Whether the instruction may be moved or removed, and new code put before it.
bool isOrdinary(const llvm::Instruction& instruction);

/// The instruction before which the operand's value must be known.
llvm::Instruction& pointOfUse(const llvm::Use& operand);

/// Up to `limit` suitable instructions and arguments that dominate `point`, the nearest first.
llvm::SmallVector<llvm::Value*> valuesBefore(llvm::Instruction& point, std::size_t limit,
                                             llvm::function_ref<bool(const llvm::Value&)> suits);

/// Whether nothing, not even the program's start, calls the function.
bool signatureIsFree(const llvm::Function& function);

/// Replaces the function by one of another type, with at least as many parameters, and the same body.
llvm::Function& changeSignature(llvm::Function& function, llvm::FunctionType* type);

/// Whether values of the one type can be turned into values of the other.
bool isConvertible(llvm::Type* from, llvm::Type* to);
llvm::Value* convert(llvm::IRBuilderBase& builder, llvm::Value& value, llvm::Type* type, bool isSigned);

/// A new global that the optimizer must assume is read and written elsewhere.
llvm::GlobalVariable* addGlobal(llvm::Module& module, llvm::Type* type, llvm::StringRef name);

/// Stores the value to a new global, which keeps it alive and still lets the program run.
void keepAlive(llvm::IRBuilderBase& builder, llvm::Value& value);

} // namespace culprit::helper
