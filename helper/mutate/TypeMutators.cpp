#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

namespace culprit::helper {

namespace {

/// Changes types in place throughout a function. Where that cannot work, as at a cast that no longer widens,
/// the result is left for the verifier to reject.
class Retyper {
public:
    Retyper(Type* from, Type* to) : m_from(from), m_to(to) {}
    /// Vectors become scalars if `toLanes` is zero.
    Retyper(ElementCount fromLanes, ElementCount toLanes) : m_fromLanes(fromLanes), m_toLanes(toLanes) {}
    /// Numbers become vectors.
    explicit Retyper(ElementCount lanes) : m_scalarLanes(lanes) {}

    bool retype(Function& function) const {
        auto* signature = cast<FunctionType>(mapped(function.getFunctionType()));
        const bool keepsSignature = signature == function.getFunctionType();
        if (!keepsSignature && !signatureIsFree(function))
            return false;
        Function& changed = keepsSignature ? function : changeSignature(function, signature);
        for (Instruction& instruction : instructions(changed))
            instruction.mutateType(mapped(instruction.getType()));
        return all_of(instructions(changed), [&](Instruction& instruction) { return adapt(instruction); });
    }

private:
    Type* mapped(Type* type) const {
        if (type == m_from)
            return m_to;
        if (m_scalarLanes.isNonZero() && type->isVectorTy())
            return type;
        if (m_scalarLanes.isNonZero() && (type->isIntegerTy() || type->isFloatingPointTy()))
            return VectorType::get(type, m_scalarLanes);
        SmallVector<Type*> parts;
        auto* structure = dyn_cast<StructType>(type);
        if (!structure || structure->isLiteral())
            for (Type* part : type->subtypes())
                parts.push_back(mapped(part));
        if (const auto* vector = dyn_cast<VectorType>(type)) {
            const ElementCount lanes = vector->getElementCount();
            if (lanes != m_fromLanes)
                return VectorType::get(parts[0], lanes);
            return m_toLanes.isZero() ? parts[0] : VectorType::get(parts[0], m_toLanes);
        }
        if (type->isArrayTy())
            return ArrayType::get(parts[0], type->getArrayNumElements());
        if (structure && structure->isLiteral())
            return StructType::get(type->getContext(), parts, structure->isPacked());
        if (type->isFunctionTy())
            return FunctionType::get(parts[0], ArrayRef(parts).drop_front(), type->isFunctionVarArg());
        return type;
    }

    /// Keeps what makes a constant special: the extremes stay extremes, and so does the largest shift.
    static APInt resized(const APInt& value, unsigned width) {
        if (value.isMinSignedValue())
            return APInt::getSignedMinValue(width);
        if (value.getBitWidth() < 8)
            return value.sextOrTrunc(width);
        if (value.isMaxSignedValue())
            return APInt::getSignedMaxValue(width);
        return value == value.getBitWidth() - 1 ? APInt(width, width - 1) : value.sextOrTrunc(width);
    }

    /// Null if the constant has no counterpart of that type.
    static Constant* converted(Constant* constant, Type* type) {
        if (!constant || constant->getType() == type)
            return constant;
        if (isa<UndefValue>(constant))
            return isa<PoisonValue>(constant) ? PoisonValue::get(type) : UndefValue::get(type);
        if (constant->isNullValue())
            return Constant::getNullValue(type);
        if (constant->getType()->isVectorTy())
            return convertedVector(*constant, type);
        if (const auto* integer = dyn_cast<ConstantInt>(constant))
            return ConstantInt::get(type, resized(integer->getValue(), type->getScalarSizeInBits()));
        if (const auto* real = dyn_cast<ConstantFP>(constant))
            return ConstantFP::get(type,
                                   inFormat(real->getValue(), type->getScalarType()->getFltSemantics()));
        return nullptr;
    }

    static Constant* convertedVector(Constant& constant, Type* type) {
        const auto* vector = dyn_cast<VectorType>(type);
        if (Constant* splat = converted(constant.getSplatValue(), type->getScalarType()))
            return vector ? ConstantVector::getSplat(vector->getElementCount(), splat) : splat;
        const auto* old = dyn_cast<FixedVectorType>(constant.getType());
        if (!old || type->isScalableTy())
            return nullptr;
        SmallVector<Constant*> lanes;
        for (const unsigned lane : seq(vector ? vector->getElementCount().getFixedValue() : 1))
            lanes.push_back(
                converted(constant.getAggregateElement(lane % old->getNumElements()), type->getScalarType()));
        if (is_contained(lanes, nullptr))
            return nullptr;
        return vector ? ConstantVector::get(lanes) : lanes[0];
    }

    /// Indices and the like, whose type has nothing to do with the data's.
    static bool keepsType(const Use& operand) {
        const User* user = operand.getUser();
        if (isa<GetElementPtrInst>(user))
            return !operand->getType()->isVectorTy();
        if (isa<ExtractElementInst, InsertElementInst>(user))
            return operand.getOperandNo() + 1 == user->getNumOperands();
        return isa<AllocaInst, CallBase>(user) && !takesAnyValue(operand);
    }

