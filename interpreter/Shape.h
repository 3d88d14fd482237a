#pragma once

#include "interpreter/Value.h"

#include <unordered_map>

namespace culprit::interpreter {

struct Lane {
    Type* type;
    unsigned width;
    /// In memory, in bytes from the start of the value.
    std::uint64_t offset;

    [[nodiscard]] unsigned size() const { return (width + 7) / 8; }
};

/// The scalars that make up a type.
struct Shape {
    Type* type = nullptr;
    SmallVector<Lane, 1> lanes;
    std::uint64_t storeSize = 0;
    /// Some vector elements share bytes in memory, so the offsets do not apply.
    bool packed = false;

    /// `make` is given each lane's index.
    template <typename Make>
    [[nodiscard]] Value generate(Make make) const {
        Value value;
        for (std::size_t index = 0; index < lanes.size(); ++index)
            value.push_back(make(index));
        return value;
    }
    [[nodiscard]] Value poison() const;
    [[nodiscard]] Value undef() const;
    [[nodiscard]] Value zero() const;
};

/// The shapes and sizes of one module's types, at one `vscale`.
class Shapes {
public:
    Shapes(const DataLayout& layout, unsigned vscale) : m_layout(layout), m_vscale(vscale) {}

    const Shape& of(Type* type);
    [[nodiscard]] std::uint64_t fixed(TypeSize size) const {
        return size.getKnownMinValue() * (size.isScalable() ? m_vscale : 1);
    }
    [[nodiscard]] std::uint64_t allocSize(Type* type) const { return fixed(m_layout.getTypeAllocSize(type)); }
    [[nodiscard]] std::uint64_t fieldOffset(StructType* type, unsigned field) const {
        return fixed(m_layout.getStructLayout(type)->getElementOffset(field));
    }
    /// Where the member that `extractvalue` would select starts among the lanes.
    std::size_t firstLane(Type* aggregate, ArrayRef<unsigned> indices);

    [[nodiscard]] const DataLayout& layout() const { return m_layout; }
    [[nodiscard]] unsigned vscale() const { return m_vscale; }

private:
    void append(Shape& shape, Type* type, std::uint64_t offset);

    const DataLayout& m_layout;
    unsigned m_vscale;
    std::unordered_map<Type*, Shape> m_shapes;
};

/// The same bits cut into `count` lanes of `width`, as `bitcast` does.
Value regroup(const Value& value, std::size_t count, unsigned width, bool bigEndian);

} // namespace culprit::interpreter
