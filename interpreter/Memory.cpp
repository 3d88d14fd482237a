#include "interpreter/Memory.h"

#include <numeric>

namespace culprit::interpreter {

namespace {

constexpr std::uint64_t bytesPerStep = 4;

/// Bytes that are copied or compared, whose type is not known.
Lane untyped(std::uint64_t size) {
    return {nullptr, static_cast<unsigned>(size * 8), 0};
}

} // namespace

Memory::Memory(PreparedModule& prepared, ExternalState& external, Choices& choices, Fuel& fuel)
    : m_prepared(prepared), m_external(external), m_choices(choices), m_fuel(fuel),
      m_evaluator(prepared.shapes(), choices, *this) {}

const Object& Memory::operator()(ObjectId id) const {
    if (id >= firstLocal)
        return m_locals[id - firstLocal].object;
    return id >= firstInput ? m_external.object(id) : m_prepared.globals()[id - firstGlobal];
}

Scalar Memory::allocate(Object::Kind kind, std::uint64_t size, Align alignment, unsigned pointerWidth) {
    m_fuel.burn(4);
    const std::uint64_t address = m_addresses.reserve(size, std::max(alignment, Align(16)), pointerWidth);
    const ObjectId id = nextLocal();
    m_locals.push_back(
        {{.kind = kind, .address = address, .size = size, .alignment = alignment, .movable = true}, {}});
    return Scalar::of(pointerWidth, address, {id});
}

void Memory::setAlive(ObjectId id, bool alive) {
    contents(id) = {.alive = alive};
    if (id >= firstLocal)
        m_locals[id - firstLocal].object.holdsItsAddress = alive;
    m_claims.forget(id);
    m_types.forget(id);
}

void Memory::replace(ObjectId id) {
    Contents& state = contents(id);
    state = {.generation = state.generation + 1};
    m_types.forget(id);
    if (!m_choices.isTarget())
        m_claims.check(nullptr, {{id}, id, 0, (*this)(id).size, true});
}

void Memory::abandon(const Scalar& pointer) {
    const auto place = find(pointer, 0);
    if (!place)
        return;
    Contents& state = contents(place->object);
    state.abandoned = !m_choices.isTarget();
    ByteRange& written = state.written;
    for (std::uint64_t offset = std::max(written.begin(), state.abandoned ? 0 : place->offset);
         offset < written.end(); ++offset)
        if (written.at(offset).present)
            written.cover(offset, 1, m_fuel)[0] = Byte::poison();
}

const Contents& Memory::stateOf(ObjectId id) const {
    static const Contents untouched;
    if (id >= firstLocal)
        return m_locals[id - firstLocal].contents;
    const auto touched = m_shared.find(id);
    return touched == m_shared.end() ? untouched : touched->second;
}

std::vector<ObjectId> Memory::sharedIds() const {
    std::vector<ObjectId> ids(m_prepared.globals().size() + m_external.objectCount());
    const auto inputs = ids.end() - static_cast<std::ptrdiff_t>(m_external.objectCount());
    std::iota(ids.begin(), inputs, firstGlobal);
    std::iota(inputs, ids.end(), firstInput);
    return ids;
}

ObjectId Memory::objectAt(std::uint64_t address, std::uint64_t size) const {
    const std::pair<ObjectId, std::size_t> ranges[] = {{firstGlobal, m_prepared.globals().size()},
                                                       {firstInput, m_external.objectCount()},
                                                       {firstLocal, m_locals.size()}};
    for (const auto& [first, count] : ranges) {
        for (auto id = static_cast<ObjectId>(first + count); id-- > first;) {
            const Object& object = (*this)(id);
            if (object.contains(address, size))
                return object.movable && m_choices.isSource() ? noObject : id;
        }
    }
    return noObject;
}

std::optional<Place> Memory::find(const Scalar& pointer, std::uint64_t size) const {
    if (!pointer.isExact())
        return std::nullopt;
    if (pointer.width() > 64)
        unsupported(Message::tr("a wide integer in the place of a pointer"));
    const std::uint64_t address = pointer.bits.getZExtValue();
    const ObjectId id = pointer.origin.object == noObject ? objectAt(address, size) : pointer.origin.object;
    if (id == noObject || !(*this)(id).contains(address, size))
        return std::nullopt;
    return Place{id, address - (*this)(id).address};
}

Place Memory::access(const Scalar& pointer, std::uint64_t size, Align alignment, bool writes) {
    const auto fail = [&](const Message& ofStore, const Message& ofLoad) {
        undefined(writes ? ofStore : ofLoad);
    };
    const std::optional<Place> place = find(pointer, size);
    if (!place && exactBits(pointer, Message::tr("the address of an access")).isZero())
        fail(Message::tr("a store through a null pointer"), Message::tr("a load through a null pointer"));
    if (!place)
        fail(Message::tr("a store out of bounds"), Message::tr("a load out of bounds"));
    const Object& object = (*this)(place->object);
    Contents& state = contents(place->object);
    // The optimizer may move a load out of its variable's lifetime, where it gives an unused value.
    if (!state.alive && (writes || !m_choices.isTarget() || object.kind != Object::Kind::Stack))
        fail(Message::tr("a store after the object's lifetime"),
             Message::tr("a load after the object's lifetime"));
    if (writes && object.readOnly)
        undefined(Message::tr("a store to constant memory"));
    if (!m_evaluator.isAligned(pointer, alignment))
        fail(Message::tr("a store that is misaligned"), Message::tr("a load that is misaligned"));
    m_fuel.burn(1 + size / bytesPerStep);
    const Access access{pointer.origin, place->object, place->offset, size, writes};
    m_permissions.check(access, object);
    if (writes || !m_choices.isTarget())
        m_permissions.claim(access);
    if (m_checksClaims && !m_choices.isTarget()) {
        m_claims.check(m_accessor, access);
        m_types.check(m_accessor, access, m_external.isAliased(access.object));
    } else if (m_checksClaims && writes) {
        m_types.noteStore(m_accessor, access);
    }
    state.lastOffset = place->offset;
    state.lastSize = size;
    return *place;
}

void Memory::fetchInitial(Place place, const Lane& lane, MutableArrayRef<Byte> bytes) {
    const Object& object = (*this)(place.object);
    const auto* variable = dyn_cast_or_null<GlobalVariable>(object.global);
    const unsigned generation = stateOf(place.object).generation;
    const bool initialized = generation == 0 && variable && variable->hasInitializer() &&
                             (!object.arbitrary || m_external.isPristine());
    ArrayRef<Byte> initial;
    if (initialized && !variable->getInitializer()->isNullValue())
        initial = m_prepared.image(place.object).slice(place.offset, bytes.size());
    else if (!initialized && object.arbitrary)
        initial = m_external.contents(place.object, generation, place.offset, lane, m_prepared.isBigEndian(),
                                      m_fuel);
    for (std::size_t index = 0; index < bytes.size(); ++index)
        if (!bytes[index].present)
            bytes[index] = !initial.empty() ? initial[index] : initialized ? Byte::of(0) : Byte::undef();
}

void Memory::fetch(Place place, const Lane& lane, MutableArrayRef<Byte> bytes) {
    const ByteRange& written = contents(place.object).written;
    bool complete = true;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        bytes[index] = written.at(place.offset + index);
        complete &= bytes[index].present;
    }
    if (!complete)
        fetchInitial(place, lane, bytes);
}

