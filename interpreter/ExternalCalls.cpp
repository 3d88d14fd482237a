#include "interpreter/ExternalCalls.h"

#include "interpreter/Describe.h"

namespace culprit::interpreter {

namespace {

constexpr std::uint64_t reachInLocals = 128;
constexpr std::uint64_t reachInShared = 8;
constexpr std::size_t rememberedCaptures = 4;
constexpr std::size_t mostLinks = 4;

/// Small little-endian words, which are also harmless as counts and indices.
Bytes scribble(std::uint64_t size, SeededRandom& random) {
    Bytes bytes;
    for (std::uint64_t offset = 0; offset < size; ++offset)
        bytes.push_back(Byte::of(static_cast<std::uint8_t>(offset % 4 == 0 ? random.below(8) : 0)));
    return bytes;
}

/// A callee that may keep two pointers to local objects can tell whether they are equal.
bool keepsIdentities(const Event& expected, const Event& actual) {
    const auto counts = [&](std::size_t index) {
        return expected.allowed.has(AllowedEffects::Keeps, index) &&
               expected.arguments[index].value[0].origin.object >= firstLocal;
    };
    const auto areEqual = [](const Event& event, std::size_t one, std::size_t other) {
        return APInt::isSameValue(event.arguments[one].value[0].bits, event.arguments[other].value[0].bits);
    };
    for (std::size_t one = 1; one < expected.arguments.size(); ++one)
        for (std::size_t other = 0; other < one && counts(one); ++other)
            if (counts(other) && areEqual(expected, one, other) != areEqual(actual, one, other))
                return false;
    return true;
}

std::uint64_t sizeOfAllocation(const CallBase& call, ArrayRef<TypedValue> arguments) {
    constexpr std::uint64_t usual = 1024;
    const Attribute attribute = call.getFnAttr(Attribute::AllocSize);
    if (!attribute.isValid())
        return usual;
    const auto number = [&](unsigned index) {
        return exactBits(arguments[index].value[0], culprit::Message::tr("a size")).getLimitedValue();
    };
    const auto [size, count] = attribute.getAllocSizeArgs();
    return SaturatingMultiply(number(size), count ? number(*count) : 1);
}

Message describeEvent(const Event& event, ObjectLookup objects) {
    std::vector<Message> arguments;
    arguments.reserve(event.arguments.size());
    for (const TypedValue& argument : event.arguments)
        arguments.push_back(describe(argument.value, *argument.shape, objects));
    return Message::tr("calls %1(%2)").arg(event.callee.name(), Message::tuple("", arguments, ""));
}

} // namespace

Difference differenceAt(const Event& expected, ObjectLookup sourceObjects, Message actual) {
    return {describeEvent(expected, sourceObjects), std::move(actual),
            any_of(expected.arguments, [](const TypedValue& argument) { return hasUndef(argument.value); })};
}

Value ExternalCalls::call(const CallBase& call, Callee callee, std::vector<TypedValue> arguments,
                          const Shape& result, Promises promises) {
    m_fuel.burn(8);
    m_wasCalled = true;
    m_memory.setAccessor(nullptr);
    Event event{.callee = callee, .arguments = std::move(arguments)};
    initialize(call, event);
    event.allowed = AllowedEffects(call, event.arguments, promises, m_memory, m_choices.isTarget());
    if (isPureCall(call)) {
        stallIfChosen(call, event, promises);
        return compute(call, event, result);
    }
    for (const TypedValue& argument : event.arguments)
        m_handles.push_back(argument.value.empty() ? Scalar::poison(1) : argument.value.front());
    if (m_choices.isTarget())
        return answer(call, repeat(event), result);
    record(call, event, result);
    return answer(call, m_events.emplace_back(std::move(event)), result);
}

void ExternalCalls::accessVolatile(const Instruction& access, std::vector<TypedValue> arguments) {
    Event event{.callee = Callee(&access), .arguments = std::move(arguments)};
    if (m_choices.isTarget())
        repeat(event);
    else if (m_choices.isSource())
        m_events.push_back(std::move(event));
}

void ExternalCalls::initialize(const CallBase& call, const Event& event) {
    for (unsigned index = 0; index < call.arg_size(); ++index)
        if (call.paramHasAttr(index, Attribute::Initializes))
            for (const std::int64_t offset :
                 initializedOffsets(attributesOfArgument(&call, call.getCalledFunction(), index)))
                m_memory.fill(advanced(event.arguments[index].value[0], offset), 1,
                              Byte::of(offset % 4 == 0 ? m_external.seed() % 8 : 0));
}

Value ExternalCalls::invent(const CallBase& call, std::uint64_t key, const Event& event,
                            const Shape& result) {
    for (unsigned index = 0; index < call.arg_size(); ++index)
        if (call.paramHasAttr(index, Attribute::Returned))
            return regroup(event.arguments[index].value, result.lanes.size(), result.lanes[0].width,
                           call.getDataLayout().isBigEndian());
    AttributeSet attributes = call.getAttributes().getRetAttrs();
    if (const Function* callee = call.getCalledFunction())
        attributes = attributes.addAttributes(call.getContext(), callee->getAttributes().getRetAttrs());
    if (versions::createsNoPoison(call))
        attributes = attributes.addAttribute(call.getContext(), Attribute::NoUndef);
    for (const Lane& lane : result.lanes)
        key = mix(key, lane.width);
    return m_external.draw(key, result, attributes,
                           [&] { return Message::tr("%1()").arg(event.callee.name()); });
}

void ExternalCalls::record(const CallBase& call, Event& event, const Shape& result) {
    const AllowedEffects& may = event.allowed;
    const std::uint64_t key = mix(event.callee.id(), m_events.size());
    SeededRandom random(mix(m_external.seed(), key));
    if (m_external.hasThrowingCallees() && !call.doesNotThrow() && !call.getIntrinsicID() &&
        !call.isInlineAsm() && (may.has(AllowedEffects::Unwinds) || isa<InvokeInst>(call)) &&
        (call.doesNotReturn() || random.oneIn(3)))
        event.exception = m_external.exception(m_memory.layout().getPointerSizeInBits());
    event.exits = call.doesNotReturn();
    if (event.exits && !event.exception && !may.has(AllowedEffects::Stays))
        undefined(Message::tr("a willreturn function does not return"));
    for (const std::size_t handle : ArrayRef(m_captured).take_back(rememberedCaptures))
        touchHandle(event, handle, may.has(AllowedEffects::ReadsShared),
                    may.has(AllowedEffects::WritesShared), random);
    const std::size_t capturedBefore = m_captured.size();
    touchArguments(call, event, random);
    touchShared(event, random);
    if (may.has(AllowedEffects::ReadsShared))
        touchLinked(event, random);
    if (!call.hasRetAttr(Attribute::NoAlias) || !result.type->isPointerTy())
        event.result = invent(call, key, event, result);
    else if (mayReturnNull(call) && m_external.hasBusyCallees() && random.oneIn(8))
        event.result = result.zero();
    else
        event.allocation = sizeOfAllocation(call, event.arguments);
    if (m_captured.size() > capturedBefore && result.type->isPointerTy() &&
        may.has(AllowedEffects::ReturnsOldPointer) && may.has(AllowedEffects::ReturnsAnything) &&
        m_handles[m_captured.back()].width() == result.lanes[0].width && random.oneIn(3))
        event.returned = m_captured.back();
}

void ExternalCalls::touchArguments(const CallBase& call, Event& event, SeededRandom& random) {
    const AllowedEffects& may = event.allowed;
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        const std::size_t handle = m_handles.size() - event.arguments.size() + index;
        const Scalar& pointer = m_handles[handle];
        if (Type* copied = call.getParamByValType(index)) {
            const std::uint64_t size = call.getDataLayout().getTypeAllocSize(copied).getKnownMinValue();
            event.reads.push_back({handle, m_memory.read(pointer, size)});
            event.arguments[index].value = event.arguments[index].shape->poison();
            continue;
        }
        touchHandle(event, handle, may.has(AllowedEffects::Reads, index),
                    may.has(AllowedEffects::Writes, index), random);
        if (!may.has(AllowedEffects::Keeps, index) || pointer.origin.object < firstInput)
            continue;
        const Object& object = m_memory(pointer.origin.object);
        if (pointer.origin.object >= firstLocal)
            m_captured.push_back(handle);
        else if (m_external.hasFreeingCallees() && may.has(AllowedEffects::Frees) &&
                 !call.paramHasAttr(index, Attribute::NoFree) &&
                 m_memory.permissions().mayFree(pointer.origin) &&
                 !m_memory.isDereferenceable(pointer.origin.object) &&
                 pointer.bits == object.address + object.anchor)
            event.freed.push_back(handle);
    }
}

