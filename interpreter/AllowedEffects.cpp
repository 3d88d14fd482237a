#include "interpreter/AllowedEffects.h"

namespace culprit::interpreter {

namespace {

MemoryEffects sureEffectsOf(const CallBase& call) {
    if (call.hasFnAttr(Attribute::Speculatable))
        return MemoryEffects::none();
    return call.getAAMetadata() && !isPureCall(call)
               ? MemoryEffects::inaccessibleMemOnly() & call.getMemoryEffects()
               : call.getMemoryEffects();
}

} // namespace

bool isPureCall(const CallBase& call) {
    return !call.doesNotReturn() && (call.onlyReadsMemory() || call.hasFnAttr(Attribute::Speculatable) ||
                                     (!call.getIntrinsicID() && call.onlyAccessesArgMemory() &&
                                      call.hasFnAttr(Attribute::WillReturn) && call.doesNotThrow()));
}

bool mayTouch(Memory& memory, const Scalar& pointer, bool writes) {
    const auto place = memory.find(pointer, 1);
    return place && memory.isAlive(place->object) && !(writes && memory(place->object).readOnly) &&
           memory.permissions().allows({pointer.origin, place->object, place->offset, 1, writes},
                                       memory(place->object));
}

AllowedEffects::AllowedEffects(const CallBase& call, ArrayRef<TypedValue> arguments, Promises promises,
                               Memory& memory, bool isTarget) {
    const MemoryEffects own = isTarget ? call.getMemoryEffects() : sureEffectsOf(call);
    const MemoryEffects effects = own & memory.permissions().effects();
    const bool isSpeculatable = call.hasFnAttr(Attribute::Speculatable);
    // The optimizer knows more about an intrinsic than its attributes say.
    const bool isOpaque = isTarget || !call.getIntrinsicID();
    m_bits[ReadsShared] = isOpaque && isRefSet(effects.getModRef(IRMemLocation::Other));
    m_bits[WritesShared] = isOpaque && isModSet(effects.getModRef(IRMemLocation::Other));
    m_bits[ReadsHidden] = isOpaque && isRefSet(effects.getModRef(IRMemLocation::InaccessibleMem));
    m_bits[WritesHidden] = isOpaque && isModSet(effects.getModRef(IRMemLocation::InaccessibleMem));
    const bool mustEnd = !isTarget && isPureCall(call) &&
                         (isSpeculatable || promises.progresses || call.hasFnAttr(Attribute::MustProgress));
    m_bits[Stays] = !promises.returns && !call.hasFnAttr(Attribute::WillReturn) && !mustEnd;
    m_bits[Unwinds] = !promises.doesNotUnwind && !call.doesNotThrow() &&
                      (isTarget || (!isa<InvokeInst>(call) && !isSpeculatable));
    const bool isUnbounded = isTarget || has(WritesShared);
    m_bits[Frees] = isUnbounded && !call.hasFnAttr(Attribute::NoFree) && memory.permissions().mayFree();
    m_bits[Synchronizes] = isUnbounded && !call.hasFnAttr(Attribute::NoSync) && !promises.doesNotSynchronize;
    m_bits[CallsBack] = isUnbounded && !call.hasFnAttr(Attribute::NoCallback) &&
                        !call.hasFnAttr(Attribute::NoRecurse) && !promises.doesNotRecurse;
    const bool isHeeded = isTarget || (isOpaque && !call.use_empty());
    m_bits[ReturnsOldPointer] = isHeeded && !call.hasRetAttr(Attribute::NoAlias);
    m_bits[ReturnsAnything] = isHeeded && !call.getReturnedArgOperand();
    m_bits[Traps] = isOpaque && !isSpeculatable;
    for (unsigned index = 0; index < std::min<std::size_t>(call.arg_size(), mostArguments); ++index)
        if (call.getArgOperand(index)->getType()->isPointerTy())
            addArgument(call, index, arguments[index].value[0], own.getModRef(IRMemLocation::ArgMem), memory,
                        isTarget);
}

void AllowedEffects::addArgument(const CallBase& call, unsigned index, const Scalar& pointer, ModRefInfo use,
                                 Memory& memory, bool isTarget) {
    if (call.isByValArgument(index)) {
        m_bits.set(bitOf(Copies, index));
        return;
    }
    const auto place = memory.find(pointer, 1);
    const auto allows = [&](bool writes) {
        if (!isTarget)
            return mayTouch(memory, pointer, writes);
        return !place ||
               !memory.permissions().violation({pointer.origin, place->object, place->offset, 0, writes},
                                               memory(place->object));
    };
    m_bits[bitOf(Reads, index)] = isRefSet(use) && !call.onlyWritesMemory(index) && allows(false);
    m_bits[bitOf(Writes, index)] = isModSet(use) && !call.onlyReadsMemory(index) && allows(true);
    const bool isUnbounded =
        has(Reads, index) && has(Writes, index) && (has(WritesShared) || has(WritesHidden));
    m_bits[bitOf(Keeps, index)] =
        (isTarget || isUnbounded) && memory.permissions().mayCapture(pointer.origin) &&
        versions::staysWritable(attributesOfArgument(&call, call.getCalledFunction(), index));
}

void AllowedEffects::require(const AllowedEffects& ofSource, const Callee& callee) const {
    const auto denied = ofSource.m_bits & ~m_bits;
    if (denied.none())
        return;
    std::size_t bit = 0;
    while (!denied[bit])
        ++bit;
    const Message kinds[KindCount] = {Message::tr("read memory that no argument points to"),
                                      Message::tr("write memory that no argument points to"),
                                      Message::tr("read memory of its own"),
                                      Message::tr("write memory of its own"),
                                      Message::tr("run forever or end the program"),
                                      Message::tr("unwind"),
                                      Message::tr("free memory"),
                                      Message::tr("synchronize with another thread"),
                                      Message::tr("call back"),
                                      Message::tr("return a pointer that others have"),
                                      Message::tr("return something other than its argument"),
                                      Message::tr("have undefined behaviour")};
    const Message uses[UseCount] = {Message::tr("read through argument %1"),
                                    Message::tr("write through argument %1"), Message::tr("keep argument %1"),
                                    Message::tr("count on a copy of argument %1")};
    const std::size_t use = bit - KindCount;
    undefined(
        Message::tr("%1 may %2, which the attributes exclude")
            .arg(callee.name(), bit < KindCount ? kinds[bit] : uses[use % UseCount].arg(use / UseCount + 1)));
}

} // namespace culprit::interpreter
