#pragma once

#include "interpreter/Llvm.h"

// Questions about IR, and changes to it, that several mutators share.
namespace culprit::helper {

/// Whether values of the type are plain data, which can be stored, frozen and passed around.
bool isData(Type* type);

/// Whether the operand is data whose value is free to change, if perhaps only to another literal.
bool isEditable(const Use& operand);

/// Whether any value of the operand's type may stand there.
bool takesAnyValue(const Use& operand);

/// Whether the instruction may be moved or removed, and new code put before it.
bool isOrdinary(const Instruction& instruction);

/// The instruction before which the operand's value must be known.
Instruction& pointOfUse(const Use& operand);

/// Up to `limit` suitable instructions and arguments that dominate `point`, the nearest first.
SmallVector<Value*> valuesBefore(Instruction& point, std::size_t limit,
                                 function_ref<bool(const Value&)> suits);

/// Whether nothing, not even the program's start, calls the function.
bool signatureIsFree(const Function& function);

/// A new function of the type, which takes the name, the attributes and the body of the old one.
Function& moveBody(Function& function, FunctionType* type);

/// Replaces the function by one of another type, with at least as many parameters, and the same body.
Function& changeSignature(Function& function, FunctionType* type);

/// Replaces the function by one with a last parameter more.
Argument* addArgument(Function& function, Type* type, StringRef name = "fresh");

/// `owner` is a function or a call.
void removeAttribute(auto& owner, unsigned index, Attribute attribute) {
    if (attribute.isStringAttribute())
        owner.removeAttributeAtIndex(index, attribute.getKindAsString());
    else
        owner.removeAttributeAtIndex(index, attribute.getKindAsEnum());
}

/// Whether values of the one type can be turned into values of the other.
bool isConvertible(Type* from, Type* to);
Value* convert(IRBuilderBase& builder, Value& value, Type* type, bool isSigned);

/// A new global that the optimizer must assume is read and written elsewhere.
GlobalVariable* addGlobal(Module& module, Type* type, StringRef name);

/// Stores the value to a new global, which keeps it alive and still lets the program run.
void keepAlive(IRBuilderBase& builder, Value& value);

} // namespace culprit::helper
