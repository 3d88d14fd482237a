// The Interpreter's instructions and intrinsics that touch memory.
#include "interpreter/Interpreter.h"

namespace culprit::interpreter {

namespace {

bool hasLifetimeStart(const llvm::Value& pointer, std::uint64_t leastSize) {
    return any_of(pointer.users(), [&](const User* user) {
        if (leastSize == 0 && user->stripPointerCasts() != user)
            return hasLifetimeStart(*user, 0);
        return intrinsicOf(*user) == Intrinsic::lifetime_start &&
               versions::sizeOfLifetime(*cast<CallBase>(user)) >= leastSize;
    });
}

/// Whether the run has written to these bytes of a global or an input.
bool isWritten(const Memory& memory, const Scalar& pointer, std::uint64_t size) {
    const auto place = memory.find(pointer, size);
    return place && place->object < firstLocal &&
           any_of(
               seq(size),
               [&](std::uint64_t index) {
                   return memory.stateOf(place->object).written.at(place->offset + index).present;
               });
}

/// By name, as older versions lack some.
Scalar updated(StringRef name, const Lane& lane, const Scalar& old, const Scalar& given, Choices& choices) {
    const auto apply = [&](StringRef binary) {
        const fltSemantics* format = formatOf(lane.type);
        Operation operation{.operandFormat = format, .resultFormat = format, .resultWidth = lane.width};
        if (!setBinaryOperation(operation, binary))
            unsupported(Message::verbatim("atomicrmw " + name.str()));
        return numericLane(operation, choices.settled({old, given}), choices);
    };
    if (name == "xchg")
        return given;
    if (name == "nand")
        return integerLane({.opcode = Instruction::Xor, .resultWidth = lane.width},
                           {apply("and"), Scalar::of(APInt::getAllOnes(lane.width))});
    if (name == "uinc_wrap" || name == "udec_wrap") {
        const APInt& count = exactBits(old, Message::tr("a wrapping counter"));
        const APInt& limit = exactBits(given, Message::tr("a counter's limit"));
        if (name == "uinc_wrap")
            return count.uge(limit) ? Scalar::of(lane.width, 0) : Scalar::of(count + 1);
        return count.isZero() || count.ugt(limit) ? given : Scalar::of(count - 1);
    }
    if (name == "usub_cond")
        return exactBits(old, Message::tr("a counter")).uge(exactBits(given, Message::tr("a counter's step")))
                   ? apply("sub")
                   : old;
    return apply(name);
}

} // namespace

Value Interpreter::allocate(Frame& frame, Step& step) {
    const auto& instruction = cast<AllocaInst>(*step.instruction);
    const std::uint64_t count =
        exactBits(operand(frame, step, 0).front(), Message::tr("an alloca's size")).getLimitedValue();
    const std::uint64_t size =
        SaturatingMultiply(count, m_prepared.shapes().allocSize(instruction.getAllocatedType()));
    const Scalar pointer =
        m_memory.allocate(Object::Kind::Stack, size, instruction.getAlign(), shape(step).lanes[0].width);
    frame.locals.push_back(pointer.origin.object);
    if (hasLifetimeStart(instruction, m_choices.isSource() ? 0 : size))
        m_memory.setAlive(pointer.origin.object, false);
    m_idleBranches = 0;
    return {pointer};
}

void Interpreter::markLifetime(std::uint64_t size, const Scalar& pointer, bool starts) {
    const auto place = m_memory.find(pointer, 0);
    if (!place)
        return;
    const Object& object = m_memory(place->object);
    if (object.kind != Object::Kind::Stack)
        unsupported(Message::tr("a lifetime marker on anything but an alloca"));
    // A marker for part of an object ends all of it in a source, and none of it in a target.
    const bool isWhole = place->offset == 0 && size >= object.size;
    if (isWhole || m_choices.isSource() || (starts && !m_memory.isAlive(place->object)))
        m_memory.setAlive(place->object, starts);
}

Scalar Interpreter::objectSize(const CallBase& call, ArrayRef<Value> arguments, unsigned width) {
    if (m_choices.answersAsTarget() || m_choices.pick(2) == 0)
        return Scalar::of(width, arguments[1][0].bits.isOne() ? 0 : UINT64_MAX);
    // Unless the object is in plain sight, the answer may be any bound.
    const llvm::Value* base = call.getArgOperand(0)->stripInBoundsConstantOffsets();
    const auto* variable = dyn_cast<GlobalVariable>(base);
    const auto place = m_memory.find(arguments[0][0], 0);
    if (!place || !(isa<AllocaInst>(base) || (variable && variable->hasDefinitiveInitializer())))
        return Scalar::unknown(width);
    return Scalar::of(width, m_memory(place->object).size - place->offset);
}

Value Interpreter::access(Frame& frame, Step& step) {
    const Instruction& instruction = *step.instruction;
    const auto* store = dyn_cast<StoreInst>(&instruction);
    const std::size_t pointerIndex = store ? 1 : 0;
    const Value& pointer = operand(frame, step, pointerIndex);
    if (store || instruction.isVolatile() || instruction.isAtomic())
        m_idleBranches = 0;
    m_memory.setAccessor(&instruction);
    Value value;
    if (store) {
        m_memory.store(pointer[0], operand(frame, step, 0), shapeOfOperand(step, 0), store->getAlign());
    } else {
        value = m_memory.load(pointer[0], shape(step), cast<LoadInst>(instruction).getAlign());
        if (instruction.hasMetadata(LLVMContext::MD_invariant_load) &&
            m_choices.role() != Role::WholeProgram && isWritten(m_memory, pointer[0], shape(step).storeSize))
            value = shape(step).poison();
        m_contracts.applyMetadata(value, instruction);
    }
    if (instruction.isVolatile() && pointer[0].origin.object != noObject &&
        !m_memory(pointer[0].origin.object).movable) {
        std::vector<TypedValue> arguments{{pointer, &shapeOfOperand(step, pointerIndex)}};
        if (store)
            arguments.push_back({operand(frame, step, 0), &shapeOfOperand(step, 0)});
        m_externalCalls.accessVolatile(*step.instruction, std::move(arguments));
    }
    return value;
}

Value Interpreter::exchange(Frame& frame, Step& step) {
    const Scalar& pointer = operand(frame, step, 0).front();
    const Shape& type = shapeOfOperand(step, 1);
    m_idleBranches = 0;
    m_memory.setAccessor(step.instruction);
    const auto* update = dyn_cast<AtomicRMWInst>(step.instruction);
    const Align alignment =
        update ? update->getAlign() : cast<AtomicCmpXchgInst>(step.instruction)->getAlign();
    Value old = m_memory.load(pointer, type, alignment);
    const Value& first = operand(frame, step, 1);
    const Value& last = operand(frame, step, step.operands.size() - 1);
    // Targets widen these to whole words and retry them in loops, which takes bits that stay as they are.
    if (m_choices.isTarget() &&
        !all_of(concat<const Scalar>(old, first, last), std::mem_fn(&Scalar::isExact)))
        unclear();
    if (update) {
        Value fresh;
        for (const auto& [lane, before, given] : zip(type.lanes, old, last))
            fresh.push_back(updated(AtomicRMWInst::getOperationName(update->getOperation()), lane, before,
                                    given, m_choices));
        m_memory.store(pointer, fresh, type, alignment);
        return old;
    }
    const bool equal = exactBits(old[0], Message::tr("a compared value")) ==
                       exactBits(first[0], Message::tr("a compared value"));
    m_memory.store(pointer, equal ? last : old, type, alignment);
    old.push_back(Scalar::boolean(equal));
    return old;
}

Value Interpreter::accessMasked(Step& step, ArrayRef<Value> arguments) {
    const Intrinsic::ID intrinsic = step.operation.intrinsic;
    const bool stores = step.instruction->getType()->isVoidTy();
    const bool isDense =
        intrinsic == Intrinsic::masked_expandload || intrinsic == Intrinsic::masked_compressstore;
    const bool isScattered = intrinsic == Intrinsic::masked_gather || intrinsic == Intrinsic::masked_scatter;
    const Value& pointers = arguments[stores ? 1 : 0];
    const Value& mask = arguments[arguments.size() - (stores ? 1 : 2)];
    const Align alignment =
        isDense ? Align() : versions::alignmentOfMasked(cast<CallBase>(*step.instruction), stores ? 1 : 0);
    const Shape& vector = stores ? shapeOfOperand(step, 0) : shape(step);
    if (vector.packed)
        unsupported(Message::tr("a masked access to odd-sized elements"));
    const Shape& element = m_prepared.shapes().of(vector.lanes[0].type);
    if (!isScattered && !m_choices.isTarget() && !m_memory.evaluator().isAligned(pointers[0], alignment))
        undefined(Message::tr("a masked access that is misaligned"));
    Value values = stores ? arguments.front() : arguments.back();
    std::size_t active = 0;
    for (std::size_t index = 0; index < mask.size(); ++index) {
        Scalar enabled = mask[index];
        m_choices.settle(enabled);
        if (exactBits(enabled, Message::tr("a mask")).isZero())
            continue;
        const std::uint64_t offset = isScattered ? 0 : vector.lanes[isDense ? active++ : index].offset;
        const Scalar pointer = advanced(pointers[isScattered ? index : 0], offset);
        if (stores)
            m_memory.store(pointer, {values[index]}, element, commonAlignment(alignment, offset));
        else
            values[index] = m_memory.load(pointer, element, commonAlignment(alignment, offset)).front();
    }
    return stores ? Value() : values;
}

} // namespace culprit::interpreter
