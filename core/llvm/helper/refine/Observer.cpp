#include "core/llvm/helper/refine/Observer.h"

#include "core/llvm/helper/refine/Describe.h"

namespace culprit::helper::refinement {

namespace {

constexpr std::uint64_t shownBytes = 4;

} // namespace

bool Observer::refines(const Scalar& expected, const Scalar& actual, const llvm::Type* type) const {
    if (expected.isPoison())
        return true;
    if (actual.isPoison() || expected.width() != actual.width())
        return false;
    if (expected.origin.object != noObject && m_source(expected.origin.object).movable)
        return true;
    if (type && type->isPointerTy() && expected.isExact() && expected.origin.object != noObject &&
        actual.origin.object != noObject && expected.origin.object != actual.origin.object)
        return false;
    if (actual.state == State::Undef && expected.state != State::Undef)
        return false;
    if (type && type->isFloatingPointTy() && expected.isOpen() &&
        !(floatClasses(expected, type->getFltSemantics()) & ~llvm::fcNan) &&
        (floatClasses(actual, type->getFltSemantics()) & ~llvm::fcNan))
        return false;
    return ((expected.bits ^ actual.bits) | actual.open).isSubsetOf(expected.open);
}

bool Observer::refines(const Byte& expected, const Byte& actual) const {
    return expected == actual || refines(expected.scalar(), actual.scalar(), nullptr);
}

bool Observer::refines(const TypedValue& expected, const TypedValue& actual) const {
    if (expected.value.size() != actual.value.size())
        return false;
    for (std::size_t index = 0; index < expected.value.size(); ++index)
        if (!refines(expected.value[index], actual.value[index], expected.shape->lanes[index].type))
            return false;
    return true;
}

void Observer::comparePointee(llvm::ArrayRef<Byte> expected, const Scalar& actual,
                              const std::string& context) const {
    const Bytes found = pointee(m_target, actual, expected.size());
    for (std::size_t offset = 0; offset < found.size(); ++offset) {
        if (refines(expected[offset], found[offset]))
            continue;
        const std::size_t start = offset - offset % shownBytes;
        const auto text = [&](llvm::ArrayRef<Byte> bytes) {
            return "bytes " + describe(bytes.drop_front(start).take_front(shownBytes)) + " at offset " +
                   std::to_string(start) + context;
        };
        throw Difference{text(expected), text(found)};
    }
}

void Observer::compareObject(ObjectId id, const Window& expected, const Window& actual,
                             const std::string& context) const {
    const auto at = [&](const Window& window, Memory& memory, std::uint64_t offset) {
        const Byte byte = window.at(offset);
        return byte.present ? byte : memory.initialByte({id, offset});
    };
    const std::uint64_t size = std::min(m_source(id).size, m_target(id).size);
    for (const Window* window : {&expected, &actual}) {
        for (std::uint64_t offset = window->begin(); offset < std::min(window->end(), size); ++offset) {
            if (!window->at(offset).present ||
                refines(at(expected, m_source, offset), at(actual, m_target, offset)))
                continue;
            const std::uint64_t start = offset - offset % shownBytes;
            const auto text = [&](const Window& side, Memory& memory) {
                Bytes bytes;
                for (std::uint64_t shown = start; shown < std::min(start + shownBytes, size); ++shown)
                    bytes.push_back(at(side, memory, shown));
                return "bytes " + describe(bytes) + " in [" + describePlace(id, m_source(id), start) + "]" +
                       context;
            };
            throw Difference{text(expected, m_source), text(actual, m_target)};
        }
    }
}

void Observer::compareMemory(const Snapshot& expected, const std::string& context) const {
    const Window untouched;
    for (const auto& [id, window] : expected.written)
        if (!m_target.shared().contains(id))
            compareObject(id, window, untouched, context);
    for (const auto& [id, contents] : m_target.shared()) {
        if (!m_target(id).observable || std::ranges::binary_search(expected.hidden, id))
            continue;
        if (!contents.alive)
            throw Difference{"keeps " + describePlace(id, m_target(id), m_target(id).anchor) + context,
                             "frees it"};
        const auto written = expected.written.find(id);
        compareObject(id, written == expected.written.end() ? untouched : written->second, contents.written,
                      context);
    }
}

Bytes pointee(Memory& memory, const Scalar& pointer, std::uint64_t limit) {
    const auto place = memory.find(pointer, 1);
    if (!place || !memory.isAlive(place->object))
        return {};
    return memory.peek(*place, std::min(limit, memory(place->object).size - place->offset));
}

Snapshot takeSnapshot(Memory& memory, Fuel& fuel, llvm::function_ref<bool(ObjectId)> isVisible) {
    Snapshot snapshot;
    for (const ObjectId id : memory.sharedIds()) {
        if (!memory(id).observable)
            continue;
        if (!memory.isAlive(id) || !isVisible(id)) {
            snapshot.hidden.push_back(id);
        } else if (const auto touched = memory.shared().find(id); touched != memory.shared().end()) {
            const Window& written = touched->second.written;
            fuel.burn(1 + (written.end() - written.begin()) / 8);
            snapshot.written.emplace(id, written);
        }
    }
    return snapshot;
}

} // namespace culprit::helper::refinement