void ExternalCalls::touchHandle(Event& event, std::size_t handle, bool reads, bool writes,
                                SeededRandom& random) {
    const Scalar& pointer = m_handles[handle];
    if (!reads && !writes)
        return;
    const bool isShared = pointer.origin.object == noObject || !m_memory(pointer.origin.object).movable;
    std::uint64_t reach = isShared ? reachInShared : reachInLocals;
    // A callee that reads all shared memory is shown a snapshot anyway.
    if (const auto place = m_memory.find(pointer, 1);
        place && isShared && !event.allowed.has(AllowedEffects::ReadsShared))
        reach =
            std::clamp(std::max(m_memory.stateOf(place->object).written.end(), place->offset) - place->offset,
                       reach, reachInLocals);
    Bytes bytes = pointee(m_memory, pointer, reach);
    m_fuel.burn(bytes.size() / 4);
    if (writes && m_external.hasBusyCallees() && mayTouch(m_memory, pointer, true))
        event.writes.push_back({handle, scribble(bytes.size(), random)});
    if (reads && mayTouch(m_memory, pointer, false))
        event.reads.push_back({handle, std::move(bytes)});
}

bool ExternalCalls::isReachable(ObjectId id, bool writes) const {
    return m_memory(id).observable && !m_memory(id).movable &&
           mayTouch(m_memory, pointerInto(m_memory, {id}), writes);
}

