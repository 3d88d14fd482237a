#include "interpreter/Operation.h"

#include "compat/Ir.h"

#include <llvm/ADT/StringSwitch.h>

#include <cmath>

namespace culprit::interpreter {

namespace {

template <long double (*Function)(long double)>
long double unary(long double x, long double) {
    return Function(x);
}

MathFunction mathFunction(StringRef name) {
    return StringSwitch<MathFunction>(name)
        .Case("sin", unary<sinl>)
        .Case("cos", unary<cosl>)
        .Case("tan", unary<tanl>)
        .Case("asin", unary<asinl>)
        .Case("acos", unary<acosl>)
        .Case("atan", unary<atanl>)
        .Case("sinh", unary<sinhl>)
        .Case("cosh", unary<coshl>)
        .Case("tanh", unary<tanhl>)
        .Case("asinh", unary<asinhl>)
        .Case("acosh", unary<acoshl>)
        .Case("atanh", unary<atanhl>)
        .Case("exp", unary<expl>)
        .Case("exp2", unary<exp2l>)
        .Case("exp10", unary<exp10l>)
        .Case("log", unary<logl>)
        .Case("log2", unary<log2l>)
        .Case("log10", unary<log10l>)
        .Case("expm1", unary<expm1l>)
        .Case("log1p", unary<log1pl>)
        .Case("logb", unary<logbl>)
        .Case("cbrt", unary<cbrtl>)
        .Case("erf", unary<erfl>)
        .Case("pow", powl)
        .Case("atan2", atan2l)
        .Default(nullptr);
}

Intrinsic::ID equivalentIntrinsic(StringRef name) {
    return StringSwitch<Intrinsic::ID>(name)
        .Case("fabs", Intrinsic::fabs)
        .Case("copysign", Intrinsic::copysign)
        .Case("sqrt", Intrinsic::sqrt)
        .Case("floor", Intrinsic::floor)
        .Case("ceil", Intrinsic::ceil)
        .Case("trunc", Intrinsic::trunc)
        .Case("round", Intrinsic::round)
        .Case("roundeven", Intrinsic::roundeven)
        .Case("rint", Intrinsic::rint)
        .Case("nearbyint", Intrinsic::nearbyint)
        .Case("fmin", Intrinsic::minnum)
        .Case("fmax", Intrinsic::maxnum)
        .Case("fminimum_num", versions::minimumNumber)
        .Case("fmaximum_num", versions::maximumNumber)
        .Case("ldexp", Intrinsic::ldexp)
        .Default(Intrinsic::not_intrinsic);
}

void setMathFunction(Operation& operation, StringRef name) {
    operation.math = mathFunction(name);
    if (operation.resultFormat == &APFloat::IEEEdouble() &&
        is_contained({"sinh", "tanh", "asinh", "acosh", "atanh", "log10"}, name))
        operation.mathError = 2;
}

bool nameMathFunction(Operation& operation, StringRef name) {
    operation.intrinsic = equivalentIntrinsic(name);
    setMathFunction(operation, name);
    if (name == "fmod")
        operation.opcode = Instruction::FRem;
    return operation.intrinsic || operation.math || name == "fmod";
}

const fltSemantics* formatOf(const Type* type) {
    return type->isFPOrFPVectorTy() ? &type->getScalarType()->getFltSemantics() : nullptr;
}

void readFlags(Operation& operation, const User& user) {
    if (const auto* overflowing = dyn_cast<OverflowingBinaryOperator>(&user)) {
        operation.nsw = overflowing->hasNoSignedWrap();
        operation.nuw = overflowing->hasNoUnsignedWrap();
    } else if (const auto* truncation = dyn_cast<TruncInst>(&user)) {
        operation.nsw = truncation->hasNoSignedWrap();
        operation.nuw = truncation->hasNoUnsignedWrap();
    }
    operation.exact = isa<PossiblyExactOperator>(user) && cast<PossiblyExactOperator>(user).isExact();
    operation.disjoint = isa<PossiblyDisjointInst>(user) && cast<PossiblyDisjointInst>(user).isDisjoint();
    operation.nneg = isa<PossiblyNonNegInst>(user) && cast<PossiblyNonNegInst>(user).hasNonNeg();
    operation.sameSign = versions::hasSameSign(user);
    if (const auto* math = dyn_cast<FPMathOperator>(&user)) {
        operation.fastMath = math->getFastMathFlags();
        if (math->getFPAccuracy() > 0)
            operation.fastMath.setApproxFunc();
    }
}

/// Turns a constrained intrinsic into the instruction or intrinsic that it stands for.
void unconstrain(Operation& operation) {
    switch (std::exchange(operation.intrinsic, Intrinsic::not_intrinsic)) {
#define INSTRUCTION(NAME, ARGUMENTS, ROUNDS, INTRINSIC)                                                      \
    case Intrinsic::INTRINSIC:                                                                               \
        operation.opcode = Instruction::NAME;                                                                \
        break;
#define FUNCTION(NAME, ARGUMENTS, ROUNDS, INTRINSIC)                                                         \
    case Intrinsic::INTRINSIC:                                                                               \
        operation.intrinsic = Intrinsic::NAME;                                                               \
        break;
#include <llvm/IR/ConstrainedOps.def>
    default:
        break;
    }
}

} // namespace

Operation withMathFunction(Operation operation, StringRef name) {
    setMathFunction(operation, name);
    return operation;
}

Operation operationOf(const User& user, StringRef library) {
    Operation operation{.opcode = Operator::getOpcode(&user),
                        .resultFormat = formatOf(user.getType()),
                        .resultWidth = user.getType()->getScalarSizeInBits()};
    if (versions::isPointerToAddress(operation.opcode))
        operation.opcode = Instruction::PtrToInt;
    readFlags(operation, user);
    if (user.getNumOperands() > 0)
        operation.operandFormat = formatOf(user.getOperand(0)->getType());
    if (isa<ReturnInst>(user))
        operation.resultFormat = operation.operandFormat;
    if (const auto* comparison = dyn_cast<CmpInst>(&user))
        operation.predicate = comparison->getPredicate();
    if (const auto* instruction = dyn_cast<Instruction>(&user); instruction && operation.operandFormat)
        operation.denormals = instruction->getFunction()->getDenormalMode(*operation.operandFormat);
    if (const auto* call = dyn_cast<IntrinsicInst>(&user)) {
        operation.intrinsic = call->getIntrinsicID();
        if (const auto* comparison = dyn_cast<ConstrainedFPCmpIntrinsic>(call))
            operation.predicate = comparison->getPredicate();
        if (isa<ConstrainedFPIntrinsic>(call))
            unconstrain(operation);
        if (operation.intrinsic)
            setMathFunction(operation, Intrinsic::getBaseName(operation.intrinsic).split('.').second);
    } else if (!library.empty() && operation.resultFormat && !nameMathFunction(operation, library) &&
               (library.ends_with("f") || library.ends_with("l"))) {
        nameMathFunction(operation, library.drop_back());
    }
    return operation;
}

State openState(Operands operands) {
    const bool undef = any_of(operands, [](const Scalar& operand) { return operand.state == State::Undef; });
    return undef ? State::Undef : State::Defined;
}

void unsupported(const Operation& operation) {
    if (operation.intrinsic)
        unsupported(Message::verbatim("@" + Intrinsic::getBaseName(operation.intrinsic).str()));
    unsupported(Message::tr("the instruction %1").arg(Instruction::getOpcodeName(operation.opcode)));
}

} // namespace culprit::interpreter