Byte Memory::initialByte(Place place) {
    Byte byte;
    fetchInitial(place, untyped(1), byte);
    return byte;
}

Bytes Memory::peek(Place place, std::uint64_t size) {
    Bytes bytes(size);
    for (std::uint64_t done = 0; done < size; done += bytesPerStep) {
        const std::uint64_t count = std::min(bytesPerStep, size - done);
        fetch({place.object, place.offset + done}, untyped(count), MutableArrayRef(bytes).slice(done, count));
    }
    return bytes;
}

Scalar Memory::loadLane(Place place, const Lane& lane) {
    Bytes bytes(lane.size());
    fetch(place, lane, bytes);
    Scalar scalar = decode(bytes, lane.width, m_prepared.isBigEndian());
    if (lane.type && lane.type->isPointerTy())
        return scalar.isOpen() ? m_evaluator.pointerTo(scalar) : scalar;
    const auto isUnknownAddress = [&](const Byte& byte) {
        return byte.origin.object != noObject && (*this)(byte.origin.object).movable;
    };
    if (m_choices.isSource() && !scalar.isPoison() && any_of(bytes, isUnknownAddress))
        scalar.open.setAllBits();
    return scalar;
}

Value Memory::load(const Scalar& pointer, const Shape& shape, Align alignment) {
    if (shape.storeSize == 0)
        return {};
    // A function may read what its attributes exclude, as long as the value makes no difference.
    if (const auto found = m_choices.isTarget() ? find(pointer, shape.storeSize) : std::nullopt) {
        const Access read{pointer.origin, found->object, found->offset, shape.storeSize};
        if (m_permissions.violation(read, (*this)(read.object)) || m_permissions.wouldClash(read) ||
            m_types.misleads(m_accessor, read) ||
            (!isAlive(read.object) && m_dereferenceable.contains(read.object)))
            return shape.poison();
    }
    const Place place = access(pointer, shape.storeSize, alignment, false);
    if (shape.packed) {
        if (!shape.type->isVectorTy())
            unsupported(Message::tr("an aggregate with a vector of odd-sized elements in memory"));
        const unsigned width = shape.lanes[0].width;
        const Lane whole{nullptr, static_cast<unsigned>(width * shape.lanes.size()), 0};
        return regroup({loadLane(place, whole)}, shape.lanes.size(), width, m_prepared.isBigEndian());
    }
    Value value;
    for (const Lane& lane : shape.lanes)
        value.push_back(loadLane({place.object, place.offset + lane.offset}, lane));
    return value;
}

