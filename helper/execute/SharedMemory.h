#pragma once

#include <memory>
#include <sys/mman.h>

namespace culprit::helper {

struct Unmap {
    std::size_t size = 0;
    void operator()(void* memory) const { munmap(memory, size); }
};

/// Releasing it leaves the heap alone, which must stay alike in all children.
template <typename Item>
using Shared = std::unique_ptr<Item, Unmap>;

/// Objects of all zeros that this process shares with those it forks. Null if there is no memory.
template <typename Item>
Shared<Item> mapShared(std::size_t count = 1) {
    const std::size_t size = count * sizeof(Item);
    void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return {memory == MAP_FAILED ? nullptr : static_cast<Item*>(memory), Unmap{size}};
}

} // namespace culprit::helper
