#include "instrument/runner/Confinement.h"

#include "instrument/runner/Recorder.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

namespace culprit::runner {
namespace {

constinit std::array<sock_filter, 256> filterCode{};
constinit sock_fprog filter{0, filterCode.data()};

void setLimit(int resource, rlim_t value) {
    const rlimit limit{value, value};
    setrlimit(resource, &limit);
}

} // namespace

void limitResources() {
    constexpr rlim_t mebibyte = 1 << 20;
    constexpr rlim_t maxOutput = 1024 * mebibyte;
    const protocol::Controls& controls = shared.order.controls;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setLimit(RLIMIT_FSIZE, maxOutput);
    if (controls.memoryMebibytes != 0)
        setLimit(RLIMIT_AS, controls.memoryMebibytes * mebibyte);
    const itimerval cpuTime{{}, {controls.cpuMilliseconds / 1000, controls.cpuMilliseconds % 1000 * 1000L}};
    setitimer(ITIMER_PROF, &cpuTime, nullptr);
}

void prepareIsolation() {
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    for (const char* call :
         {"read",         "pread64",    "write",  "writev",     "lseek",        "close",
          "fstat",        "newfstatat", "brk",    "mmap",       "munmap",       "mremap",
          "mprotect",     "madvise",    "futex",  "exit_group", "rt_sigaction", "rt_sigprocmask",
          "rt_sigreturn", "getpid",     "gettid", "tgkill",     "clone",        "set_robust_list",
          "wait4",        "alarm"})
        seccomp_rule_add(rules, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(call), 0);
    const int file = memfd_create("filter", 0);
    seccomp_export_bpf(rules, file);
    const ssize_t bytes = pread(file, filterCode.data(), sizeof filterCode, 0);
    filter.len = static_cast<unsigned short>(bytes / static_cast<ssize_t>(sizeof(sock_filter)));
    close(file);
    seccomp_release(rules);
}

void isolate() {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        std::perror("cannot isolate the run");
        _exit(1);
    }
}

} // namespace culprit::runner
