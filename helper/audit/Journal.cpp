#include "helper/audit/Journal.h"

#include <algorithm>

namespace culprit::helper::auditing {
namespace {

Journal* current = nullptr;
std::uint64_t hashSoFar = 0;

} // namespace

void Journal::open() {
    current = this;
}

void arriveAt(PlaceId place) {
    current->place = place;
    current->reached[place % current->reached.size()] = true;
}

void accuse() {
    if (!current->hasAccused)
        current->accused = current->place;
    current->hasAccused = true;
}

void noteEvent(std::uint64_t value) {
    constexpr std::uint64_t oddNoise = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t index = current->eventCount++;
    const std::uint64_t block = index / Journal::eventsInBlock;
    hashSoFar = (hashSoFar ^ value) * oddNoise;
    hashSoFar ^= hashSoFar >> 32;
    current->hashes[std::min<std::uint64_t>(block, current->hashes.size() - 1)] = hashSoFar;
    if (block == current->keptBlock)
        current->events[index % Journal::eventsInBlock] = {value, current->place};
}

} // namespace culprit::helper::auditing
