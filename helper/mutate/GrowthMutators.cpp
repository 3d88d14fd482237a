#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

#include <llvm/IR/Dominators.h>

namespace culprit::helper {

namespace {

/// Makes a value of the type of its two operands.
using Operation = std::function<Value*(IRBuilderBase&, Value*, Value*)>;

std::vector<Operation> operationsOn(Type* type) {
    using I = Instruction;
    std::vector<Operation> operations;
    const auto add = [&](ArrayRef<I::BinaryOps> opcodes, ArrayRef<Intrinsic::ID> intrinsics,
                         ArrayRef<CmpInst::Predicate> predicates, ArrayRef<Type*> detours) {
        for (const I::BinaryOps opcode : opcodes)
            operations.emplace_back([=](IRBuilderBase& builder, Value* left, Value* right) {
                return builder.CreateBinOp(opcode, left, right);
            });
        for (const Intrinsic::ID intrinsic : intrinsics)
            operations.emplace_back([=](IRBuilderBase& builder, Value* left, Value* right) {
                return builder.CreateBinaryIntrinsic(intrinsic, left, right);
            });
        for (const CmpInst::Predicate predicate : predicates)
            operations.emplace_back([=](IRBuilderBase& builder, Value* left, Value* right) {
                return builder.CreateSelect(builder.CreateCmp(predicate, left, right), right, left);
            });
        for (Type* detour : detours)
            for (const bool isSigned : {false, true})
                operations.emplace_back([=](IRBuilderBase& builder, Value* left, Value*) {
                    return convert(builder, *convert(builder, *left, type->getWithNewType(detour), isSigned),
                                   type, isSigned);
                });
    };
    LLVMContext& context = type->getContext();
    if (type->isIntOrIntVectorTy())
        add({I::Add, I::Sub, I::Mul, I::And, I::Or, I::Xor, I::Shl, I::LShr, I::AShr, I::UDiv, I::SDiv,
             I::URem, I::SRem},
            {Intrinsic::smin, Intrinsic::umax, Intrinsic::usub_sat, Intrinsic::sadd_sat},
            {CmpInst::ICMP_EQ, CmpInst::ICMP_SLT, CmpInst::ICMP_UGT},
            {Type::getInt1Ty(context), Type::getInt8Ty(context), Type::getInt32Ty(context)});
    else if (type->isFPOrFPVectorTy())
        add({I::FAdd, I::FSub, I::FMul, I::FDiv},
            {Intrinsic::minnum, Intrinsic::maximum, Intrinsic::copysign},
            {CmpInst::FCMP_OLT, CmpInst::FCMP_UEQ}, {Type::getInt32Ty(context)});
    else if (type->isPtrOrPtrVectorTy())
        add({}, {}, {CmpInst::ICMP_EQ, CmpInst::ICMP_ULT}, {});
    if (type->isPtrOrPtrVectorTy())
        for (const std::int64_t offset :
             {std::int64_t{1}, std::int64_t{-4}, std::int64_t{1} << 32, INT64_MAX})
            operations.emplace_back([=](IRBuilderBase& builder, Value* left, Value*) {
                return builder.CreatePtrAdd(left, builder.getInt64(offset));
            });
    return operations;
}

} // namespace

void insertOperation(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands()) {
        if (!takesAnyValue(operand))
            continue;
        Type* type = operand->getType();
        auto partners =
            valuesBefore(pointOfUse(operand), 3, [&](const Value& value) { return value.getType() == type; });
        if (type->isIntOrIntVectorTy())
            partners.append({ConstantInt::get(type, 1), Constant::getAllOnesValue(type)});
        for (const Operation& operation : operationsOn(type))
            for (Value* partner : partners)
                edits.rewrite(instruction, [&operand, operation, partner] {
                    IRBuilder<> builder(&pointOfUse(operand));
                    operand.set(operation(builder, operand, partner));
                });
    }
}

void addTwin(Instruction& instruction, Edits& edits) {
    if (!isOrdinary(instruction))
        return;
    for (Instruction* point :
         {&instruction, instruction.getNextNode(), instruction.getParent()->getTerminator()})
        edits.offer([&instruction, point] {
            IRBuilder<> builder(point);
            Instruction* twin = builder.Insert(instruction.clone());
            twin->dropPoisonGeneratingAnnotations();
            twin->dropUBImplyingAttrsAndMetadata();
            if (!twin->getType()->isVoidTy())
                keepAlive(builder, *twin);
            return Message::tr("with a twin of %1").arg(code(instruction));
        });
}

void useFarValue(Instruction& instruction, Edits& edits) {
    Function& function = *instruction.getFunction();
    const DominatorTree tree(function);
    SmallVector<Value*> values(make_pointer_range(function.args()));
    append_range(values, make_pointer_range(instructions(function)));
    for (Use& operand : instruction.operands())
        for (Value* value : values)
            if (value != operand && takesAnyValue(operand) &&
                isConvertible(value->getType(), operand->getType()) && tree.dominates(value, operand))
                edits.rewrite(instruction, [&operand, value, isSigned = edits.count() % 2 == 0] {
                    IRBuilder<> builder(&pointOfUse(operand));
                    operand.set(convert(builder, *value, operand->getType(), isSigned));
                });
}

} // namespace culprit::helper
