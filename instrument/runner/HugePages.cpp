#include "instrument/runner/HugePages.h"

#include <llvm/Support/MathExtras.h>

#include <cstring>
#include <link.h>
#include <memory>
#include <span>
#include <sys/mman.h>

namespace culprit::runner {
namespace {

constexpr std::size_t hugePage = 2 << 20;

void moveSegment(char* start, std::size_t size, int protection) {
    const auto address = reinterpret_cast<std::uintptr_t>(start);
    const std::size_t head = llvm::alignTo(address, hugePage) - address;
    if (size < head + hugePage)
        return;
    const std::size_t length = llvm::alignDown(size - head, hugePage);
    void* space =
        mmap(nullptr, length + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (space == MAP_FAILED)
        return;
    void* copy = space;
    std::size_t room = length + hugePage;
    std::align(hugePage, length, copy, room);
    if (madvise(copy, length, MADV_HUGEPAGE) == 0) {
        std::memcpy(copy, start + head, length);
        // The bytes are the same, so this may happen under the running code.
        if (mprotect(copy, length, protection) == 0)
            mremap(copy, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, start + head);
    }
    munmap(space, length + hugePage);
}

} // namespace

void moveImageToHugePages() {
    const auto moveFirstObject = [](dl_phdr_info* program, std::size_t, void*) {
        for (const ElfW(Phdr) & segment : std::span(program->dlpi_phdr, program->dlpi_phnum))
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0)
                // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers
                moveSegment(reinterpret_cast<char*>(program->dlpi_addr + segment.p_vaddr), segment.p_filesz,
                            (segment.p_flags & PF_X) != 0 ? PROT_READ | PROT_EXEC : PROT_READ);
        return 1;
    };
    dl_iterate_phdr(moveFirstObject, nullptr);
}

} // namespace culprit::runner