Snapshot ExternalCalls::reachableMemory() {
    return takeSnapshot(m_memory, m_fuel, [&](ObjectId id) { return isReachable(id, false); });
}

void ExternalCalls::touchShared(Event& event, SeededRandom& random) {
    if (event.allowed.has(AllowedEffects::ReadsShared))
        event.memory = reachableMemory();
    if (!event.allowed.has(AllowedEffects::WritesShared) || !m_external.hasBusyCallees())
        return;
    for (const ObjectId id : m_memory.sharedIds()) {
        if (!m_memory(id).observable || random.oneIn(2) || !isReachable(id, true))
            continue;
        if (const Contents& used = m_memory.stateOf(id); used.lastSize == 0)
            event.replaced.push_back(id);
        else
            event.sharedWrites.emplace_back(pointerInto(m_memory, {id, used.lastOffset}),
                                            scribble(std::min(used.lastSize, reachInShared), random));
    }
}

void ExternalCalls::touchLinked(Event& event, SeededRandom& random) {
    const auto link = [&](ArrayRef<Byte> bytes, std::optional<std::size_t> handle, Place start) {
        for (const auto& [offset, pointer] : pointersIn(bytes, m_memory)) {
            const auto isSame = [&](const Event::Touch& read) {
                return m_handles[read.handle].origin.object == pointer.origin.object;
            };
            if (event.links.size() == mostLinks || pointer.origin.object < firstLocal ||
                any_of(event.reads, isSame))
                continue;
            event.links.push_back({handle, {start.object, start.offset + offset}});
            m_handles.push_back(pointer);
            touchHandle(event, m_handles.size() - 1, true, event.allowed.has(AllowedEffects::WritesShared),
                        random);
        }
    };
    for (const auto& [id, range] : event.memory->written)
        link(range.bytes(), std::nullopt, {id, range.begin()});
    // Each link adds a read.
    for (std::size_t index = 0; index < event.reads.size(); ++index)
        link(event.reads[index].bytes, event.reads[index].handle, {});
}

