#pragma once

#include <array>
#include <cstdint>

namespace culprit::helper::auditing {

/// Numbers a line of the program's own source, or an instruction if the IR has no lines. 0 is none.
using PlaceId = std::uint64_t;

/// What an audited run writes down. It lies in shared memory, and so outlives a crash. The program may have
/// overwritten any of it.
struct Journal {
    static constexpr std::size_t eventsInBlock = 1 << 16;

    struct Event {
        std::uint64_t value;
        PlaceId place;
    };

    /// The latest one that ran.
    PlaceId place;
    /// Where the audit first found what it looks for.
    PlaceId accused;
    bool hasAccused;
    std::array<bool, 1 << 20> reached;

    /// Events come in blocks. Each has a hash of all events up to its end, and one is kept whole.
    std::uint64_t eventCount;
    std::array<std::uint64_t, 1 << 16> hashes;
    std::uint64_t keptBlock;
    std::array<Event, eventsInBlock> events;

    /// Makes it the one that the hooks of this process write to.
    void open();
};

// Hooks, which the audited program calls.

void arriveAt(PlaceId place);
void accuse();
void noteEvent(std::uint64_t value);

} // namespace culprit::helper::auditing
