#pragma once

#include "interpreter/Object.h"

#include <set>

namespace culprit::interpreter {

struct Access {
    /// Where the pointer came from, and the object that it reaches.
    Origin origin;
    ObjectId object = noObject;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    bool writes = false;
};

struct Place {
    ObjectId object = noObject;
    std::uint64_t offset = 0;
};

/// What a call, which may be null, and its callee say about one argument. The callee may be null too.
AttributeSet attributesOfArgument(const CallBase* call, const Function* callee, unsigned index);

inline bool mayReturnNull(const CallBase& call) {
    return !call.hasRetAttr(Attribute::NonNull) && call.getRetDereferenceableBytes() == 0;
}

/// The offsets from the pointer that `initializes` names, up to some thousands.
std::vector<std::int64_t> initializedOffsets(AttributeSet attributes);

/// Holds running functions to their `memory` and `nofree` attributes, and to those of their pointer
/// parameters.
class Permissions {
public:
    /// Marks the pointer arguments. `call` is null for the outermost function.
    void enter(const Function& function, const CallBase* call, MutableArrayRef<Value> arguments,
               ObjectId nextLocal, ObjectLookup objects);
    /// Returns the bytes that the function promised to initialize, and did not.
    std::vector<Place> leave(const Value& result);

    /// Which attribute other than `noalias` forbids the access, if any.
    [[nodiscard]] std::optional<Message> violation(const Access& access, const Object& object) const;
    /// Ends the run if there is one.
    void check(const Access& access, const Object& object) const;
    /// Whether `noalias` forbids the access, after those claimed so far.
    [[nodiscard]] bool wouldClash(const Access& access) const;
    /// Remembers the access, and ends the run if it clashes.
    void claim(const Access& access);
    /// Whether the access would be allowed whatever else happens.
    [[nodiscard]] bool allows(const Access& access, const Object& object) const;
    /// Whether a copy of the pointer may outlive its function in `holder`, or in another function's hands.
    [[nodiscard]] bool mayCapture(Origin origin, ObjectId holder = noObject) const;
    [[nodiscard]] bool mayFree(Origin origin = {}) const;
    /// What all running functions allow.
    [[nodiscard]] MemoryEffects effects() const;

private:
    /// The terms on which a function got one pointer argument.
    struct Grant {
        std::uint32_t parent = 0;
        ObjectId object = noObject;
        ObjectId firstOwnLocal = 0;
        ModRefInfo allowed = ModRefInfo::ModRef;
        bool mayCapture = true;
        bool mayReturn = true;
        bool mayFree = true;
        bool exclusive = false;
        bool active = false;
        /// If exclusive, how each byte has been accessed.
        std::unordered_map<std::uint64_t, std::uint8_t> uses;
        /// The offsets that must still be written, before they are read.
        std::set<std::uint64_t> uninitialized;
    };
    struct Scope {
        MemoryEffects effects;
        ObjectId firstOwnLocal;
        std::uint32_t firstGrant;
        std::uint32_t endGrant;
        bool mayFree;
    };
    /// How an access uses the memory of an exclusive grant.
    struct Use {
        std::uint32_t grant;
        int ways;
    };

    [[nodiscard]] SmallVector<Use, 2> exclusiveUses(const Access& access) const;
    [[nodiscard]] bool descends(Origin origin, std::uint32_t firstGrant, std::uint32_t endGrant) const;
    [[nodiscard]] const Grant& grant(std::uint32_t id) const { return m_grants[id - 1]; }

    /// One for each running function.
    SmallVector<Scope, 4> m_scopes;
    /// The indices of those that restrict anything.
    SmallVector<std::size_t, 4> m_restricting;
    std::vector<Grant> m_grants;
};

} // namespace culprit::interpreter
