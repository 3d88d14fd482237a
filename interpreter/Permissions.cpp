#include "interpreter/Permissions.h"

#include <llvm/IR/ConstantRangeList.h>

namespace culprit::interpreter {

namespace {

constexpr std::uint8_t usedThroughGrant = 1;
constexpr std::uint8_t usedOtherwise = 2;
constexpr std::uint8_t usedToWrite = 4;
constexpr std::uint8_t clash = usedThroughGrant | usedOtherwise | usedToWrite;

bool covers(ModRefInfo allowed, const Access& access) {
    return access.writes ? isModSet(allowed) : isRefSet(allowed);
}

} // namespace

AttributeSet attributesOfArgument(const CallBase* call, const Function* callee, unsigned index) {
    const AttributeSet declared = callee ? callee->getAttributes().getParamAttrs(index) : AttributeSet();
    const AttributeSet stated = call ? call->getAttributes().getParamAttrs(index) : AttributeSet();
    return !call || stated == declared ? declared : declared.addAttributes(call->getContext(), stated);
}

std::vector<std::int64_t> initializedOffsets(AttributeSet attributes) {
    constexpr std::size_t most = 4096;
    std::vector<std::int64_t> offsets;
    if (const Attribute ranges = attributes.getAttribute(Attribute::Initializes); ranges.isValid())
        for (const ConstantRange& range : ranges.getInitializes())
            for (auto offset = range.getLower().getSExtValue(); offset < range.getUpper().getSExtValue();
                 ++offset) {
                if (offsets.size() == most)
                    unsupported(Message::tr("a promise to initialize thousands of bytes"));
                offsets.push_back(offset);
            }
    return offsets;
}

void Permissions::enter(const Function& function, const CallBase* call, MutableArrayRef<Value> arguments,
                        ObjectId nextLocal, ObjectLookup objects) {
    const auto nextGrant = [&] { return static_cast<std::uint32_t>(m_grants.size() + 1); };
    Scope scope{function.getMemoryEffects(), nextLocal, nextGrant(), 0,
                !function.hasFnAttribute(Attribute::NoFree) && !(call && call->hasFnAttr(Attribute::NoFree))};
    if (call)
        scope.effects &= call->getAttributes().getMemoryEffects();
    const bool limitsEffects = scope.effects != MemoryEffects::unknown();
    for (const Argument& parameter : function.args()) {
        // A copy made for `byval` is the function's own.
        if (!parameter.getType()->isPtrOrPtrVectorTy() || parameter.hasByValAttr())
            continue;
        const AttributeSet declared = function.getAttributes().getParamAttrs(parameter.getArgNo());
        const AttributeSet stated =
            call ? call->getAttributes().getParamAttrs(parameter.getArgNo()) : declared;
        const auto has = [&](Attribute::AttrKind kind) {
            return declared.hasAttribute(kind) || stated.hasAttribute(kind);
        };
        const versions::Escapes escapes[] = {versions::escapesOf(declared), versions::escapesOf(stated)};
        Grant terms{.firstOwnLocal = nextLocal,
                    .mayCapture = escapes[0].otherwise && escapes[1].otherwise,
                    .mayReturn = escapes[0].byReturn && escapes[1].byReturn,
                    .mayFree = !has(Attribute::NoFree),
                    .exclusive = has(Attribute::NoAlias),
                    .active = true};
        if (has(Attribute::ReadOnly) || has(Attribute::ReadNone))
            terms.allowed &= ModRefInfo::Ref;
        if (has(Attribute::WriteOnly) || has(Attribute::ReadNone))
            terms.allowed &= ModRefInfo::Mod;
        if (!limitsEffects && terms.mayCapture && terms.mayReturn && terms.mayFree && !terms.exclusive &&
            !has(Attribute::Initializes) && terms.allowed == ModRefInfo::ModRef)
            continue;
        for (Scalar& pointer : arguments[parameter.getArgNo()]) {
            terms.object = pointer.origin.object;
            terms.parent = pointer.origin.grant;
            while (terms.parent != 0 && !grant(terms.parent).active)
                terms.parent = grant(terms.parent).parent;
            pointer.origin.grant = nextGrant();
            m_grants.push_back(terms);
            if (!has(Attribute::Initializes) || terms.object == noObject || !pointer.isExact())
                continue;
            const Object& object = objects(terms.object);
            for (const std::int64_t offset :
                 initializedOffsets(attributesOfArgument(call, &function, parameter.getArgNo())))
                if (const std::uint64_t address = pointer.bits.getZExtValue() + offset;
                    object.contains(address, 1))
                    m_grants.back().uninitialized.insert(address - object.address);
        }
    }
    scope.endGrant = nextGrant();
    if (limitsEffects || scope.endGrant > scope.firstGrant)
        m_restricting.push_back(m_scopes.size());
    m_scopes.push_back(scope);
}

std::vector<Place> Permissions::leave(const Value& result) {
    std::vector<Place> neglected;
    const Scope scope = m_scopes.pop_back_val();
    if (!m_restricting.empty() && m_restricting.back() == m_scopes.size())
        m_restricting.pop_back();
    for (std::uint32_t id = scope.firstGrant; id < scope.endGrant; ++id) {
        if (!grant(id).mayReturn &&
            any_of(result, [&](const Scalar& scalar) { return descends(scalar.origin, id, id + 1); }))
            undefined(Message::tr("a nocapture argument is returned"));
        for (const std::uint64_t offset : grant(id).uninitialized)
            neglected.push_back({grant(id).object, offset});
        m_grants[id - 1] = {.parent = grant(id).parent};
    }
    return neglected;
}

bool Permissions::descends(Origin origin, std::uint32_t firstGrant, std::uint32_t endGrant) const {
    std::uint32_t id = origin.grant;
    while (id >= endGrant)
        id = grant(id).parent;
    return id >= firstGrant;
}

std::optional<Message> Permissions::violation(const Access& access, const Object& object) const {
    for (std::uint32_t id = access.origin.grant; id != 0; id = grant(id).parent) {
        if (const auto next = grant(id).uninitialized.lower_bound(access.offset);
            !access.writes && next != grant(id).uninitialized.end() && *next < access.offset + access.size)
            return Message::tr("a read of memory that the function promises to initialize first");
        if (!covers(grant(id).allowed, access))
            return access.writes ? Message::tr("a write through an argument that is readonly or readnone")
                                 : Message::tr("a read through an argument that is writeonly or readnone");
    }
    if (object.readOnly || access.origin.object == noObject)
        return std::nullopt;
    for (const std::size_t index : m_restricting) {
        const Scope& scope = m_scopes[index];
        const bool throughArgument = descends(access.origin, scope.firstGrant, scope.endGrant);
        if (access.object < scope.firstOwnLocal &&
            !covers(scope.effects.getModRef(throughArgument ? IRMemLocation::ArgMem : IRMemLocation::Other),
                    access))
            return Message::tr("an access that the function's memory attribute excludes");
    }
    return std::nullopt;
}

void Permissions::check(const Access& access, const Object& object) const {
    if (const auto reason = m_restricting.empty() ? std::nullopt : violation(access, object))
        undefined(*reason);
}

SmallVector<Permissions::Use, 2> Permissions::exclusiveUses(const Access& access) const {
    SmallVector<Use, 2> uses;
    for (const std::size_t index : m_restricting)
        for (std::uint32_t id = m_scopes[index].firstGrant; id < m_scopes[index].endGrant; ++id)
            if (grant(id).exclusive && grant(id).object == access.object && access.origin.object != noObject)
                uses.push_back({id, (descends(access.origin, id, id + 1) ? usedThroughGrant : usedOtherwise) |
                                        (access.writes ? usedToWrite : 0)});
    return uses;
}

void Permissions::claim(const Access& access) {
    for (std::uint32_t id = access.origin.grant; id != 0 && access.writes; id = grant(id).parent) {
        std::set<std::uint64_t>& offsets = m_grants[id - 1].uninitialized;
        offsets.erase(offsets.lower_bound(access.offset), offsets.lower_bound(access.offset + access.size));
    }
    for (const auto [id, ways] : exclusiveUses(access))
        for (std::uint64_t offset = access.offset; offset < access.offset + access.size; ++offset) {
            std::uint8_t& uses = m_grants[id - 1].uses[offset];
            uses |= ways;
            if (uses == clash)
                undefined(Message::tr("memory of a noalias argument is also accessed another way"));
        }
}

bool Permissions::wouldClash(const Access& access) const {
    for (const auto [id, ways] : exclusiveUses(access))
        for (std::uint64_t offset = access.offset; offset < access.offset + access.size; ++offset)
            if (const auto earlier = grant(id).uses.find(offset);
                earlier != grant(id).uses.end() && (earlier->second | ways) == clash)
                return true;
    return false;
}

bool Permissions::allows(const Access& access, const Object& object) const {
    for (const std::size_t index : m_restricting)
        for (std::uint32_t id = m_scopes[index].firstGrant; id < m_scopes[index].endGrant; ++id)
            if (grant(id).exclusive && grant(id).object == access.object &&
                !descends(access.origin, id, id + 1))
                return false;
    return !violation(access, object);
}

bool Permissions::mayCapture(Origin origin, ObjectId holder) const {
    for (std::uint32_t id = origin.grant; id != 0; id = grant(id).parent)
        if (!grant(id).mayCapture && holder < grant(id).firstOwnLocal)
            return false;
    return true;
}

bool Permissions::mayFree(Origin origin) const {
    for (std::uint32_t id = origin.grant; id != 0; id = grant(id).parent)
        if (!grant(id).mayFree)
            return false;
    return all_of(m_scopes,
                  [&](const Scope& scope) { return scope.mayFree || origin.object >= scope.firstOwnLocal; });
}

MemoryEffects Permissions::effects() const {
    MemoryEffects allowed = MemoryEffects::unknown();
    for (const std::size_t index : m_restricting)
        allowed &= m_scopes[index].effects;
    return allowed;
}

} // namespace culprit::interpreter
