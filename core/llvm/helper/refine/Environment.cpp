#include "core/llvm/helper/refine/Environment.h"

#include "core/llvm/helper/refine/Describe.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace culprit::helper::refinement {

using llvm::Attribute;
using llvm::CallBase;
using llvm::IRMemLocation;
using llvm::ModRefInfo;

namespace {

constexpr std::uint64_t reachInLocals = 128;
constexpr std::uint64_t reachInShared = 8;
constexpr std::size_t rememberedCaptures = 4;

llvm::MemoryEffects effectsOf(const CallBase& call) {
    if (call.hasFnAttr(Attribute::Speculatable))
        return llvm::MemoryEffects::none();
    return call.getAAMetadata() && !isComputation(call)
               ? llvm::MemoryEffects::inaccessibleMemOnly() & call.getMemoryEffects()
               : call.getMemoryEffects();
}

ModRefInfo useOfArgument(const CallBase& call, unsigned index) {
    if (index >= call.arg_size() || !call.getArgOperand(index)->getType()->isPointerTy() ||
        call.doesNotAccessMemory(index))
        return ModRefInfo::NoModRef;
    ModRefInfo use = effectsOf(call).getModRef(IRMemLocation::ArgMem);
    if (call.onlyReadsMemory(index))
        use &= ModRefInfo::Ref;
    if (call.onlyWritesMemory(index))
        use &= ModRefInfo::Mod;
    return use;
}

/// Small little-endian words, which are also harmless as counts and indices.
Bytes scribble(std::uint64_t size, Dice& dice) {
    Bytes bytes;
    for (std::uint64_t offset = 0; offset < size; ++offset)
        bytes.push_back(Byte::of(static_cast<std::uint8_t>(offset % 4 == 0 ? dice.below(8) : 0)));
    return bytes;
}

} // namespace

bool isComputation(const CallBase& call) {
    return !call.doesNotReturn() && (call.onlyReadsMemory() || call.hasFnAttr(Attribute::Speculatable) ||
                                     (!call.getIntrinsicID() && call.onlyAccessesArgMemory() &&
                                      call.hasFnAttr(Attribute::WillReturn) && call.doesNotThrow()));
}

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
    if (isComputation(call)) {
        stallIfChosen(call, event.callee, promises);
        return compute(call, event, result);
    }
    for (const TypedValue& argument : event.arguments)
        m_handles.push_back(argument.value.empty() ? Scalar::poison(1) : argument.value.front());
    if (!m_choices.isTarget()) {
        record(call, event, result, promises);
        m_events.push_back(event);
    }
    const Event& answer = m_choices.isTarget() ? repeat(event, promises) : m_events.back();
    perform(answer);
    if (answer.allocates && result.type->isPointerTy()) {
        constexpr std::uint64_t size = 1024;
        return {m_memory.allocate(Object::Kind::Heap, size, llvm::Align(size), result.lanes[0].width)};
    }
    return answer.result.size() == result.lanes.size() ? answer.result : result.poison();
}

void Environment::accessVolatile(std::string kind, std::vector<TypedValue> arguments) {
    Event event{.callee = std::move(kind), .arguments = std::move(arguments)};
    if (m_choices.isTarget())
        repeat(event, {});
    else if (m_choices.role() == Role::Source)
        m_events.push_back(std::move(event));
}

void Environment::stallIfChosen(const CallBase& call, const std::string& callee, Promises promises) {
    constexpr std::uint64_t odds = 8;
    if (call.hasFnAttr(Attribute::WillReturn) || call.hasFnAttr(Attribute::Speculatable))
        return;
    if (mix(m_world.seed(), llvm::xxh3_64bits(callee)) % odds != odds - 1)
        return;
    if (promises.progresses || call.hasFnAttr(Attribute::MustProgress))
        throw Halt{m_choices.isTarget() ? Ending::Unclear : Ending::Undefined, callee + " makes no progress"};
    throw Halt{Ending::Exited, {}};
}

