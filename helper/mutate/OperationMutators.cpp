#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

namespace culprit::helper {

namespace {

template <typename Member>
using Families = std::vector<std::vector<Member>>;

template <typename Member>
SmallVector<Member> siblings(const Families<Member>& families, Member member) {
    SmallVector<Member> found;
    for (const auto& family : families)
        if (is_contained(family, member))
            copy_if(family, std::back_inserter(found),
                    [&](Member other) { return other != member && !is_contained(found, other); });
    return found;
}

const Families<unsigned>& opcodeFamilies() {
    using I = Instruction;
    static const Families<unsigned> families{{I::Add, I::Sub, I::Mul},
                                             {I::And, I::Or, I::Xor},
                                             {I::Add, I::Or, I::Xor},
                                             {I::Shl, I::LShr, I::AShr},
                                             {I::Mul, I::Shl},
                                             {I::UDiv, I::SDiv, I::URem, I::SRem, I::Mul},
                                             {I::FAdd, I::FSub, I::FMul, I::FDiv, I::FRem},
                                             {I::ZExt, I::SExt},
                                             {I::UIToFP, I::SIToFP},
                                             {I::FPToUI, I::FPToSI}};
    return families;
}

const Families<Intrinsic::ID>& intrinsicFamilies() {
    using namespace Intrinsic;
    static const Families<ID> families{
        {smin, smax, umin, umax},
        {sadd_sat, uadd_sat, ssub_sat, usub_sat, sshl_sat, ushl_sat},
        {sadd_with_overflow, uadd_with_overflow, ssub_with_overflow, usub_with_overflow, smul_with_overflow,
         umul_with_overflow},
        {ctlz, cttz, Intrinsic::abs},
        {ctpop, bswap, bitreverse},
        {fshl, fshr},
        {scmp, ucmp},
        {smul_fix, umul_fix, smul_fix_sat, umul_fix_sat},
        {Intrinsic::minnum, Intrinsic::maxnum, Intrinsic::minimum, Intrinsic::maximum, Intrinsic::copysign,
         Intrinsic::pow},
        {Intrinsic::fabs, Intrinsic::sqrt, Intrinsic::canonicalize, Intrinsic::floor},
        {Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc, Intrinsic::round, Intrinsic::roundeven,
         Intrinsic::rint, Intrinsic::nearbyint},
        {Intrinsic::sin, Intrinsic::cos, Intrinsic::exp, Intrinsic::exp2, Intrinsic::log, Intrinsic::log2,
         Intrinsic::log10},
        {Intrinsic::fma, fmuladd},
        {powi, Intrinsic::ldexp},
        {fptosi_sat, fptoui_sat},
        {Intrinsic::memcpy, Intrinsic::memmove},
        {lifetime_start, lifetime_end},
        {vector_reduce_add, vector_reduce_mul, vector_reduce_and, vector_reduce_or, vector_reduce_xor,
         vector_reduce_smin, vector_reduce_smax, vector_reduce_umin, vector_reduce_umax},
        {vector_reduce_fadd, vector_reduce_fmul},
        {vector_reduce_fmin, vector_reduce_fmax, vector_reduce_fminimum, vector_reduce_fmaximum}};
    return families;
}

} // namespace

void changeOpcode(Instruction& instruction, Edits& edits) {
    for (const unsigned opcode : siblings(opcodeFamilies(), instruction.getOpcode()))
        edits.replace(instruction, [&instruction, opcode]() -> Instruction* {
            Value* first = instruction.getOperand(0);
            if (instruction.isCast())
                return CastInst::Create(static_cast<Instruction::CastOps>(opcode), first,
                                        instruction.getType());
            return BinaryOperator::Create(static_cast<Instruction::BinaryOps>(opcode), first,
                                          instruction.getOperand(1));
        });

    using A = AtomicRMWInst;
    static const Families<A::BinOp> updates{
        {A::Xchg, A::Add, A::Sub, A::And, A::Or, A::Xor, A::Max, A::Min, A::UMax, A::UMin, A::Nand},
        {A::FAdd, A::FSub, A::FMax, A::FMin}};
    if (auto* update = dyn_cast<AtomicRMWInst>(&instruction))
        for (const A::BinOp operation : siblings(updates, update->getOperation()))
            edits.rewrite(instruction, [=] { update->setOperation(operation); });
}

void changePredicate(Instruction& instruction, Edits& edits) {
    auto* comparison = dyn_cast<CmpInst>(&instruction);
    if (!comparison)
        return;
    for (const auto predicate : isa<ICmpInst>(comparison) ? ICmpInst::predicates() : FCmpInst::predicates())
        if (predicate != comparison->getPredicate() && predicate != CmpInst::FCMP_FALSE &&
            predicate != CmpInst::FCMP_TRUE)
            edits.rewrite(instruction, [=] { comparison->setPredicate(predicate); });
}

void changeIntrinsic(Instruction& instruction, Edits& edits) {
    auto* call = dyn_cast<IntrinsicInst>(&instruction);
    if (!call)
        return;
    for (const Intrinsic::ID sibling : siblings(intrinsicFamilies(), call->getIntrinsicID()))
        if (SmallVector<Type*> overloads;
            Intrinsic::getIntrinsicSignature(sibling, call->getFunctionType(), overloads))
            edits.rewrite(instruction, [=] {
                call->setCalledFunction(versions::declareIntrinsic(call->getModule(), sibling, overloads));
            });
}

void swapOperands(Instruction& instruction, Edits& edits) {
    for (unsigned index = 1; index < instruction.getNumOperands(); ++index) {
        Use& left = instruction.getOperandUse(index - 1);
        Use& right = instruction.getOperandUse(index);
        if (left.get() != right.get() && left->getType() == right->getType() && takesAnyValue(left) &&
            takesAnyValue(right))
            edits.rewrite(instruction, [&left, &right] { left.swap(right); });
    }
}

} // namespace culprit::helper
