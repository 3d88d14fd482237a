#include "core/llvm/helper/refine/Environment.h"

#include "core/llvm/helper/refine/Describe.h"
#include "core/llvm/versions/Ir.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace culprit::helper::refinement {

using llvm::Attribute;
using llvm::CallBase;

namespace {

constexpr std::uint64_t reachInLocals = 128;
constexpr std::uint64_t reachInShared = 8;
constexpr std::size_t rememberedCaptures = 4;
constexpr std::size_t mostLinks = 4;

/// Small little-endian words, which are also harmless as counts and indices.
Bytes scribble(std::uint64_t size, Dice& dice) {
    Bytes bytes;
    for (std::uint64_t offset = 0; offset < size; ++offset)
        bytes.push_back(Byte::of(static_cast<std::uint8_t>(offset % 4 == 0 ? dice.below(8) : 0)));
    return bytes;
}

std::uint64_t sizeOfAllocation(const CallBase& call, llvm::ArrayRef<TypedValue> arguments) {
    constexpr std::uint64_t usual = 1024;
    const Attribute attribute = call.getFnAttr(Attribute::AllocSize);
    if (!attribute.isValid())
        return usual;
    const auto number = [&](unsigned index) {
        return exactBits(arguments[index].value[0], "a size").getLimitedValue();
    };
    const auto [size, count] = attribute.getAllocSizeArgs();
    return llvm::SaturatingMultiply(number(size), count ? number(*count) : 1);
}

} // namespace

std::string describe(const Event& event, ObjectLookup objects) {
    std::vector<std::string> arguments;
    arguments.reserve(event.arguments.size());
    for (const TypedValue& argument : event.arguments)
        arguments.push_back(describe(argument.value, *argument.shape, objects));
    return "calls " + event.callee + "(" + llvm::join(arguments, ", ") + ")";
}

Value Environment::call(const CallBase& call, std::string callee, std::vector<TypedValue> arguments,
                        const Shape& result, Promises promises) {
    m_fuel.burn(8);
    m_wasCalled = true;
    m_memory.setAccessor(nullptr);
    Event event{.callee = std::move(callee), .arguments = std::move(arguments)};
    initialize(call, event);
    event.liberties = Liberties(call, event.arguments, promises, m_memory, m_choices.isTarget());
    if (isComputation(call)) {
        stallIfChosen(call, event, promises);
        return compute(call, event, result);
    }
    for (const TypedValue& argument : event.arguments)
        m_handles.push_back(argument.value.empty() ? Scalar::poison(1) : argument.value.front());
    if (!m_choices.isTarget()) {
        record(call, event, result);
        m_events.push_back(std::move(event));
        return answer(call, m_events.back(), result);
    }
    return answer(call, repeat(event), result);
}

void Environment::accessVolatile(std::string kind, std::vector<TypedValue> arguments) {
    Event event{.callee = std::move(kind), .arguments = std::move(arguments)};
    if (m_choices.isTarget())
        repeat(event);
    else if (m_choices.role() == Role::Source)
        m_events.push_back(std::move(event));
}

void Environment::initialize(const CallBase& call, const Event& event) {
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        if (!call.paramHasAttr(index, Attribute::Initializes))
            continue;
        for (const std::int64_t offset :
             initializedOffsets(attributesOfArgument(&call, call.getCalledFunction(), index))) {
            m_memory.fill(advanced(event.arguments[index].value[0], offset), 1,
                          Byte::of(offset % 4 == 0 ? m_world.seed() % 8 : 0));
        }
    }
}

Value Environment::invent(const CallBase& call, std::uint64_t key, const Event& event, const Shape& result) {
    for (unsigned index = 0; index < call.arg_size(); ++index)
        if (call.paramHasAttr(index, Attribute::Returned))
            return regroup(event.arguments[index].value, result.lanes.size(), result.lanes[0].width,
                           call.getDataLayout().isBigEndian());
    llvm::AttributeSet attributes = call.getAttributes().getRetAttrs();
    if (const llvm::Function* callee = call.getCalledFunction())
        attributes = attributes.addAttributes(call.getContext(), callee->getAttributes().getRetAttrs());
    if (versions::createsNoPoison(call))
        attributes = attributes.addAttribute(call.getContext(), Attribute::NoUndef);
    for (const Lane& lane : result.lanes)
        key = mix(key, lane.width);
    return m_world.draw(key, result, attributes, [&] { return event.callee + "()"; });
}

