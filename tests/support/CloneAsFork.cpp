// Linked into programs under ThreadSanitizer. It takes every clone() for a fork, and aborts when QProcess
// starts a child that shares its parent's memory.
#include <linux/sched.h>

extern "C" int sanitizedClone(int (*start)(void*), void* stack, int flags, void* argument, int* parentId,
                              void* storage, int* childId) asm("__interceptor_clone");

extern "C" int cloneAsFork(int (*start)(void*), void* stack, int flags, void* argument, int* parentId,
                           void* storage, int* childId) asm("clone");

int cloneAsFork(int (*start)(void*), void* stack, int flags, void* argument, int* parentId, void* storage,
                int* childId) {
    return sanitizedClone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parentId, storage,
                          childId);
}
