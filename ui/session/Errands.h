#pragma once

#include <QThreadPool>

namespace culprit {

/// Short jobs, such as reading a store, done in order on another thread. Declare it last in its owner, so
/// that it waits for them before anything else is destroyed.
class Errands : public QObject {
public:
    /// Returns what to do with its result, which happens on the window's thread, as `fail` does.
    using Work = std::function<std::function<void()>()>;

    Errands();

    void run(const Work& work, const std::function<void(const QString& message)>& fail);

private:
    QThreadPool m_thread;
};

} // namespace culprit
