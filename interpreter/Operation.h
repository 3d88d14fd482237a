#pragma once

#include "interpreter/Choices.h"

namespace culprit::interpreter {

using MathFunction = long double (*)(long double, long double);

/// What an instruction, constant expression or call computes for each lane.
struct Operation {
    unsigned opcode = 0;
    /// Also set for library functions that mean the same as an intrinsic.
    Intrinsic::ID intrinsic = Intrinsic::not_intrinsic;
    /// Set for functions that IEEE 754 does not define exactly.
    MathFunction math = nullptr;
    /// By how many units in the last place the C library, with which LLVM folds it, may be off.
    unsigned mathError = 1;
    CmpInst::Predicate predicate = CmpInst::BAD_ICMP_PREDICATE;
    bool nsw = false;
    bool nuw = false;
    bool exact = false;
    bool disjoint = false;
    bool nneg = false;
    bool sameSign = false;
    FastMathFlags fastMath;
    RoundingMode rounding = RoundingMode::NearestTiesToEven;
    DenormalMode denormals = DenormalMode::getIEEE();
    /// Of the first operand and of the result; null unless floating point.
    const fltSemantics* operandFormat = nullptr;
    const fltSemantics* resultFormat = nullptr;
    unsigned resultWidth = 0;
};

/// `library` names the C function that `user` calls, if it does.
Operation operationOf(const User& user, StringRef library = {});

/// Makes it compute a function such as "sin".
void setMathFunction(Operation& operation, StringRef name);

/// Makes it the binary operation that `atomicrmw` or a reduction calls `name`. False if there is none.
bool setBinaryOperation(Operation& operation, StringRef name);

/// Null unless the type is floating point, or a vector of that.
inline const fltSemantics* formatOf(const Type* type) {
    return type && type->isFPOrFPVectorTy() ? &type->getScalarType()->getFltSemantics() : nullptr;
}

/// For a `cmpxchg`, that of its success.
AtomicOrdering orderingOf(const Instruction& instruction);

using Operands = ArrayRef<Scalar>;

/// Undef if any operand is, for a result that depends on their open bits.
State openState(Operands operands);

[[noreturn]] void unsupported(const Operation& operation);

/// Arithmetic, comparisons, casts and intrinsics on integers.
Scalar integerLane(const Operation& operation, Operands operands);

/// The same where an operand or the result is floating point.
Scalar floatLane(const Operation& operation, Operands operands, Choices& choices);

inline Scalar numericLane(const Operation& operation, Operands operands, Choices& choices) {
    return operation.operandFormat || operation.resultFormat ? floatLane(operation, operands, choices)
                                                             : integerLane(operation, operands);
}

/// What `nnan`, `ninf` and `nsz` make of a result.
Scalar applyFastMath(const Operation& operation, Scalar result, Choices& choices);

/// Every class the scalar may be in.
FPClassTest floatClasses(const Scalar& scalar, const fltSemantics& format);

} // namespace culprit::interpreter
