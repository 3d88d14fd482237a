#include "helper/execute/Sandbox.h"

#include "helper/CommandError.h"

#include <cerrno>
#include <linux/futex.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <system_error>
#include <unistd.h>

namespace culprit::helper {
namespace {

void requireSetUp(bool succeeded, int error) {
    if (!succeeded)
        throw CommandError(
            Message::tr("cannot set up the sandbox: %1").arg(std::generic_category().message(error)));
}

void limit(int resource, rlim_t most) {
    rlimit current{};
    getrlimit(resource, &current);
    const rlim_t bound = std::min(most, current.rlim_max);
    const rlimit wanted{bound, bound};
    const int status = setrlimit(resource, &wanted);
    requireSetUp(status == 0, errno);
}

class Filter {
public:
    Filter() { requireSetUp(m_rules != nullptr, ENOSYS); }

    void add(std::uint32_t action, std::initializer_list<int> calls) {
        for (const int call : calls)
            check(seccomp_rule_add_array(m_rules.get(), action, call, 0, nullptr));
    }

    void addIf(std::uint32_t action, std::initializer_list<int> calls, unsigned argument, int value) {
        const scmp_arg_cmp condition{argument, SCMP_CMP_EQ, static_cast<scmp_datum_t>(value), 0};
        for (const int call : calls)
            check(seccomp_rule_add_array(m_rules.get(), action, call, 1, &condition));
    }

    void enforce() { check(seccomp_load(m_rules.get())); }

private:
    static void check(int status) { requireSetUp(status == 0, -status); }

    std::unique_ptr<void, decltype(&seccomp_release)> m_rules{seccomp_init(SCMP_ACT_KILL_PROCESS),
                                                              seccomp_release};
};

} // namespace

void enterSandbox(std::uint64_t addressSpaceBytes) {
    close(STDIN_FILENO);
    const int status = close_range(STDERR_FILENO + 1, ~0U, 0);
    requireSetUp(status == 0, errno);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_AS, addressSpaceBytes);
    // Frames are far larger without an optimizing code generator.
    limit(RLIMIT_STACK, rlim_t{64} << 20);

    Filter filter;
    filter.add(SCMP_ACT_ALLOW,
               {SCMP_SYS(brk), SCMP_SYS(mmap), SCMP_SYS(munmap), SCMP_SYS(mremap), SCMP_SYS(mprotect),
                SCMP_SYS(madvise), SCMP_SYS(exit), SCMP_SYS(exit_group), SCMP_SYS(rt_sigaction),
                SCMP_SYS(rt_sigprocmask), SCMP_SYS(rt_sigreturn), SCMP_SYS(sigaltstack), SCMP_SYS(getpid),
                SCMP_SYS(gettid), SCMP_SYS(getrandom), SCMP_SYS(clock_gettime), SCMP_SYS(gettimeofday),
                SCMP_SYS(sysinfo), SCMP_SYS(sched_yield)});
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO})
        filter.addIf(SCMP_ACT_ALLOW, {SCMP_SYS(write), SCMP_SYS(writev)}, 0, descriptor);
    filter.addIf(SCMP_ACT_ALLOW, {SCMP_SYS(tgkill), SCMP_SYS(kill)}, 0, getpid());
    filter.addIf(SCMP_ACT_ALLOW, {SCMP_SYS(futex)}, 1, FUTEX_WAKE_PRIVATE);

    // These return 0 without doing anything: input is empty, and sleeping takes no time.
    filter.addIf(SCMP_ACT_ERRNO(0), {SCMP_SYS(read)}, 0, STDIN_FILENO);
    filter.add(SCMP_ACT_ERRNO(0), {SCMP_SYS(close), SCMP_SYS(nanosleep), SCMP_SYS(clock_nanosleep)});
    // The C library asks these about its streams, and copes without an answer.
    filter.add(SCMP_ACT_ERRNO(EPERM),
               {SCMP_SYS(fstat), SCMP_SYS(newfstatat), SCMP_SYS(ioctl), SCMP_SYS(lseek)});
    filter.enforce();
}

} // namespace culprit::helper