    bool adapt(Instruction& instruction) const {
        if (m_fromLanes.isNonZero() && m_toLanes.isZero() &&
            isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(instruction))
            return false;
        for (Use& operand : instruction.operands())
            if (auto* constant = dyn_cast<Constant>(operand); constant && !keepsType(operand)) {
                Constant* counterpart = converted(constant, mapped(constant->getType()));
                if (!counterpart)
                    return false;
                operand.set(counterpart);
            }
        if (auto* allocation = dyn_cast<AllocaInst>(&instruction))
            allocation->setAllocatedType(mapped(allocation->getAllocatedType()));
        if (auto* address = dyn_cast<GetElementPtrInst>(&instruction)) {
            const SmallVector<Value*> indices(address->indices());
            address->setSourceElementType(mapped(address->getSourceElementType()));
            address->setResultElementType(
                GetElementPtrInst::getIndexedType(address->getSourceElementType(), indices));
            // The verifier overlooks a vector of addresses that left its base's address space.
            if (address->getType() !=
                GetElementPtrInst::getGEPReturnType(address->getPointerOperand(), indices))
                return false;
        }
        // It also overlooks a comparison of pointers whose answer became a vector.
        if (isa<CmpInst>(instruction))
            return instruction.getType() == CmpInst::makeCmpResultType(instruction.getOperand(0)->getType());
        if (isa<AtomicCmpXchgInst>(instruction))
            return m_scalarLanes.isZero();
        if (auto* shuffle = dyn_cast<ShuffleVectorInst>(&instruction); shuffle && m_fromLanes.isNonZero())
            return adaptMask(*shuffle);
        auto* call = dyn_cast<CallBase>(&instruction);
        return !call || adaptCallee(*call);
    }

    bool adaptMask(ShuffleVectorInst& shuffle) const {
        const auto lanesOf = [](const Value* value) {
            return cast<VectorType>(value->getType())->getElementCount().getKnownMinValue();
        };
        const ArrayRef<int> old = shuffle.getShuffleMask();
        const unsigned sourceLanes = lanesOf(shuffle.getOperand(0));
        const unsigned oldSourceLanes =
            sourceLanes == m_toLanes.getKnownMinValue() ? m_fromLanes.getKnownMinValue() : sourceLanes;
        SmallVector<int> mask;
        for (const unsigned lane : seq(lanesOf(&shuffle))) {
            const int source = old[lane % old.size()];
            const unsigned side = source < static_cast<int>(oldSourceLanes) ? 0 : sourceLanes;
            mask.push_back(source < 0 ? source
                                      : static_cast<int>(side + source % oldSourceLanes % sourceLanes));
        }
        if (!ShuffleVectorInst::isValidOperands(shuffle.getOperand(0), shuffle.getOperand(1), mask) ||
            shuffle.getType()->isScalableTy() != shuffle.getOperand(0)->getType()->isScalableTy())
            return false;
        shuffle.setShuffleMask(mask);
        return true;
    }

    static bool isHalvable(const Type* type) {
        if (const auto* vector = dyn_cast<VectorType>(type);
            vector && !vector->getElementCount().isKnownEven())
            return false;
        const Type* scalar = type->getScalarType();
        return scalar->isFloatingPointTy() ? scalar->isFloatTy() || scalar->isDoubleTy()
               : scalar->isIntegerTy()     ? scalar->isIntegerTy(1) || scalar->getIntegerBitWidth() % 4 == 0
                                           : all_of(scalar->subtypes(), isHalvable);
    }

    static bool adaptCallee(CallBase& call) {
        const FunctionType* old = call.getFunctionType();
        SmallVector<Type*> parameters;
        for (const unsigned index : seq(old->getNumParams()))
            parameters.push_back(call.getArgOperand(index)->getType());
        FunctionType* signature = FunctionType::get(call.getType(), parameters, old->isVarArg());
        if (signature == old)
            return true;
        const Function* callee = call.getCalledFunction();
        if (!callee || !callee->isDeclaration())
            return false;
        Module& module = *call.getModule();
        if (!callee->isIntrinsic()) {
            call.setCalledFunction(
                module.getOrInsertFunction(callee->getName().str() + ".retyped", signature));
            return true;
        }
        // These may derive one type by halving another, which LLVM does without asking whether it can.
        if (callee->isTargetIntrinsic() || callee->getName().contains("interleave"))
            for (const auto [before, after] : zip(old->subtypes(), signature->subtypes()))
                if (before != after && !isHalvable(after))
                    return false;
        SmallVector<Type*> overloads;
        if (!Intrinsic::getIntrinsicSignature(callee->getIntrinsicID(), signature, overloads))
            return false;
        call.setCalledFunction(versions::declareIntrinsic(&module, callee->getIntrinsicID(), overloads));
        return true;
    }

