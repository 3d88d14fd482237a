// How the ExternalCalls answers calls without side effects, which the optimizer may merge, move or drop.
#include "interpreter/ExternalCalls.h"

namespace culprit::interpreter {

namespace {

/// By the call's own attributes, which the running functions do not change.
ModRefInfo useOfArgument(const CallBase& call, unsigned index) {
    if (index >= call.arg_size() || !call.getArgOperand(index)->getType()->isPointerTy() ||
        call.doesNotAccessMemory(index) || call.hasFnAttr(Attribute::Speculatable))
        return ModRefInfo::NoModRef;
    ModRefInfo use = call.getMemoryEffects().getModRef(IRMemLocation::ArgMem);
    if (call.onlyReadsMemory(index) || call.isByValArgument(index))
        use &= ModRefInfo::Ref;
    if (call.onlyWritesMemory(index))
        use &= ModRefInfo::Mod;
    return use;
}

} // namespace

void ExternalCalls::stallIfChosen(const CallBase& call, const Event& event, Promises promises) {
    constexpr std::uint64_t odds = 8;
    if (call.hasFnAttr(Attribute::Speculatable) ||
        mix(m_external.seed(), event.callee.id()) % odds != odds - 1)
        return;
    if (call.hasFnAttr(Attribute::WillReturn)) {
        // It leaves by an exception instead. A target need only do so where the source has.
        if (!event.allowed.has(AllowedEffects::Unwinds) ||
            (m_choices.isTarget() && (missingEvent() || m_toRepeat.pureCalls->thrower != event.callee)))
            return;
        m_pureCalls.thrower = event.callee;
        throw Halt{Ending::Exited, {}};
    }
    if (promises.progresses || call.hasFnAttr(Attribute::MustProgress))
        throw Halt{m_choices.isTarget() ? Ending::Unclear : Ending::Undefined,
                   Message::tr("%1 makes no progress").arg(event.callee.name())};
    throw Halt{Ending::Exited, {}};
}

Value ExternalCalls::compute(const CallBase& call, const Event& event, const Shape& result) {
    if (!m_choices.isTarget() && call.getAAMetadata() && !call.doesNotAccessMemory())
        m_choices.guess(Message::tr("alias metadata on a call without side effects"));
    std::uint64_t key = event.callee.id();
    bool isDefined = true;
    const auto absorb = [&](Scalar scalar) {
        m_choices.settle(scalar);
        isDefined &= scalar.isExact();
        for (const std::uint64_t word : ArrayRef(scalar.bits.getRawData(), scalar.bits.getNumWords()))
            key = mix(key, word);
    };
    // Addresses are left out, as the target may pass an ordinary function a copy of the same bytes.
    for (const auto& [index, argument] : enumerate(event.arguments)) {
        for (const auto& [scalar, lane] : zip(argument.value, argument.shape->lanes)) {
            if (!lane.type->isPointerTy() || call.getIntrinsicID())
                absorb(scalar);
            isDefined &= m_choices.isTarget() || scalar.isExact();
        }
        if (!m_external.hasBusyCallees() || !isRefSet(useOfArgument(call, static_cast<unsigned>(index))) ||
            !m_memory.find(argument.value[0], 1))
            continue;
        // The seed decides which byte the result depends on.
        const std::uint64_t offset = m_external.seed() % 2 == 0 ? 0
                                                                : mix(m_external.seed(), index) %
                                                                      (m_external.seed() % 4 == 1 ? 4 : 16);
        const Bytes bytes = pointee(m_memory, argument.value[0], offset + 1);
        const bool isNumber = bytes.size() > offset && bytes.back().origin.object == noObject;
        absorb(isNumber ? bytes.back().scalar() : Scalar::unknown(8));
    }
    if (m_choices.isTarget()) {
        const auto known = m_toRepeat.pureCalls->allowed.find(event.callee.id());
        if (known != m_toRepeat.pureCalls->allowed.end())
            event.allowed.require(known->second, event.callee);
        else if (m_toRepeat.returns && event.allowed.has(AllowedEffects::Traps))
            undefined(Message::tr("it calls %1, which is not speculatable").arg(event.callee.name()));
        key = recall(event, key);
    } else {
        m_pureCalls.allowed.try_emplace(event.callee.id(), event.allowed)
            .first->second.intersect(event.allowed);
        const auto whole = remember(call, event, key);
        isDefined &= whole.has_value();
        key = whole.value_or(key);
    }
    for (const auto& [index, argument] : enumerate(event.arguments))
        if (m_external.hasBusyCallees() && isModSet(useOfArgument(call, static_cast<unsigned>(index))) &&
            mayTouch(m_memory, argument.value[0], true))
            m_memory.fill(argument.value[0], 1, isDefined ? Byte::of(key % 8) : Byte::poison());
    return isDefined ? invent(call, key, event, result) : result.poison();
}

std::optional<std::uint64_t> ExternalCalls::hashOfChanges(const Snapshot& snapshot) {
    std::uint64_t hash = 0;
    for (const auto& [id, range] : snapshot.written) {
        for (std::uint64_t offset = range.begin(); offset < range.end(); ++offset) {
            const Byte byte = range.at(offset);
            if (!byte.present)
                continue;
            const Byte initial = m_memory.initialByte({id, offset});
            if (byte.state != State::Defined || byte.open != 0 || initial.state != State::Defined)
                return std::nullopt;
            if (byte.bits != initial.bits)
                hash += mix(mix(id, offset), byte.bits);
        }
    }
    return hash;
}

std::optional<std::uint64_t> ExternalCalls::remember(const CallBase& call, const Event& event,
                                                     std::uint64_t key) {
    PureCalls::Call seen{.key = key};
    for (unsigned index = 0; index < call.arg_size(); ++index) {
        if (!call.getArgOperand(index)->getType()->isPointerTy() || call.doesNotCapture(index) ||
            call.isByValArgument(index))
            continue;
        const Scalar& pointer = event.arguments[index].value[0];
        if (!pointer.isExact())
            return std::nullopt;
        if (pointer.origin.object == noObject || !m_memory(pointer.origin.object).movable) {
            seen.addresses.emplace_back(index, pointer.bits);
            seen.key = mix(seen.key, pointer.bits.getZExtValue());
        }
    }
    if (m_external.hasBusyCallees() && event.allowed.has(AllowedEffects::ReadsHidden)) {
        seen.hiddenAge = m_hiddenAge;
        seen.key = mix(seen.key, m_hiddenAge);
    }
    if (m_external.hasBusyCallees() && event.allowed.has(AllowedEffects::ReadsShared)) {
        seen.sharedAge = m_sharedAge;
        const auto changes = hashOfChanges(seen.memory.emplace(reachableMemory()));
        if (!changes)
            return std::nullopt;
        seen.key = mix(mix(seen.key, m_sharedAge), *changes);
    }
    return m_pureCalls.calls[key].emplace_back(std::move(seen)).key;
}

std::uint64_t ExternalCalls::recall(const Event& event, std::uint64_t key) {
    const auto known = m_toRepeat.pureCalls->calls.find(key);
    if (known == m_toRepeat.pureCalls->calls.end())
        return key;
    const auto isAlike = [&](const PureCalls::Call& seen) {
        for (const auto& [index, address] : seen.addresses)
            if (index >= event.arguments.size() || event.arguments[index].value.size() != 1 ||
                !event.arguments[index].value[0].isExact() ||
                !APInt::isSameValue(event.arguments[index].value[0].bits, address))
                return false;
        return seen.sharedAge.value_or(m_sharedAge) == m_sharedAge &&
               seen.hiddenAge.value_or(m_hiddenAge) == m_hiddenAge &&
               (!seen.memory || m_toRepeat.comparer->hasMemory(*seen.memory));
    };
    const std::vector<PureCalls::Call>& calls = known->second;
    std::size_t& next = m_nextCall[key];
    for (std::size_t tried = 0; tried < calls.size(); ++tried)
        if (const PureCalls::Call& seen = calls[next++ % calls.size()]; isAlike(seen))
            return seen.key;
    return ~key;
}

} // namespace culprit::interpreter
