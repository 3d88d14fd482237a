#include "interpreter/ExternalState.h"

#include "interpreter/Describe.h"
#include "interpreter/Operation.h"

#include <llvm/IR/ConstantRange.h>

namespace culprit::interpreter {

ExternalState::ExternalState(const Input& input, const NumberGenerator* generator, ArrayRef<Object> globals,
                             bool takesNotes)
    : m_input(input), m_generator(generator), m_globals(globals), m_takesNotes(takesNotes) {}

void ExternalState::mapAddressZero() {
    m_objects.push_back(
        {.kind = Object::Kind::Input, .size = 8192, .observable = true, .arbitrary = true, .key = mix(0, 0)});
}

Scalar ExternalState::constantObject(std::optional<Scalar>& pointer, std::uint64_t key, unsigned width) {
    if (!pointer) {
        constexpr std::uint64_t size = 1024;
        const std::uint64_t address = m_addresses.reserve(size, Align(16), width);
        pointer = Scalar::of(APInt(width, address), {firstInput + static_cast<ObjectId>(m_objects.size())});
        m_objects.push_back({.kind = Object::Kind::Input,
                             .address = address,
                             .size = size,
                             .readOnly = true,
                             .arbitrary = true,
                             .key = mix(key, key)});
    }
    return *pointer;
}

Value ExternalState::draw(std::uint64_t key, const Shape& shape, AttributeSet attributes, Label label) {
    if (shape.lanes.empty())
        return {};
    Value& value = m_values[key];
    if (!value.empty())
        return value;
    const bool mayBePoison =
        !attributes.hasAttribute(Attribute::NoUndef) && attributes.getDereferenceableBytes() == 0;
    const unsigned poisonOdds =
        mayBePoison ? static_cast<unsigned>(2 + std::min<std::size_t>(shape.lanes.size(), 8)) : 0;
    const bool isSplat = shape.type->isVectorTy() && mix(m_input.seed, key) % 4 == 0;
    const std::size_t first = m_drawn.size();
    Value lanes;
    for (const auto& [index, lane] : enumerate(shape.lanes)) {
        const InputScalar* model = isSplat && first < m_drawn.size() ? &m_drawn[first] : nullptr;
        lanes.push_back(drawLane(mix(key, index), lane, attributes, poisonOdds, model));
    }
    if (m_takesNotes) {
        m_notes.push_back(Message::tr("%1 = %2").arg(
            label(), describe(lanes, shape, std::bind_front(&ExternalState::object, this))));
        m_notesUndef |= hasUndef(lanes);
    }
    return value = std::move(lanes);
}

ArrayRef<Byte> ExternalState::contents(ObjectId id, unsigned generation, std::uint64_t offset,
                                       const Lane& lane, bool bigEndian, Fuel& fuel) {
    const auto bytes = m_contents[{id, generation}].cover(offset, lane.size(), fuel);
    if (all_of(bytes, std::mem_fn(&Byte::present)))
        return bytes;
    constexpr unsigned poisonOdds = 8;
    const Object& owner = object(id);
    // A wider load gets a value of its own for the bytes that it adds.
    const std::uint64_t known = find_if_not(bytes, std::mem_fn(&Byte::present)) - bytes.begin();
    const Scalar scalar = drawLane(mix(owner.key + generation, offset + known - owner.anchor), lane, {},
                                   lane.type ? poisonOdds : 0, nullptr);
    Bytes fresh(bytes.size());
    encode(scalar, bigEndian, fresh);
    for (const auto& [byte, drawnByte] : zip(bytes, fresh))
        if (!byte.present)
            byte = drawnByte;
    if (m_takesNotes && lane.type) {
        const Scalar held = decode(bytes, lane.width, bigEndian);
        const Message note =
            generation > 0 ? Message::tr("[%1] after a call = %2 %3") : Message::tr("[%1] = %2 %3");
        m_notes.push_back(
            note.arg(describePlace(id, owner, offset), printed(*lane.type),
                     describe(held, *lane.type, std::bind_front(&ExternalState::object, this))));
        m_notesUndef |= hasUndef(held);
    }
    return bytes;
}

Scalar ExternalState::drawLane(std::uint64_t key, const Lane& lane, AttributeSet attributes,
                               unsigned poisonOdds, const InputScalar* model) {
    if (!m_generator)
        unsupported(Message::tr("a value from outside the program"));
    InputScalar scalar{.key = key,
                       .bits = APInt(lane.width, 0),
                       .format = formatOf(lane.type),
                       .isPointer = lane.type && lane.type->isPointerTy()};
    const auto given = find_if(m_input.scalars, [&](const InputScalar& other) { return other.key == key; });
    if (given != m_input.scalars.end() && given->isPointer == scalar.isPointer) {
        scalar.bits =
            scalar.isPointer ? given->bits.zextOrTrunc(64) : given->adapted(lane.width, scalar.format);
        scalar.poison = given->poison && poisonOdds != 0;
        scalar.undef = given->undef && poisonOdds != 0;
    } else {
        SeededRandom random(mix(m_input.seed, key));
        scalar.poison =
            isPoisonous() && poisonOdds != 0 && random.oneIn(scalar.isPointer ? 4 * poisonOdds : poisonOdds);
        scalar.bits = model              ? model->bits
                      : scalar.isPointer ? random.bits(64)
                                         : drawNumber(scalar, attributes, random);
        scalar.undef = m_input.allowsUndef && poisonOdds != 0 &&
                       random.oneIn(scalar.isPointer ? 2 * poisonOdds : poisonOdds);
    }
    constexpr std::size_t maxScalars = 96;
    if (m_drawn.size() < maxScalars)
        m_drawn.push_back(scalar);
    if (scalar.poison)
        return Scalar::poison(lane.width);
    if (scalar.undef)
        return Scalar::unknown(lane.width, State::Undef);
    return scalar.isPointer ? pointerFor(scalar, lane, attributes) : Scalar::of(scalar.bits);
}

APInt ExternalState::drawNumber(const InputScalar& kind, AttributeSet attributes,
                                SeededRandom& random) const {
    const bool prefersSmall = isGentle() || (m_input.seed % 8 == 2 && random.oneIn(2));
    APInt bits =
        prefersSmall ? NumberGenerator::small(kind, random) : m_generator->any(kind, m_drawn, random);
    if (!attributes.hasAttributes() || random.oneIn(16))
        return bits;
    if (const Attribute attribute = attributes.getAttribute(Attribute::Range); attribute.isValid()) {
        const ConstantRange& range = attribute.getRange();
        if (!range.contains(bits) && !range.isEmptySet())
            return range.getLower() + bits.urem(range.getUpper() - range.getLower());
    }
    for (int attempt = 0; attempt < 8 && kind.format; ++attempt)
        if (APFloat(*kind.format, bits).classify() & attributes.getNoFPClass())
            bits = m_generator->any(kind, m_drawn, random);
    return bits;
}

Scalar ExternalState::pointerFor(const InputScalar& scalar, const Lane& lane, AttributeSet attributes) {
    SeededRandom random(scalar.bits.getZExtValue());
    const unsigned kind = random.below(isGentle() ? 48 : 20);
    const bool isValid = attributes.getDereferenceableBytes() > 0;
    const bool isShared = !attributes.hasAttribute(Attribute::NoAlias);
    if (kind < 5 && isShared && !m_pointers.empty()) {
        constexpr int distances[] = {0, 0, 0, 0, 1, 2, 4, 4, 8, 8, 12, 16, 32, -1, -4, -4, -8, -16};
        if (auto [type, pointer] = random.pick(m_pointers); type == lane.type) {
            pointer.bits += random.pick(distances);
            m_aliased.insert(pointer.origin.object);
            return pointer;
        }
    }
    if (kind == 5 && isShared && !m_globals.empty()) {
        const unsigned index = random.below(m_globals.size());
        if (const Object& global = m_globals[index];
            global.observable && !global.movable && global.global->getType() == lane.type) {
            m_aliased.insert(firstGlobal + index);
            return Scalar::of(lane.width, global.address, {firstGlobal + index});
        }
    }
    if (!isGentle() && !isValid && kind >= 6 && kind < 8 && !attributes.hasAttribute(Attribute::NonNull))
        return Scalar::of(lane.width, 0);
    if (!isGentle() && !isValid && kind >= 8 && kind < 10)
        return Scalar::of(m_generator->any({.bits = APInt(lane.width, 0)}, {}, random));
    Scalar pointer = newObject(scalar, lane.width, attributes, random);
    // Equal addresses do not make pointers interchangeable.
    if (!isGentle() && !isValid && kind == 10 && !m_pointers.empty() && m_pointers.back().first == lane.type)
        pointer.bits = m_pointers.back().second.bits;
    m_pointers.emplace_back(lane.type, pointer);
    return pointer;
}

Scalar ExternalState::newObject(const InputScalar& scalar, unsigned width, AttributeSet attributes,
                                SeededRandom& random) {
    const Align alignment = attributes.getAlignment().valueOrOne();
    const std::uint64_t promised =
        std::max(attributes.getDereferenceableBytes(), attributes.getDereferenceableOrNullBytes());
    const bool writable = attributes.hasAttribute(Attribute::Writable) ||
                          attributes.hasAttribute(Attribute::StructRet) ||
                          attributes.hasAttribute(Attribute::NoAlias);
    Object object{.kind = Object::Kind::Input,
                  .readOnly = !isGentle() && !writable && random.oneIn(16),
                  .observable = true,
                  .arbitrary = true,
                  .key = scalar.key};
    // Most are roomy, so that accesses are defined. A tight one shows a target that reaches too far.
    const bool isCramped = width < 16;
    if (isCramped) {
        object.size = std::max<std::uint64_t>(promised, 4);
    } else if (!isGentle() && random.oneIn(5)) {
        object.size = promised > 0 ? promised : std::uint64_t{1 + random.below(4)} << random.below(4);
    } else {
        object.anchor = width < 32 ? 64 : 4096;
        object.size = object.anchor * 16 + promised;
    }
    const Align generous = std::max(alignment, Align(isCramped ? 4 : width < 32 ? 64 : 4096));
    const std::uint64_t skew = random.oneIn(isGentle() ? 8 : 3) ? alignment.value() << random.below(5) : 0;
    object.anchor = alignTo(object.anchor, alignment);
    object.address = m_addresses.reserve(object.size + skew, generous, width) + skew;
    m_objects.push_back(object);
    return Scalar::of(width, object.address + object.anchor,
                      {firstInput + static_cast<ObjectId>(m_objects.size() - 1)});
}

} // namespace culprit::interpreter