    Type* m_from = nullptr;
    Type* m_to = nullptr;
    ElementCount m_fromLanes;
    ElementCount m_toLanes;
    ElementCount m_scalarLanes;
};

SetVector<Type*> typesIn(Function& function) {
    SetVector<Type*> types;
    for (const Instruction& instruction : instructions(function)) {
        types.insert(instruction.getType());
        for (const Use& operand : instruction.operands())
            if (takesAnyValue(operand))
                types.insert(operand->getType());
    }
    for (std::size_t index = 0; index < types.size(); ++index)
        types.insert(types[index]->subtype_begin(), types[index]->subtype_end());
    return types;
}

SetVector<Type*> similarTypes(Type* type) {
    LLVMContext& context = type->getContext();
    SetVector<Type*> types;
    if (type->isFloatingPointTy()) {
        for (Type* other : {Type::getHalfTy(context), Type::getFloatTy(context), Type::getDoubleTy(context),
                            Type::getFP128Ty(context)})
            types.insert(other);
    } else if (type->isIntegerTy() && !type->isIntegerTy(1)) {
        const unsigned width = type->getIntegerBitWidth();
        for (const unsigned other : {8U, 16U, 32U, 64U, 128U, width - 1, width / 2})
            types.insert(IntegerType::get(context, other));
    } else if (type->isPointerTy()) {
        types.insert(PointerType::get(context, type->getPointerAddressSpace() == 0 ? 1 : 0));
    } else if (type->isEmptyTy() && type->subtypes().empty()) {
        types.insert(Type::getInt8Ty(context));
    }
    types.remove(type);
    return types;
}

Message vectorsOf(ElementCount lanes) {
    return lanes.isZero() ? Message::tr("scalars") : Message::tr("vectors of %1").arg(printed(lanes));
}

/// `description` lacks only its last argument, the function's name.
void offerRetyping(Function& function, const Retyper& retyper, const Message& description, Edits& edits) {
    edits.offer([&function, retyper, description] {
        const std::string name = nameOf(function);
        return retyper.retype(function) ? description.arg(name) : Message();
    });
}

template <typename Name>
Message replacing(const Name& from, const Name& to) {
    return Message::tr("with %1 instead of %2 throughout %3").arg(to, from);
}

Message introducing(ElementCount lanes) {
    return Message::tr("with %1 throughout %2").arg(vectorsOf(lanes));
}

} // namespace

void changeScalarType(Function& function, Edits& edits) {
    for (Type* from : typesIn(function))
        for (Type* to : similarTypes(from))
            offerRetyping(function, {from, to}, replacing(code(printed(*from)), code(printed(*to))), edits);
}

void changeVectorLength(Function& function, Edits& edits) {
    SetVector<ElementCount> lengths;
    for (const Type* type : typesIn(function))
        if (const auto* vector = dyn_cast<VectorType>(type))
            lengths.insert(vector->getElementCount());
    for (const ElementCount from : lengths) {
        const auto fixed = ElementCount::getFixed(from.getKnownMinValue());
        for (const ElementCount to : {ElementCount(), from.divideCoefficientBy(2), from * 2,
                                      from.isScalable() ? fixed : fixed.getWithIncrement(1)})
            offerRetyping(function, {from, to}, replacing(vectorsOf(from), vectorsOf(to)), edits);
    }
}

void useOddType(Function& function, Edits& edits) {
    LLVMContext& context = function.getContext();
    for (Type* from : typesIn(function)) {
        SmallVector<Type*> odd;
        if (from->isFloatingPointTy())
            odd = {Type::getBFloatTy(context), Type::getX86_FP80Ty(context), Type::getPPC_FP128Ty(context)};
        else if (from->isIntegerTy() && !from->isIntegerTy(1))
            for (const unsigned width : {1, 2, 3, 33, 65, 128, 256})
                odd.push_back(IntegerType::get(context, width));
        for (Type* to : odd)
            offerRetyping(function, {from, to}, replacing(code(printed(*from)), code(printed(*to))), edits);
    }
}

void useVectors(Function& function, Edits& edits) {
    const SetVector<Type*> types = typesIn(function);
    if (none_of(types, [](const Type* type) { return type->isVectorTy(); }) && function.size() == 1)
        for (const ElementCount lanes : {ElementCount::getFixed(1), ElementCount::getFixed(2),
                                         ElementCount::getFixed(3), ElementCount::getScalable(2)})
            offerRetyping(function, Retyper(lanes), introducing(lanes), edits);
    for (const Type* type : types)
        if (const auto* vector = dyn_cast<FixedVectorType>(type))
            for (const ElementCount lanes :
                 {ElementCount::getScalable(vector->getNumElements()), ElementCount::getFixed(1)})
                offerRetyping(function, {vector->getElementCount(), lanes}, introducing(lanes), edits);
}

} // namespace culprit::helper