void Environment::record(const CallBase& call, Event& event, const Shape& result) {
    const Liberties& may = event.liberties;
    const std::uint64_t key = mix(llvm::xxh3_64bits(event.callee), m_events.size());
    Dice dice(mix(m_world.seed(), key));
    if (m_world.hasThrowingCallees() && !call.doesNotThrow() && !call.getIntrinsicID() &&
        !call.isInlineAsm() && (may.has(Liberties::Unwinds) || llvm::isa<llvm::InvokeInst>(call)) &&
        (call.doesNotReturn() || dice.oneIn(3)))
        event.exception = m_world.exception(m_memory.layout().getPointerSizeInBits());
    event.exits = call.doesNotReturn();
    if (event.exits && !event.exception && !may.has(Liberties::Stays))
        undefined("a willreturn function does not return");
    for (const std::size_t handle : llvm::ArrayRef(m_captured).take_back(rememberedCaptures))
        touchHandle(event, handle, may.has(Liberties::ReadsShared), may.has(Liberties::WritesShared), dice);
    touchArguments(call, event, dice);
    touchShared(event, dice);
    if (may.has(Liberties::ReadsShared))
        touchLinked(event, dice);
    if (call.hasRetAttr(Attribute::NoAlias) && result.type->isPointerTy())
        event.allocation = sizeOfAllocation(call, event.arguments);
    else
        event.result = invent(call, key, event, result);
}

void Environment::touchArguments(const CallBase& call, Event& event, Dice& dice) {
    const Liberties& may = event.liberties;
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        const std::size_t handle = m_handles.size() - event.arguments.size() + index;
        const Scalar& pointer = m_handles[handle];
        if (llvm::Type* copied = call.getParamByValType(index)) {
            const std::uint64_t size = call.getDataLayout().getTypeAllocSize(copied).getKnownMinValue();
            event.reads.push_back({handle, m_memory.read(pointer, size)});
            event.arguments[index].value = event.arguments[index].shape->poison();
            continue;
        }
        touchHandle(event, handle, may.has(Liberties::Reads, index), may.has(Liberties::Writes, index), dice);
        if (!may.has(Liberties::Keeps, index) || pointer.origin.object < firstInput)
            continue;
        const Object& object = m_memory(pointer.origin.object);
        if (pointer.origin.object >= firstLocal)
            m_captured.push_back(handle);
        else if (m_world.hasFreeingCallees() && may.has(Liberties::Frees) &&
                 !call.paramHasAttr(index, Attribute::NoFree) &&
                 m_memory.permissions().mayFree(pointer.origin) &&
                 !m_memory.isDereferenceable(pointer.origin.object) &&
                 pointer.bits == object.address + object.anchor)
            event.freed.push_back(handle);
    }
}

void Environment::touchHandle(Event& event, std::size_t handle, bool reads, bool writes, Dice& dice) {
    const Scalar& pointer = m_handles[handle];
    if (!reads && !writes)
        return;
    const bool isShared = pointer.origin.object == noObject || !m_memory(pointer.origin.object).movable;
    Bytes bytes = pointee(m_memory, pointer, isShared ? reachInShared : reachInLocals);
    m_fuel.burn(bytes.size() / 4);
    if (writes && m_world.hasBusyCallees() && mayTouch(m_memory, pointer, true))
        event.writes.push_back({handle, scribble(bytes.size(), dice)});
    if (reads && mayTouch(m_memory, pointer, false))
        event.reads.push_back({handle, std::move(bytes)});
}

bool Environment::isReachable(ObjectId id, bool writes) const {
    return m_memory(id).observable && !m_memory(id).movable &&
           mayTouch(m_memory, pointerInto(m_memory, {id}), writes);
}

Snapshot Environment::reachableMemory() {
    return takeSnapshot(m_memory, m_fuel, [&](ObjectId id) { return isReachable(id, false); });
}