Value Environment::compute(const CallBase& call, const Event& event, const Shape& result) {
    if (!m_choices.isTarget() && call.getAAMetadata() && !call.doesNotAccessMemory())
        unsupported("alias metadata on a call without side effects");
    std::uint64_t key = llvm::xxh3_64bits(event.callee);
    State worst = State::Defined;
    const auto absorb = [&](Scalar scalar) {
        m_choices.settle(scalar);
        worst = std::max(worst, scalar.isOpen() ? State::Undef : scalar.state);
        for (const std::uint64_t word : llvm::ArrayRef(scalar.bits.getRawData(), scalar.bits.getNumWords()))
            key = mix(key, word);
    };
    // Addresses are left out, as the target may pass an ordinary function a copy of the same bytes.
    for (const auto& [index, argument] : llvm::enumerate(event.arguments)) {
        for (const auto& [scalar, lane] : llvm::zip(argument.value, argument.shape->lanes))
            if (!lane.type->isPointerTy() || call.getIntrinsicID())
                absorb(scalar);
        if (!m_world.hasBusyCallees() || !isRefSet(useOfArgument(call, static_cast<unsigned>(index))) ||
            !m_memory.find(argument.value[0], 1))
            continue;
        // The seed decides which byte the result depends on.
        const std::uint64_t offset =
            m_world.seed() % 2 == 0 ? 0 : mix(m_world.seed(), index) % reachInShared * 2;
        const Bytes bytes = pointee(m_memory, argument.value[0], offset + 1);
        const bool isNumber = bytes.size() > offset && bytes.back().origin.object == noObject;
        absorb(isNumber ? bytes.back().scalar() : Scalar::unknown(8));
    }
    for (const auto& [index, argument] : llvm::enumerate(event.arguments))
        if (m_world.hasBusyCallees() && isModSet(useOfArgument(call, static_cast<unsigned>(index))) &&
            mayTouch(argument.value[0], true))
            m_memory.fill(argument.value[0], 1, worst == State::Defined ? Byte::of(key % 8) : Byte::poison());
    return worst == State::Defined ? invent(call, key, event, result) : result.poison();
}

Value Environment::invent(const CallBase& call, std::uint64_t key, const Event& event, const Shape& result) {
    for (unsigned index = 0; index < call.arg_size(); ++index)
        if (call.paramHasAttr(index, Attribute::Returned))
            return regroup(event.arguments[index].value, result.lanes.size(), result.lanes[0].width,
                           call.getDataLayout().isBigEndian());
    llvm::AttributeSet attributes = call.getAttributes().getRetAttrs();
    if (const llvm::Function* callee = call.getCalledFunction())
        attributes = attributes.addAttributes(call.getContext(), callee->getAttributes().getRetAttrs());
    for (const Lane& lane : result.lanes)
        key = mix(key, lane.width);
    return m_world.draw(key, result, attributes, [&] { return event.callee + "()"; });
}

bool Environment::mayTouch(const Scalar& pointer, bool writes) const {
    const auto place = m_memory.find(pointer, 1);
    return place && m_memory.isAlive(place->object) && !(writes && m_memory(place->object).readOnly) &&
           m_memory.permissions().allows({pointer.origin, place->object, place->offset, 1, writes},
                                         m_memory(place->object));
}

void Environment::record(const CallBase& call, Event& event, const Shape& result, Promises promises) {
    const llvm::MemoryEffects effects = effectsOf(call);
    const std::uint64_t key = mix(llvm::xxh3_64bits(event.callee), m_events.size());
    Dice dice(mix(m_world.seed(), key));
    event.hasSideEffects = isModSet(effects.getWithoutLoc(IRMemLocation::ArgMem).getModRef()) &&
                           !call.getIntrinsicID() && m_memory.permissions().allowsSideEffects();
    event.exits = call.doesNotReturn();
    event.mayNotReturn = !promises.returns && !call.hasFnAttr(Attribute::WillReturn);
    event.mayUnwind = !promises.doesNotUnwind && !call.doesNotThrow() && !llvm::isa<llvm::InvokeInst>(call);
    if (event.exits && !event.mayNotReturn)
        undefined("a willreturn function does not return");
    for (const std::size_t handle : llvm::ArrayRef(m_captured).take_back(rememberedCaptures))
        touchHandle(event, handle, effects.getModRef(IRMemLocation::Other), dice);
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        const std::size_t handle = m_handles.size() - event.arguments.size() + index;
        if (llvm::Type* copied = call.getParamByValType(index)) {
            const std::uint64_t size = call.getDataLayout().getTypeAllocSize(copied).getKnownMinValue();
            event.reads.push_back({handle, m_memory.read(m_handles[handle], size)});
            event.arguments[index].value = event.arguments[index].shape->poison();
            continue;
        }
        const ModRefInfo use = useOfArgument(call, index);
        touchHandle(event, handle, use, dice);
        if (use == ModRefInfo::ModRef && event.hasSideEffects && !call.doesNotCapture(index) &&
            m_memory.permissions().mayCapture(m_handles[handle].origin)) {
            event.captures.push_back(handle);
            if (m_handles[handle].origin.object >= firstLocal)
                m_captured.push_back(handle);
        }
    }
    touchShared(event, effects.getModRef(IRMemLocation::Other), dice);
    event.allocates = call.hasRetAttr(Attribute::NoAlias) && result.type->isPointerTy();
    if (!event.allocates)
        event.result = invent(call, key, event, result);
}

