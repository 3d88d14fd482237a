#include "core/toolchain/WorkerPool.h"

#include <QThread>

namespace culprit {

WorkerPool::WorkerPool(Worker& own, std::optional<int> size) : m_own(own) {
    for (int thread = 1; thread < size.value_or(QThread::idealThreadCount()); ++thread)
        m_threads.emplace_back([this](const std::stop_token& closing) { serve(closing); });
}

void WorkerPool::forEach(std::size_t count, const Task& task) {
    std::unique_lock lock(m_mutex);
    m_task = &task;
    m_next = 0;
    m_count = count;
    m_changed.notify_all();
    drain(m_own, lock);
    m_changed.wait(lock, [&] { return m_running == 0; });
    if (m_exception)
        std::rethrow_exception(std::exchange(m_exception, nullptr));
}

void WorkerPool::serve(const std::stop_token& closing) {
    try {
        Worker worker(m_own.toolchain, m_own.stop);
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, closing, [&] { return m_next < m_count; }))
            drain(worker, lock);
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_exception = std::current_exception();
    }
}

void WorkerPool::drain(Worker& worker, std::unique_lock<std::mutex>& lock) {
    while (m_next < m_count) {
        const std::size_t index = m_next++;
        ++m_running;
        lock.unlock();
        std::exception_ptr exception;
        try {
            (*m_task)(index, worker);
        } catch (...) {
            exception = std::current_exception();
        }
        lock.lock();
        --m_running;
        if (exception && !m_exception) {
            m_exception = exception;
            m_count = 0;
        }
    }
    m_changed.notify_all();
}

} // namespace culprit