const Event& ExternalCalls::repeat(const Event& actual) {
    const StateComparer& comparer = *m_toRepeat.comparer;
    const Event* expected = missingEvent();
    if (!expected)
        throw Difference{Message::tr("makes no further call"), describeEvent(actual, m_memory)};
    const auto refines = [&](const TypedValue& before, const TypedValue& after) {
        // Only a pointer that outlives its variable is as good as null.
        const bool losesVariable = before.shape->type->isPointerTy() &&
                                   before.value[0].origin.object >= firstLocal &&
                                   after.value == Value{Scalar::of(before.value[0].width(), 0)};
        return comparer.refines(before, after) && !losesVariable;
    };
    if (expected->callee != actual.callee ||
        !std::ranges::equal(expected->arguments, actual.arguments, refines) ||
        !keepsIdentities(*expected, actual))
        throw differenceAt(*expected, comparer.source(), describeEvent(actual, m_memory));
    if (expected->memory)
        comparer.compareMemory(*expected->memory, [&](const Message& state) {
            return Message::tr("%1 when it calls %2").arg(state, actual.callee.name());
        });
    for (const auto& [handle, place] : expected->links)
        m_handles.push_back(pointerAt(
            m_memory, handle ? m_handles[*handle] : pointerInto(m_memory, {place.object}), place.offset));
    for (const Event::Touch& read : expected->reads)
        comparer.comparePointee(read.bytes, m_handles[read.handle], [&](const Message& state) {
            return Message::tr("%1 behind a pointer when it calls %2").arg(state, actual.callee.name());
        });
    actual.allowed.require(expected->allowed, actual.callee);
    if (++m_repeated == m_toRepeat.events.size() && !m_toRepeat.complete)
        throw Halt{Ending::Exited, {}};
    return *expected;
}

Value ExternalCalls::answer(const CallBase& call, const Event& event, const Shape& result) {
    if (event.exits && !event.exception)
        throw Halt{Ending::Exited, {}};
    m_sharedAge += event.allowed.has(AllowedEffects::WritesShared);
    m_hiddenAge += event.allowed.has(AllowedEffects::WritesHidden);
    for (const ObjectId id : event.replaced)
        m_memory.replace(id);
    for (const auto& [pointer, bytes] : event.sharedWrites)
        m_memory.write(pointer, bytes);
    for (const Event::Touch& write : event.writes) {
        // The target's object may be smaller, if the source never uses the rest of its own.
        const Scalar& pointer = m_handles[write.handle];
        const std::size_t size = pointee(m_memory, pointer, write.bytes.size()).size();
        m_memory.write(pointer, ArrayRef(write.bytes).take_front(size));
    }
    for (const std::size_t handle : event.freed)
        if (const auto place = m_memory.find(m_handles[handle], 0))
            m_memory.setAlive(place->object, false);
    if (event.exception && call.doesNotThrow())
        undefined(Message::tr("a nounwind call of %1 unwinds").arg(event.callee.name()));
    if (event.exception)
        throw Unwinding{*event.exception};
    if (event.returned && result.type->isPointerTy())
        return {m_handles[*event.returned]};
    if (event.allocation && result.type->isPointerTy()) {
        const Scalar pointer =
            m_memory.allocate(Object::Kind::Heap, *event.allocation, Align(1024), result.lanes[0].width);
        SeededRandom random(m_external.seed());
        m_memory.write(pointer, scribble(std::min(*event.allocation, reachInShared), random));
        return {pointer};
    }
    return event.result.size() == result.lanes.size() ? event.result : result.poison();
}

} // namespace culprit::interpreter