void Environment::touchHandle(Event& event, std::size_t handle, ModRefInfo use, Dice& dice) {
    const Scalar& pointer = m_handles[handle];
    if (isNoModRef(use))
        return;
    const bool isShared = pointer.origin.object == noObject || !m_memory(pointer.origin.object).movable;
    Bytes bytes = pointee(m_memory, pointer, isShared ? reachInShared : reachInLocals);
    m_fuel.burn(bytes.size() / 4);
    if (isModSet(use) && m_world.hasBusyCallees() && mayTouch(pointer, true))
        event.writes.push_back({handle, scribble(bytes.size(), dice)});
    if (isRefSet(use) && mayTouch(pointer, false))
        event.reads.push_back({handle, std::move(bytes)});
}

void Environment::touchShared(Event& event, ModRefInfo use, Dice& dice) {
    const auto pointerInto = [&](ObjectId id, std::uint64_t offset) {
        return Scalar::of(APInt(64, m_memory(id).address + offset), {id});
    };
    // Another module cannot name an internal variable.
    const auto isReachable = [&](ObjectId id, bool writes) {
        return m_memory(id).observable && !m_memory(id).movable && mayTouch(pointerInto(id, 0), writes);
    };
    if (isRefSet(use))
        event.memory = takeSnapshot(m_memory, m_fuel, [&](ObjectId id) { return isReachable(id, false); });
    if (!isModSet(use) || !m_world.hasBusyCallees())
        return;
    for (const auto& [id, contents] : m_memory.shared())
        if (dice.oneIn(2) && isReachable(id, true))
            event.sharedWrites.emplace_back(pointerInto(id, contents.lastOffset),
                                            scribble(std::min(contents.lastSize, reachInShared), dice));
}

const Event& Environment::repeat(const Event& actual, Promises promises) {
    const Observer& observer = *m_script.observer;
    const Event* expected = missingEvent();
    if (!expected)
        throw Difference{"makes no further call", describe(actual, m_memory)};
    const auto refines = [&](const TypedValue& before, const TypedValue& after) {
        return observer.refines(before, after);
    };
    if (expected->callee != actual.callee ||
        !std::ranges::equal(expected->arguments, actual.arguments, refines))
        throw Difference{describe(*expected, observer.source()), describe(actual, m_memory)};
    if (expected->memory)
        observer.compareMemory(*expected->memory, " when it calls " + actual.callee);
    for (const Event::Touch& read : expected->reads)
        observer.comparePointee(read.bytes, m_handles[read.handle],
                                " behind a pointer when it calls " + actual.callee);
    if (expected->mayNotReturn && promises.returns)
        undefined("a willreturn function calls " + actual.callee + ", which may not return");
    if (expected->mayUnwind && promises.doesNotUnwind)
        undefined("a nounwind function calls " + actual.callee + ", which may unwind");
    for (const std::size_t handle : expected->captures)
        if (!m_memory.permissions().mayCapture(m_handles[handle].origin))
            undefined("a nocapture argument is passed to " + actual.callee + ", which may keep it");
    if (++m_repeated == m_script.events.size() && !m_script.complete)
        throw Halt{Ending::Exited, {}};
    return *expected;
}

void Environment::perform(const Event& event) {
    if (event.hasSideEffects && !m_memory.permissions().allowsSideEffects())
        undefined(event.callee + " has effects that its caller's memory attribute excludes");
    if (event.exits)
        throw Halt{Ending::Exited, {}};
    for (const auto& [pointer, bytes] : event.sharedWrites)
        m_memory.write(pointer, bytes);
    for (const Event::Touch& write : event.writes) {
        // The target's object may be smaller, if the source never uses the rest of its own.
        const Scalar& pointer = m_handles[write.handle];
        const std::size_t size = pointee(m_memory, pointer, write.bytes.size()).size();
        m_memory.write(pointer, llvm::ArrayRef(write.bytes).take_front(size));
    }
}

} // namespace culprit::helper::refinement
