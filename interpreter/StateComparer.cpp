#include "interpreter/StateComparer.h"

#include "interpreter/Describe.h"

namespace culprit::interpreter {

namespace {

constexpr std::uint64_t shownBytes = 4;

/// A global whose contents its module fixes.
bool isKnownConstant(const Object& object) {
    return object.global && object.readOnly && !object.arbitrary;
}

} // namespace

bool StateComparer::mayHaveMoved(const Scalar& expected, const Scalar& actual, bool isPointer) const {
    const ObjectId from = expected.origin.object, to = actual.origin.object;
    const Object& before = m_source(from);
    if (to == noObject)
        return !isPointer || before.kind == Object::Kind::Stack ||
               !before.contains(expected.bits.getZExtValue(), 1) || !actual.isExact() ||
               !actual.bits.isZero();
    const Object& after = m_target(to);
    // A variable that both modules have is still itself.
    if (from < firstInput && to < firstInput)
        return before.readOnly || !before.global->hasName() || !m_target(from).global ||
               !m_source(to).global || (from == to && expected.bits == actual.bits);
    return !isPointer || before.kind != after.kind || before.size != after.size ||
           expected.bits - before.address == actual.bits - after.address;
}

bool StateComparer::refines(const Scalar& expected, const Scalar& actual, const Type* type) const {
    if (expected.isPoison())
        return true;
    if (actual.isPoison() || expected.width() != actual.width())
        return false;
    if (expected.origin.object != noObject && m_source(expected.origin.object).movable)
        return !expected.isExact() || mayHaveMoved(expected, actual, type && type->isPointerTy());
    if (type && type->isPointerTy() && expected.isExact() && expected.origin.object != noObject &&
        actual.origin.object != noObject && expected.origin.object != actual.origin.object)
        return false;
    if (actual.state == State::Undef && expected.state != State::Undef)
        return false;
    if (type && type->isFloatingPointTy() && expected.isOpen() &&
        !(floatClasses(expected, type->getFltSemantics()) & ~fcNan) &&
        (floatClasses(actual, type->getFltSemantics()) & ~fcNan))
        return false;
    return ((expected.bits ^ actual.bits) | actual.open).isSubsetOf(expected.open);
}

bool StateComparer::refines(const Byte& expected, const Byte& actual) const {
    return expected == actual || refines(expected.scalar(), actual.scalar(), nullptr);
}

bool StateComparer::refines(const TypedValue& expected, const TypedValue& actual) const {
    if (expected.value.size() != actual.value.size())
        return false;
    for (std::size_t index = 0; index < expected.value.size(); ++index)
        if (!refines(expected.value[index], actual.value[index], expected.shape->lanes[index].type))
            return false;
    return true;
}

void StateComparer::comparePointee(ArrayRef<Byte> expected, const Scalar& actual, Context context) const {
    const Bytes found = pointee(m_target, actual, expected.size());
    if (const auto place = m_target.find(actual, 0);
        place && m_target(place->object).kind == Object::Kind::Heap && found.size() < expected.size())
        throw Difference{context(Message::tr("at least %1 bytes").arg(expected.size())),
                         context(Message::tr("%1 bytes").arg(found.size()))};
    for (std::size_t offset = 0; offset < found.size(); ++offset) {
        if (refines(expected[offset], found[offset]))
            continue;
        const std::size_t start = offset - offset % shownBytes;
        const auto shown = [&](ArrayRef<Byte> bytes) {
            return bytes.drop_front(start).take_front(shownBytes);
        };
        const auto text = [&](ArrayRef<Byte> bytes) {
            return context(Message::tr("bytes %1 at offset %2").arg(describe(shown(bytes)), start));
        };
        throw Difference{text(expected), text(found), hasUndef(shown(expected))};
    }
}

void StateComparer::compareReachable(const Scalar& expected, const Scalar& actual, Context context) const {
    constexpr std::uint64_t reach = 256;
    constexpr std::size_t mostPointers = 32;
    std::vector<std::pair<Scalar, Scalar>> pairs{{expected, actual}};
    for (std::size_t index = 0; index < std::min(pairs.size(), mostPointers); ++index) {
        const auto [before, after] = pairs[index];
        const ObjectId id = before.origin.object;
        if (id == noObject || (id < firstLocal && !m_source(id).readOnly))
            continue;
        // A constant may lose its definition, if another module has it too.
        if (!m_source(id).movable && !(isKnownConstant(m_source(id)) && isKnownConstant(m_target(id))))
            continue;
        const Bytes bytes = pointee(m_source, before, reach);
        if (!bytes.empty() && m_source(id).kind == Object::Kind::Heap && after.origin.object != noObject &&
            m_target(after.origin.object).kind != Object::Kind::Heap)
            throw Difference{context(Message::tr("new memory")), context(Message::tr("other memory"))};
        comparePointee(bytes, after, context);
        for (const auto& [offset, pointer] : pointersIn(bytes, m_source))
            if (pointer.origin.object != id)
                pairs.emplace_back(pointer, pointerAt(m_target, after, offset));
    }
}

void StateComparer::compareObject(ObjectId id, const ByteRange& expected, const ByteRange& actual,
                                  Context context) const {
    const auto at = [&](const ByteRange& range, Memory& memory, std::uint64_t offset) {
        const Byte byte = range.at(offset);
        // The finished source may hold a later generation than the target has reached.
        return byte.present
                   ? byte
                   : (memory.stateOf(id).generation > 0 ? m_target : memory).initialByte({id, offset});
    };
    const std::uint64_t size = std::min(m_source(id).size, m_target(id).size);
    for (const ByteRange* range : {&expected, &actual}) {
        for (std::uint64_t offset = range->begin(); offset < std::min(range->end(), size); ++offset) {
            if (!range->at(offset).present ||
                refines(at(expected, m_source, offset), at(actual, m_target, offset)))
                continue;
            const std::uint64_t start = offset - offset % shownBytes;
            const auto shown = [&](const ByteRange& side, Memory& memory) {
                Bytes bytes;
                for (std::uint64_t index = start; index < std::min(start + shownBytes, size); ++index)
                    bytes.push_back(at(side, memory, index));
                return bytes;
            };
            const auto text = [&](const Bytes& bytes) {
                return context(Message::tr("bytes %1 in [%2]")
                                   .arg(describe(bytes), describePlace(id, m_source(id), start)));
            };
            const Bytes before = shown(expected, m_source);
            throw Difference{text(before), text(shown(actual, m_target)), hasUndef(before)};
        }
    }
}

void StateComparer::compareMemory(const Snapshot& expected, Context context) const {
    const ByteRange untouched;
    for (const auto& [id, range] : expected.written)
        if (!m_target.shared().contains(id))
            compareObject(id, range, untouched, context);
    for (const auto& [id, contents] : m_target.shared()) {
        if (!m_target(id).observable || std::ranges::binary_search(expected.hidden, id))
            continue;
        if (!contents.alive)
            throw Difference{
                context(Message::tr("keeps %1").arg(describePlace(id, m_target(id), m_target(id).anchor))),
                Message::tr("frees it")};
        const auto written = expected.written.find(id);
        compareObject(id, written == expected.written.end() ? untouched : written->second, contents.written,
                      context);
    }
}

bool StateComparer::hasMemory(const Snapshot& expected) const {
    try {
        compareMemory(expected, std::identity());
        return true;
    } catch (const Difference&) {
        return false;
    }
}

void StateComparer::compareEnds() const {
    Fuel unlimited(UINT64_MAX);
    const Snapshot snapshot = takeSnapshot(m_source, unlimited, [](ObjectId) { return true; });
    compareMemory(snapshot, std::identity());
    for (const auto& [id, contents] : m_source.shared())
        if (!contents.alive && m_target.isAlive(id))
            throw Difference{
                Message::tr("frees %1").arg(describePlace(id, m_source(id), m_source(id).anchor)),
                Message::tr("keeps it")};
    for (const auto& [id, range] : snapshot.written) {
        if (m_source(id).movable)
            continue;
        for (const auto& [offset, pointer] : pointersIn(range.bytes(), m_source)) {
            const auto context = [&](const Message& state) {
                return Message::tr("%1 behind [%2]")
                    .arg(state, describePlace(id, m_source(id), range.begin() + offset));
            };
            compareReachable(pointer, pointerAt(m_target, pointerInto(m_source, {id, range.begin()}), offset),
                             context);
        }
    }
}

Bytes pointee(Memory& memory, const Scalar& pointer, std::uint64_t limit) {
    const auto place = memory.find(pointer, 1);
    if (!place || !memory.isAlive(place->object))
        return {};
    return memory.peek(*place, std::min(limit, memory(place->object).size - place->offset));
}

Scalar pointerAt(Memory& memory, const Scalar& holder, std::uint64_t offset) {
    const DataLayout& layout = memory.layout();
    const Bytes bytes = pointee(memory, advanced(holder, offset), layout.getPointerSize());
    return bytes.size() < layout.getPointerSize() || bytes.size() > 8
               ? Scalar::poison(1)
               : decode(bytes, layout.getPointerSizeInBits(), layout.isBigEndian());
}

std::vector<std::pair<std::uint64_t, Scalar>> pointersIn(ArrayRef<Byte> bytes, Memory& memory) {
    const DataLayout& layout = memory.layout();
    const unsigned size = layout.getPointerSize();
    std::vector<std::pair<std::uint64_t, Scalar>> pointers;
    for (std::uint64_t offset = 0; size <= 8 && offset + size <= bytes.size(); ++offset) {
        const ObjectId id = bytes[offset].origin.object;
        if (id == noObject || !(memory(id).movable || isKnownConstant(memory(id))))
            continue;
        const Scalar pointer =
            decode(bytes.slice(offset, size), layout.getPointerSizeInBits(), layout.isBigEndian());
        if (pointer.origin.object != noObject && memory.find(pointer, 1)) {
            pointers.emplace_back(offset, pointer);
            offset += size - 1;
        }
    }
    return pointers;
}

Scalar pointerInto(Memory& memory, Place place) {
    return Scalar::of(APInt(64, memory(place.object).address + place.offset), {place.object});
}

Snapshot takeSnapshot(Memory& memory, Fuel& fuel, function_ref<bool(ObjectId)> isVisible) {
    Snapshot snapshot;
    for (const ObjectId id : memory.sharedIds()) {
        if (!memory(id).observable)
            continue;
        const Contents& state = memory.stateOf(id);
        if (!state.alive || state.abandoned || !isVisible(id)) {
            snapshot.hidden.push_back(id);
        } else if (memory.shared().contains(id)) {
            fuel.burn(1 + state.written.bytes().size() / 8);
            snapshot.written.emplace(id, state.written);
        }
    }
    return snapshot;
}

} // namespace culprit::interpreter
