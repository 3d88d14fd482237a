#pragma once

#include "interpreter/AliasClaims.h"
#include "interpreter/Evaluator.h"
#include "interpreter/ExternalState.h"
#include "interpreter/PreparedModule.h"
#include "interpreter/StoredTypes.h"

#include <llvm/ADT/DenseSet.h>

namespace culprit::interpreter {

/// What one run has done to one object.
struct Contents {
    ByteRange written;
    bool alive = true;
    /// An attribute has said that nobody looks at it any more.
    bool abandoned = false;
    /// How often an unknown function has replaced all of it.
    unsigned generation = 0;
    /// The latest access, which is where an unknown function's write is most likely to be noticed.
    std::uint64_t lastOffset = 0;
    std::uint64_t lastSize = 0;
};

/// The memory of one run. An access that is not allowed ends the run as undefined.
class Memory {
public:
    Memory(PreparedModule& prepared, ExternalState& external, Choices& choices, Fuel& fuel);
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;

    /// Makes this an ObjectLookup.
    const Object& operator()(ObjectId id) const;
    Evaluator& evaluator() { return m_evaluator; }
    [[nodiscard]] const DataLayout& layout() const { return m_prepared.shapes().layout(); }
    Permissions& permissions() { return m_permissions; }

    /// Whose metadata describes the coming accesses.
    void setAccessor(const Instruction* instruction) { m_accessor = instruction; }
    void checkAliasClaims() { m_checksClaims = m_choices.role() != Role::WholeProgram; }

    Scalar allocate(Object::Kind kind, std::uint64_t size, Align alignment, unsigned pointerWidth);
    [[nodiscard]] ObjectId nextLocal() const { return firstLocal + static_cast<ObjectId>(m_locals.size()); }
    /// Either way, it forgets what was written.
    void setAlive(ObjectId id, bool alive);
    [[nodiscard]] const Contents& stateOf(ObjectId id) const;
    [[nodiscard]] bool isAlive(ObjectId id) const { return stateOf(id).alive; }
    /// LLVM takes such a promise to hold for good, so it may load from the object after it is freed.
    void noteDereferenceable(ObjectId id) { m_dereferenceable.insert(id); }
    [[nodiscard]] bool isDereferenceable(ObjectId id) const { return m_dereferenceable.contains(id); }
    /// Gives a shared object new contents, which are drawn when they are needed.
    void replace(ObjectId id);
    /// Makes a local object constant.
    void seal(ObjectId id) { m_locals[id - firstLocal].object.readOnly = true; }
    /// Makes poison of what has been written to the pointer's object: in a target, from the pointer onwards.
    void abandon(const Scalar& pointer);
    /// Makes a byte undef, without accessing it.
    void blur(Place place) {
        contents(place.object).written.cover(place.offset, 1, m_fuel)[0] = Byte::undef();
    }

    /// Where the pointer points, if `size` bytes of one object lie there.
    [[nodiscard]] std::optional<Place> find(const Scalar& pointer, std::uint64_t size) const;

    Value load(const Scalar& pointer, const Shape& shape, Align alignment);
    void store(const Scalar& pointer, const Value& value, const Shape& shape, Align alignment);
    Bytes read(const Scalar& pointer, std::uint64_t size);
    void write(const Scalar& pointer, ArrayRef<Byte> bytes, Align alignment = {});
    void fill(const Scalar& pointer, std::uint64_t size, const Byte& byte);
    void copy(const Scalar& to, const Scalar& from, std::uint64_t size, bool mayOverlap);

    /// Looks without accessing.
    Bytes peek(Place place, std::uint64_t size);
    Byte initialByte(Place place);
    /// Every global and input, in order.
    [[nodiscard]] std::vector<ObjectId> sharedIds() const;
    /// The globals and inputs that have been accessed.
    [[nodiscard]] const std::map<ObjectId, Contents>& shared() const { return m_shared; }

private:
    struct Local {
        Object object;
        Contents contents;
    };

    Contents& contents(ObjectId id) {
        return id >= firstLocal ? m_locals[id - firstLocal].contents : m_shared[id];
    }
    [[nodiscard]] ObjectId objectAt(std::uint64_t address, std::uint64_t size) const;
    Place access(const Scalar& pointer, std::uint64_t size, Align alignment, bool writes);
    void fetch(Place place, const Lane& lane, MutableArrayRef<Byte> bytes);
    void fetchInitial(Place place, const Lane& lane, MutableArrayRef<Byte> bytes);
    Scalar loadLane(Place place, const Lane& lane);

    PreparedModule& m_prepared;
    ExternalState& m_external;
    Choices& m_choices;
    Fuel& m_fuel;
    Evaluator m_evaluator;
    Permissions m_permissions;
    AliasClaims m_claims;
    StoredTypes m_types;
    bool m_checksClaims = false;
    const Instruction* m_accessor = nullptr;
    AddressSpace m_addresses{Object::Kind::Stack};
    std::vector<Local> m_locals;
    std::map<ObjectId, Contents> m_shared;
    SmallDenseSet<ObjectId> m_dereferenceable;
};

} // namespace culprit::interpreter