void Environment::touchShared(Event& event, Dice& dice) {
    if (event.liberties.has(Liberties::ReadsShared))
        event.memory = reachableMemory();
    if (!event.liberties.has(Liberties::WritesShared) || !m_world.hasBusyCallees())
        return;
    for (const auto& [id, contents] : m_memory.shared())
        if (dice.oneIn(2) && isReachable(id, true))
            event.sharedWrites.emplace_back(pointerInto(m_memory, {id, contents.lastOffset}),
                                            scribble(std::min(contents.lastSize, reachInShared), dice));
}

void Environment::touchLinked(Event& event, Dice& dice) {
    const auto link = [&](llvm::ArrayRef<Byte> bytes, std::optional<std::size_t> handle, Place start) {
        for (const auto& [offset, pointer] : pointersIn(bytes, m_memory)) {
            const auto isSame = [&](const Event::Touch& read) {
                return m_handles[read.handle].origin.object == pointer.origin.object;
            };
            if (event.links.size() == mostLinks || pointer.origin.object < firstLocal ||
                llvm::any_of(event.reads, isSame))
                continue;
            event.links.push_back({handle, {start.object, start.offset + offset}});
            m_handles.push_back(pointer);
            touchHandle(event, m_handles.size() - 1, true, event.liberties.has(Liberties::WritesShared),
                        dice);
        }
    };
    for (const auto& [id, window] : event.memory->written)
        link(window.bytes(), std::nullopt, {id, window.begin()});
    // Each link adds a read.
    for (std::size_t index = 0; index < event.reads.size(); ++index)
        link(event.reads[index].bytes, event.reads[index].handle, {});
}

const Event& Environment::repeat(const Event& actual) {
    const Observer& observer = *m_script.observer;
    const Event* expected = missingEvent();
    if (!expected)
        throw Difference{"makes no further call", describe(actual, m_memory)};
    const auto refines = [&](const TypedValue& before, const TypedValue& after) {
        // Only a pointer that outlives its variable is as good as null.
        const bool losesVariable = before.shape->type->isPointerTy() &&
                                   before.value[0].origin.object >= firstLocal &&
                                   after.value == Value{Scalar::of(before.value[0].width(), 0)};
        return observer.refines(before, after) && !losesVariable;
    };
    if (expected->callee != actual.callee ||
        !std::ranges::equal(expected->arguments, actual.arguments, refines))
        throw Difference{describe(*expected, observer.source()), describe(actual, m_memory)};
    if (expected->memory)
        observer.compareMemory(*expected->memory, " when it calls " + actual.callee);
    for (const auto& [handle, place] : expected->links)
        m_handles.push_back(pointerAt(
            m_memory, handle ? m_handles[*handle] : pointerInto(m_memory, {place.object}), place.offset));
    for (const Event::Touch& read : expected->reads)
        observer.comparePointee(read.bytes, m_handles[read.handle],
                                " behind a pointer when it calls " + actual.callee);
    actual.liberties.require(expected->liberties, actual.callee);
    if (++m_repeated == m_script.events.size() && !m_script.complete)
        throw Halt{Ending::Exited, {}};
    return *expected;
}

Value Environment::answer(const CallBase& call, const Event& event, const Shape& result) {
    if (event.exits && !event.exception)
        throw Halt{Ending::Exited, {}};
    m_sharedAge += event.liberties.has(Liberties::WritesShared);
    m_hiddenAge += event.liberties.has(Liberties::WritesHidden);
    for (const auto& [pointer, bytes] : event.sharedWrites)
        m_memory.write(pointer, bytes);
    for (const Event::Touch& write : event.writes) {
        // The target's object may be smaller, if the source never uses the rest of its own.
        const Scalar& pointer = m_handles[write.handle];
        const std::size_t size = pointee(m_memory, pointer, write.bytes.size()).size();
        m_memory.write(pointer, llvm::ArrayRef(write.bytes).take_front(size));
    }
    for (const std::size_t handle : event.freed)
        if (const auto place = m_memory.find(m_handles[handle], 0))
            m_memory.setAlive(place->object, false);
    if (event.exception && call.doesNotThrow())
        undefined("a nounwind call of " + event.callee + " unwinds");
    if (event.exception)
        throw Unwinding{*event.exception};
    if (event.allocation && result.type->isPointerTy())
        return {m_memory.allocate(Object::Kind::Heap, *event.allocation, llvm::Align(1024),
                                  result.lanes[0].width)};
    return event.result.size() == result.lanes.size() ? event.result : result.poison();
}

} // namespace culprit::helper::refinement
