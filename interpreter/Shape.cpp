#include "interpreter/Shape.h"

namespace culprit::interpreter {

Value Shape::poison() const {
    return generate([&](std::size_t index) { return Scalar::poison(lanes[index].width); });
}

Value Shape::undef() const {
    return generate([&](std::size_t index) { return Scalar::unknown(lanes[index].width, State::Undef); });
}

Value Shape::zero() const {
    return generate([&](std::size_t index) { return Scalar::of(lanes[index].width, 0); });
}

const Shape& Shapes::of(Type* type) {
    if (const auto known = m_shapes.find(type); known != m_shapes.end())
        return known->second;
    Shape shape{.type = type};
    if (type->isMetadataTy()) {
        // Stands for a hash of the text, which only intrinsics are given.
        shape.lanes.push_back({Type::getInt64Ty(type->getContext()), 64, 0});
    } else if (!type->isVoidTy()) {
        append(shape, type, 0);
        shape.storeSize = fixed(m_layout.getTypeStoreSize(type));
    }
    return m_shapes.emplace(type, std::move(shape)).first->second;
}

void Shapes::append(Shape& shape, Type* type, std::uint64_t offset) {
    constexpr std::size_t maxLanes = 4096;
    constexpr unsigned maxWidth = 4096;
    if (shape.lanes.size() > maxLanes || (type->isArrayTy() && type->getArrayNumElements() > maxLanes))
        unsupported(Message::tr("a value with thousands of elements"));
    if (auto* structure = dyn_cast<StructType>(type); structure && structure->isSized()) {
        for (unsigned field = 0; field < structure->getNumElements(); ++field)
            append(shape, structure->getElementType(field), offset + fieldOffset(structure, field));
    } else if (type->isArrayTy()) {
        Type* element = type->getArrayElementType();
        for (std::uint64_t index = 0; index < type->getArrayNumElements(); ++index)
            append(shape, element, offset + index * allocSize(element));
    } else if (auto* vector = dyn_cast<VectorType>(type)) {
        const std::uint64_t width = m_layout.getTypeSizeInBits(vector->getElementType());
        shape.packed |= width % 8 != 0;
        for (std::uint64_t index = 0; index < fixed(m_layout.getTypeSizeInBits(type)) / width; ++index)
            append(shape, vector->getElementType(), offset + index * width / 8);
    } else if ((type->isIntOrPtrTy() || type->isIEEELikeFPTy() || type->isX86_FP80Ty()) &&
               m_layout.getTypeSizeInBits(type) <= (type->isPointerTy() ? 64 : maxWidth)) {
        shape.lanes.push_back({type, static_cast<unsigned>(m_layout.getTypeSizeInBits(type)), offset});
    } else {
        unsupported(Message::tr("the type %1").arg(printed(*type)));
    }
}

std::size_t Shapes::firstLane(Type* aggregate, ArrayRef<unsigned> indices) {
    std::size_t lane = 0;
    for (const unsigned index : indices) {
        if (aggregate->isArrayTy()) {
            aggregate = aggregate->getArrayElementType();
            lane += index * of(aggregate).lanes.size();
            continue;
        }
        for (unsigned field = 0; field < index; ++field)
            lane += of(aggregate->getStructElementType(field)).lanes.size();
        aggregate = aggregate->getStructElementType(index);
    }
    return lane;
}

Value regroup(const Value& value, std::size_t count, unsigned width, bool bigEndian) {
    if (value.size() == count)
        return value;
    const auto total = static_cast<unsigned>(count * width);
    const auto position = [&](std::size_t index, unsigned laneWidth) {
        return static_cast<unsigned>(bigEndian ? total - (index + 1) * laneWidth : index * laneWidth);
    };
    APInt bits(total, 0), open(total, 0), undef(total, 0), poison(total, 0);
    for (const auto& [index, lane] : enumerate(value)) {
        const unsigned start = position(index, lane.width());
        bits.insertBits(lane.bits, start);
        open.insertBits(lane.open, start);
        if (lane.state == State::Undef)
            undef.insertBits(lane.open, start);
        if (lane.isPoison())
            poison.setBits(start, start + lane.width());
    }
    Value result;
    for (std::size_t index = 0; index < count; ++index) {
        const auto part = [&](const APInt& whole) {
            return whole.extractBits(width, position(index, width));
        };
        const State state = part(undef).isZero() ? State::Defined : State::Undef;
        result.push_back(part(poison).isZero() ? Scalar::partly(part(bits), part(open), state)
                                               : Scalar::poison(width));
    }
    return result;
}

} // namespace culprit::interpreter
