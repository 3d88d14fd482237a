#pragma once

#include "core/toolchain/Worker.h"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace culprit {

/// Threads that each own a Worker. The calling thread works too, with the worker it lends.
class WorkerPool {
public:
    using Task = std::function<void(std::size_t index, Worker& worker)>;

    /// Without a size, it has one worker for each core.
    explicit WorkerPool(Worker& own, std::optional<int> size = {});

    [[nodiscard]] qsizetype size() const { return std::ssize(m_threads) + 1; }

    /// Runs `task` for each index below `count` and waits for all. Rethrows the first exception.
    void forEach(std::size_t count, const Task& task);

private:
    void serve(const std::stop_token& closing);
    void drain(Worker& worker, std::unique_lock<std::mutex>& lock);

    Worker& m_own;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    const Task* m_task = nullptr;
    std::size_t m_next = 0;
    std::size_t m_count = 0;
    std::size_t m_running = 0;
    std::exception_ptr m_exception;
    std::vector<std::jthread> m_threads;
};

} // namespace culprit
