#include "app/cli/Interruption.h"

#include <atomic>
#include <csignal>
#include <semaphore.h>
#include <thread>

namespace culprit::cli {
namespace {

// A signal handler may do little more than post a semaphore, and can reach only a global one.
sem_t interrupted;
/// Nanoseconds on the monotonic clock, or 0 before the first signal.
std::atomic<std::int64_t> firstSignalTime;

/// `timeout` and a closing terminal each send two signals at once, and mean one.
void onSignal(int number) {
    constexpr std::int64_t second = 1'000'000'000;
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const std::int64_t now = clock.tv_sec * second + clock.tv_nsec;
    if (std::int64_t first = 0; firstSignalTime.compare_exchange_strong(first, now)) {
        sem_post(&interrupted);
    } else if (now - first > second) {
        std::ignore = std::signal(number, SIG_DFL);
        std::ignore = std::raise(number);
    }
}

} // namespace

std::stop_token stopOnInterrupt() {
    sem_init(&interrupted, 0, 0);
    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // nohup has it ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);

    const std::stop_source source;
    std::thread([source] {
        while (sem_wait(&interrupted) != 0) {
        }
        source.request_stop();
    }).detach();
    return source.get_token();
}

} // namespace culprit::cli
