// What LLVM's objects with probes call, for a program that records nothing.
#include <cstdint>

extern "C" {
void culpritEnter(const void* /*site*/, const void* /*subject*/) {}
void culpritLeave() {}
void culpritStatement(const void* /*site*/) {}
std::uint32_t culpritBranch(const void* /*site*/, std::uint32_t condition) {
    return condition;
}
}
