#include "app/cli/Interruption.h"

#include <csignal>
#include <semaphore.h>
#include <thread>

namespace culprit::cli {
namespace {

// A signal handler may do little more than post a semaphore, and can reach only a global one.
sem_t interrupted;

} // namespace

std::stop_token stopOnInterrupt() {
    sem_init(&interrupted, 0, 0);
    struct sigaction action{};
    action.sa_handler = [](int) { sem_post(&interrupted); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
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
