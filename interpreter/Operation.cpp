#include "interpreter/Operation.h"

#include <llvm/ADT/TypeSwitch.h>

#include <cmath>

namespace culprit::interpreter {

namespace {

template <long double (*Function)(long double)>
long double unary(long double x, long double) {
    return Function(x);
}

bool nameMathFunction(Operation& operation, StringRef name) {
    static const StringMap<Intrinsic::ID> equivalents{{"fabs", Intrinsic::fabs},
                                                      {"copysign", Intrinsic::copysign},
                                                      {"sqrt", Intrinsic::sqrt},
                                                      {"floor", Intrinsic::floor},
                                                      {"ceil", Intrinsic::ceil},
                                                      {"trunc", Intrinsic::trunc},
                                                      {"round", Intrinsic::round},
                                                      {"roundeven", Intrinsic::roundeven},
                                                      {"rint", Intrinsic::rint},
                                                      {"nearbyint", Intrinsic::nearbyint},
                                                      {"fmin", Intrinsic::minnum},
                                                      {"fmax", Intrinsic::maxnum},
                                                      {"fminimum_num", versions::minimumNumber},
                                                      {"fmaximum_num", versions::maximumNumber},
                                                      {"ldexp", Intrinsic::ldexp}};
    operation.intrinsic = equivalents.lookup(name);
    setMathFunction(operation, name);
    if (name == "fmod")
        operation.opcode = Instruction::FRem;
    return operation.intrinsic || operation.math || name == "fmod";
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

void setMathFunction(Operation& operation, StringRef name) {
    static const StringMap<MathFunction> functions{
        {"sin", unary<sinl>},   {"cos", unary<cosl>},     {"tan", unary<tanl>},     {"asin", unary<asinl>},
        {"acos", unary<acosl>}, {"atan", unary<atanl>},   {"sinh", unary<sinhl>},   {"cosh", unary<coshl>},
        {"tanh", unary<tanhl>}, {"asinh", unary<asinhl>}, {"acosh", unary<acoshl>}, {"atanh", unary<atanhl>},
        {"exp", unary<expl>},   {"exp2", unary<exp2l>},   {"exp10", unary<exp10l>}, {"log", unary<logl>},
        {"log2", unary<log2l>}, {"log10", unary<log10l>}, {"expm1", unary<expm1l>}, {"log1p", unary<log1pl>},
        {"logb", unary<logbl>}, {"cbrt", unary<cbrtl>},   {"erf", unary<erfl>},     {"pow", powl},
        {"atan2", atan2l}};
    operation.math = functions.lookup(name);
    if (operation.resultFormat == &APFloat::IEEEdouble() &&
        is_contained({"sinh", "tanh", "asinh", "acosh", "atanh", "log10"}, name))
        operation.mathError = 2;
}

bool setBinaryOperation(Operation& operation, StringRef name) {
    static const StringMap<unsigned> opcodes{
        {"add", Instruction::Add},   {"sub", Instruction::Sub},   {"mul", Instruction::Mul},
        {"and", Instruction::And},   {"or", Instruction::Or},     {"xor", Instruction::Xor},
        {"fadd", Instruction::FAdd}, {"fsub", Instruction::FSub}, {"fmul", Instruction::FMul}};
    static const StringMap<Intrinsic::ID> intrinsics{
        {"max", Intrinsic::smax},         {"min", Intrinsic::smin},         {"smax", Intrinsic::smax},
        {"smin", Intrinsic::smin},        {"umax", Intrinsic::umax},        {"umin", Intrinsic::umin},
        {"fmax", Intrinsic::maxnum},      {"fmin", Intrinsic::minnum},      {"fmaximum", Intrinsic::maximum},
        {"fminimum", Intrinsic::minimum}, {"usub_sat", Intrinsic::usub_sat}};
    operation.intrinsic = intrinsics.lookup(name);
    operation.opcode = operation.intrinsic ? unsigned{Instruction::Call} : opcodes.lookup(name);
    return operation.opcode != 0;
}

AtomicOrdering orderingOf(const Instruction& instruction) {
    return TypeSwitch<const Instruction*, AtomicOrdering>(&instruction)
        .Case<LoadInst, StoreInst, AtomicRMWInst, FenceInst>(
            [](auto* access) { return access->getOrdering(); })
        .Case([](const AtomicCmpXchgInst* exchange) { return exchange->getSuccessOrdering(); })
        .Default([](const Instruction*) { return AtomicOrdering::NotAtomic; });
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
