#include "helper/mutate/IrEditing.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>

namespace culprit::helper {

namespace {

bool selectsField(const Use& operand) {
    const auto* address = dyn_cast<GetElementPtrInst>(operand.getUser());
    return address && operand.getOperandNo() > 0 &&
           std::next(gep_type_begin(address), operand.getOperandNo() - 1).isStruct();
}

} // namespace

bool isData(Type* type) {
    if (type->isAggregateType())
        return type->isSized() && all_of(type->subtypes(), isData);
    return type->isIntOrIntVectorTy() || type->isFPOrFPVectorTy() || type->isPtrOrPtrVectorTy();
}

bool isEditable(const Use& operand) {
    const auto* user = cast<Instruction>(operand.getUser());
    const auto* call = dyn_cast<CallBase>(user);
    // A relocation's operands are indices, which LLVM follows unchecked even to print it.
    return isData(operand->getType()) && !user->isEHPad() && !isa<GCRelocateInst>(user) &&
           !selectsField(operand) && !(call && call->isCallee(&operand));
}

bool takesAnyValue(const Use& operand) {
    const User* user = operand.getUser();
    if (const auto* call = dyn_cast<CallBase>(user); call && call->isArgOperand(&operand))
        return isEditable(operand) && !call->paramHasAttr(operand.getOperandNo(), Attribute::ImmArg);
    if (const auto* allocation = dyn_cast<AllocaInst>(user))
        return allocation->isArrayAllocation();
    return isEditable(operand) && !(isa<SwitchInst>(user) && operand.getOperandNo() > 0);
}

bool isOrdinary(const Instruction& instruction) {
    return !isa<PHINode, AllocaInst>(instruction) && !instruction.isEHPad() && !instruction.isTerminator() &&
           (instruction.getType()->isVoidTy() || isData(instruction.getType()));
}

Instruction& pointOfUse(const Use& operand) {
    if (const auto* phi = dyn_cast<PHINode>(operand.getUser()))
        return *phi->getIncomingBlock(operand)->getTerminator();
    return *cast<Instruction>(operand.getUser());
}

SmallVector<Value*> valuesBefore(Instruction& point, std::size_t limit,
                                 function_ref<bool(const Value&)> suits) {
    SmallVector<Value*> values;
    const auto consider = [&](Value& value) {
        if (values.size() < limit && suits(value))
            values.push_back(&value);
    };
    // A block's only predecessor dominates it, and so does the entry. That finds enough without a tree.
    BasicBlock* entry = &point.getFunction()->getEntryBlock();
    constexpr int reach = 64;
    Instruction* cursor = &point;
    for (int step = 0; step < reach; ++step) {
        BasicBlock* block = cursor->getParent();
        if (cursor->getPrevNode()) {
            cursor = cursor->getPrevNode();
            consider(*cursor);
        } else if (block == entry) {
            break;
        } else {
            BasicBlock* predecessor = block->getUniquePredecessor();
            cursor = (predecessor ? predecessor : entry)->getTerminator();
        }
    }
    for_each(point.getFunction()->args(), consider);
    return values;
}

bool signatureIsFree(const Function& function) {
    return function.use_empty() && function.getName() != "main";
}

Function& moveBody(Function& function, FunctionType* type) {
    Function* changed = Function::Create(type, function.getLinkage(), function.getAddressSpace());
    function.getParent()->getFunctionList().insert(function.getIterator(), changed);
    changed->copyAttributesFrom(&function);
    changed->copyMetadata(&function, 0);
    changed->takeName(&function);
    versions::copyDebugFormat(function, *changed);
    changed->splice(changed->end(), &function);
    return *changed;
}

Function& changeSignature(Function& function, FunctionType* type) {
    Function* changed = &moveBody(function, type);
    changed->setComdat(function.getComdat());
    for (auto [old, argument] : zip(function.args(), changed->args())) {
        old.mutateType(argument.getType());
        old.replaceAllUsesWith(&argument);
        argument.takeName(&old);
    }
    function.replaceAllUsesWith(changed);
    function.eraseFromParent();
    return *changed;
}

Argument* addArgument(Function& function, Type* type, StringRef name) {
    SmallVector<Type*> parameters(function.getFunctionType()->params());
    parameters.push_back(type);
    Function& changed = changeSignature(
        function, FunctionType::get(function.getReturnType(), parameters, function.isVarArg()));
    Argument* argument = std::prev(changed.arg_end());
    argument->setName(name);
    return argument;
}

bool isConvertible(Type* from, Type* to) {
    const auto isNumber = [](const Type* type) {
        return type->isIntOrIntVectorTy() || type->isFPOrFPVectorTy();
    };
    return from == to || (isNumber(from) && isNumber(to) && from->getWithNewType(to->getScalarType()) == to);
}

Value* convert(IRBuilderBase& builder, Value& value, Type* type, bool isSigned) {
    if (value.getType() == type)
        return &value;
    return builder.CreateCast(CastInst::getCastOpcode(&value, isSigned, type, isSigned), &value, type);
}

GlobalVariable* addGlobal(Module& module, Type* type, StringRef name) {
    return new GlobalVariable(module, type, /*isConstant=*/false, GlobalValue::ExternalLinkage,
                              Constant::getNullValue(type), name);
}

void keepAlive(IRBuilderBase& builder, Value& value) {
    // No global can have a scalable type.
    constexpr unsigned scalableBytes = 4096;
    Type* type = value.getType()->isScalableTy() ? ArrayType::get(builder.getInt8Ty(), scalableBytes)
                                                 : value.getType();
    builder.CreateStore(&value, addGlobal(*builder.GetInsertBlock()->getModule(), type, "sink"));
}

} // namespace culprit::helper
