#pragma once

#include "interpreter/Permissions.h"

namespace culprit::interpreter {

/// The `!tbaa` type last stored in each byte. A store changes it, and a read must agree with it.
class StoredTypes {
public:
    /// Ends a source's run if the access is undefined. `instruction` is null for an unknown function's.
    /// `isAliased` says that the caller has passed several pointers to the object.
    void check(const Instruction* instruction, const Access& access, bool isAliased);
    /// For a target, which only has to keep track.
    void noteStore(const Instruction* instruction, const Access& access);
    /// Whether a target's load surely disagrees, in a way that alias analysis can be misled by.
    [[nodiscard]] bool misleads(const Instruction* instruction, const Access& access) const;
    void forget(ObjectId object) { m_objects.erase(object); }

private:
    /// The last store, and the first read since.
    struct Cell {
        const Instruction* writer = nullptr;
        const Instruction* reader = nullptr;

        bool operator==(const Cell&) const = default;
    };

    static constexpr std::uint64_t rowSize = 8;
    using Rows = DenseMap<std::uint64_t, std::array<Cell, rowSize>>;

    template <typename Visit>
    void visit(const Instruction* instruction, const Access& access, Visit visitCell);

    std::map<ObjectId, Rows> m_objects;
};

} // namespace culprit::interpreter
