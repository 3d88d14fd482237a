#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

namespace culprit::helper {

namespace {

using Constants = SmallSetVector<Constant*, 8>;
/// Gives the scalars that may stand in for a scalar.
using Alternatives = Constants (*)(Constant&);
/// The indices that lead from an aggregate or a vector to one scalar in it.
using Path = SmallVector<unsigned, 4>;

Constants neighbours(Constant& scalar) {
    Constants found;
    if (const auto* integer = dyn_cast<ConstantInt>(&scalar)) {
        const APInt& value = integer->getValue();
        for (const APInt& other : {value + 1, value - 1, value.shl(1), value.ashr(1), -value})
            found.insert(ConstantInt::get(scalar.getType(), other));
    } else if (const auto* real = dyn_cast<ConstantFP>(&scalar)) {
        const APFloat& value = real->getValue();
        const APFloat one(value.getSemantics(), 1);
        for (const APFloat& other : {value + one, value - one, value + value, value / (one + one), -value})
            found.insert(ConstantFP::get(scalar.getType(), other));
    }
    return found;
}

Constants specials(Constant& scalar) {
    Type* type = scalar.getType();
    Constants found;
    found.insert(Constant::getNullValue(type));
    if (type->isIntegerTy()) {
        const unsigned width = type->getIntegerBitWidth();
        for (const APInt& value :
             {APInt(width, 1), APInt::getAllOnes(width), APInt::getOneBitSet(width, width / 2),
              APInt(width, width - 1), APInt::getSignedMinValue(width), APInt::getSignedMaxValue(width)})
            found.insert(ConstantInt::get(type, value));
    } else if (type->isFloatingPointTy()) {
        const fltSemantics& format = type->getFltSemantics();
        for (const APFloat& value :
             {APFloat(format, 1), -APFloat(format, 1), APFloat::getZero(format, true),
              APFloat::getInf(format), APFloat::getInf(format, true), APFloat::getQNaN(format),
              APFloat::getSmallest(format), APFloat::getLargest(format)})
            found.insert(ConstantFP::get(type, value));
    }
    return found;
}

/// A few values, since an aggregate has many elements to try them on.
Constants smallSteps(Constant& scalar) {
    Constants found;
    if (isa<UndefValue>(scalar))
        return found;
    found.insert(Constant::getNullValue(scalar.getType()));
    for (Constant* neighbour : neighbours(scalar))
        if (found.size() < 3)
            found.insert(neighbour);
    return found;
}

Constants poisonOrBack(Constant& scalar) {
    Constants found;
    found.insert(PoisonValue::get(scalar.getType()));
    found.insert(UndefValue::get(scalar.getType()));
    if (isa<UndefValue>(scalar))
        for (Constant* value : specials(scalar))
            if (found.size() < 4)
                found.insert(value);
    return found;
}

Constants initialValues(Constant& scalar) {
    Constants found = smallSteps(scalar);
    found.set_union(poisonOrBack(scalar));
    return found;
}

/// Zero for a scalar, and for what cannot be taken apart or is too large to rebuild.
unsigned elementCount(const Constant& constant) {
    constexpr std::uint64_t most = 4096;
    const Type* type = constant.getType();
    std::uint64_t count = 0;
    if (const auto* vector = dyn_cast<FixedVectorType>(type))
        count = vector->getNumElements();
    else if (type->isAggregateType())
        count = type->isArrayTy() ? type->getArrayNumElements() : type->getStructNumElements();
    return count > most || isa<ConstantExpr>(constant) ? 0 : static_cast<unsigned>(count);
}

Constant* withElement(Constant& whole, ArrayRef<unsigned> path, Constant* scalar) {
    if (path.empty())
        return scalar;
    SmallVector<Constant*> elements;
    for (const unsigned index : seq(elementCount(whole)))
        elements.push_back(whole.getAggregateElement(index));
    elements[path.front()] = withElement(*elements[path.front()], path.drop_front(), scalar);
    if (auto* array = dyn_cast<ArrayType>(whole.getType()))
        return ConstantArray::get(array, elements);
    if (auto* structure = dyn_cast<StructType>(whole.getType()))
        return ConstantStruct::get(structure, elements);
    return ConstantVector::get(elements);
}

/// Visits the first scalars within a constant, each with every alternative to it.
template <typename Visit>
void forEachElementChange(Constant& whole, Alternatives alternatives, Visit visit) {
    constexpr int mostParts = 64;
    SmallVector<std::pair<Constant*, Path>> pending{{&whole, {}}};
    for (int part = 0; part < mostParts && !pending.empty(); ++part) {
        const auto [constant, path] = pending.pop_back_val();
        for (unsigned index = std::min<unsigned>(elementCount(*constant), mostParts); index-- > 0;)
            pending.emplace_back(constant->getAggregateElement(index), path).second.push_back(index);
        if (const Type* type = constant->getType(); type->isIntOrPtrTy() || type->isFloatingPointTy())
            for (Constant* other : alternatives(*constant))
                if (other != constant)
                    visit(path, *constant, other);
    }
}

void changeElements(Use& operand, Alternatives alternatives, Edits& edits) {
    auto* whole = dyn_cast<Constant>(operand);
    if (!whole || !takesAnyValue(operand))
        return;
    forEachElementChange(*whole, alternatives, [&](const Path& path, Constant&, Constant* other) {
        edits.rewrite(*cast<Instruction>(operand.getUser()),
                      [=, &operand] { operand.set(withElement(*whole, path, other)); });
    });
}

/// Changes a scalar, or all the lanes of a vector to one value.
void changeWhole(Use& operand, Alternatives alternatives, Edits& edits) {
    auto* whole = dyn_cast<Constant>(operand);
    if (!whole || !isEditable(operand) || whole->getType()->isAggregateType())
        return;
    auto* user = cast<Instruction>(operand.getUser());
    if (const auto* allocation = dyn_cast<AllocaInst>(user); allocation && !allocation->isArrayAllocation())
        return;
    const auto* vector = dyn_cast<VectorType>(whole->getType());
    Constant* scalar = vector ? whole->getSplatValue(/*AllowPoison=*/true) : whole;
    if (!scalar)
        scalar = whole->getAggregateElement(0U);
    if (!scalar)
        return;
    for (Constant* other : alternatives(*scalar))
        if (Constant* changed = vector ? ConstantVector::getSplat(vector->getElementCount(), other) : other;
            changed != whole)
            edits.rewrite(*user, [&operand, changed] { operand.set(changed); });
}

} // namespace

void nudgeConstant(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands())
        changeWhole(operand, neighbours, edits);
}