void Memory::store(const Scalar& pointer, const Value& value, const Shape& shape, Align alignment) {
    // Poison is kept by the byte, so it would spread to the lanes beside it.
    const auto isPoison = std::mem_fn(&Scalar::isPoison);
    if (shape.packed && m_choices.isTarget() && any_of(value, isPoison) && !all_of(value, isPoison))
        m_choices.guess(Message::tr("a store of odd-sized elements of which some are poison"));
    if (shape.packed && isa<ScalableVectorType>(shape.type))
        m_choices.guess(Message::tr("a scalable vector of odd-sized elements in memory"));
    Bytes bytes(shape.storeSize);
    encode(value, shape, m_prepared.isBigEndian(), bytes);
    if (m_choices.isSource())
        openSpareBits(shape, m_prepared.isBigEndian(), bytes);
    write(pointer, bytes, alignment);
}

Bytes Memory::read(const Scalar& pointer, std::uint64_t size) {
    return size == 0 ? Bytes() : peek(access(pointer, size, {}, false), size);
}

void Memory::write(const Scalar& pointer, ArrayRef<Byte> bytes, Align alignment) {
    if (bytes.empty())
        return;
    const Place place = access(pointer, bytes.size(), alignment, true);
    for (const Byte& byte : bytes)
        if (byte.origin.grant != 0 && !m_permissions.mayCapture(byte.origin, place.object))
            undefined(Message::tr("a nocapture argument is stored"));
    llvm::copy(bytes, contents(place.object).written.cover(place.offset, bytes.size(), m_fuel).begin());
}

void Memory::fill(const Scalar& pointer, std::uint64_t size, const Byte& byte) {
    if (size == 0)
        return;
    const Place place = access(pointer, size, {}, true);
    std::ranges::fill(contents(place.object).written.cover(place.offset, size, m_fuel), byte);
}

void Memory::copy(const Scalar& to, const Scalar& from, std::uint64_t size, bool mayOverlap) {
    write(to, read(from, size));
    if (!mayOverlap && size > 0 && to.width() == from.width() && to.bits != from.bits &&
        (to.bits - from.bits).abs().ult(size))
        undefined(Message::tr("a memcpy between overlapping ranges"));
}

} // namespace culprit::interpreter
