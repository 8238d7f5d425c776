#pragma once

#include <QFuture>
#include <QPromise>

#include <functional>
#include <memory>

namespace benchloupe {

/// A function that runs on the program's pool of threads. Destroying a task cancels it and waits for it, so
/// the function may use whatever outlives the task.
class Task {
public:
    /// Long work should ask the promise now and then whether it is cancelled.
    using Work = std::function<void(QPromise<void>&)>;

    explicit Task(Work work);
    ~Task();
    Q_DISABLE_COPY_MOVE(Task)

    /// The future, for a QFutureWatcher or for cancelling. Work that is cancelled before it starts never
    /// runs.
    QFuture<void> future() const;
    /// Waits for at most that long (-1 for no limit), and returns whether the work has ended.
    bool waitFor(int milliseconds) const;
    /// Waits for the work and rethrows its exception. Work that has not started runs on the calling thread,
    /// so tasks can wait for other tasks without deadlock when the pool is full.
    void finish();
    /// Lets the work outlive this object, which must not be used afterwards. The work must own all its data.
    void detach() { m_state.reset(); }

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace benchloupe