void useSpecialConstant(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands())
        if (!operand->getType()->isPtrOrPtrVectorTy())
            changeWhole(operand, specials, edits);
}

void changeLane(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands())
        if (operand->getType()->isVectorTy() || operand->getType()->isAggregateType())
            changeElements(operand, smallSteps, edits);
}

void togglePoison(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands()) {
        if (isa<GlobalValue>(operand))
            continue;
        if (operand->getType()->isVectorTy() && takesAnyValue(operand))
            changeWhole(operand, poisonOrBack, edits);
        changeElements(operand, poisonOrBack, edits);
    }
}

void changeShuffleMask(Instruction& instruction, Edits& edits) {
    auto* shuffle = dyn_cast<ShuffleVectorInst>(&instruction);
    if (!shuffle || shuffle->getType()->isScalableTy())
        return;
    const int lanes =
        static_cast<int>(cast<FixedVectorType>(shuffle->getOperand(0)->getType())->getNumElements());
    for (const unsigned lane : seq(static_cast<unsigned>(shuffle->getShuffleMask().size()))) {
        const int source = shuffle->getMaskValue(lane);
        const int sameLane = static_cast<int>(lane) % lanes;
        for (const int other :
             {PoisonMaskElem, sameLane, (source + 1) % (2 * lanes), (source + lanes) % (2 * lanes)})
            if (other != source)
                edits.rewrite(instruction, [=] {
                    SmallVector<int> mask(shuffle->getShuffleMask());
                    mask[lane] = other;
                    shuffle->setShuffleMask(mask);
                });
    }
}

void flattenConstantExpression(Instruction& instruction, Edits& edits) {
    for (Use& operand : instruction.operands()) {
        changeElements(
            operand,
            [](Constant& scalar) { return isa<ConstantExpr>(scalar) ? specials(scalar) : Constants(); },
            edits);
        auto* expression = dyn_cast<ConstantExpr>(operand);
        if (!expression || !takesAnyValue(operand))
            continue;
        SmallVector<Value*> simpler(expression->operand_values());
        if (expression->getType()->isVectorTy())
            simpler.push_back(Constant::getNullValue(expression->getType()));
        for (Value* value : simpler)
            if (value->getType() == expression->getType())
                edits.rewrite(instruction, [&operand, value] { operand.set(value); });
    }
}

void changeInitializer(GlobalVariable& global, Edits& edits) {
    if (!global.hasInitializer() || !isData(global.getValueType()))
        return;
    forEachElementChange(
        *global.getInitializer(), initialValues, [&](const Path& path, Constant& old, Constant* other) {
            edits.offer([=, &global, &old] {
                std::string place;
                for (const unsigned index : path)
                    place += '[' + std::to_string(index) + ']';
                global.setInitializer(withElement(*global.getInitializer(), path, other));
                return path.empty() ? Message::tr("with %1 instead of %2 in %3")
                                          .arg(nameOf(*other), nameOf(old), nameOf(global))
                                    : Message::tr("with %1 instead of %2 at %3 in %4")
                                          .arg(nameOf(*other), nameOf(old), place, nameOf(global));
            });
        });
}

} // namespace culprit::helper
