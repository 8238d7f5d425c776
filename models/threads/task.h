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

    /// For a QFutureWatcher, or to cancel the work. Work that has not begun then never does.
    QFuture<void> future() const;
    /// Whether the work is over, after waiting for at most that long.
    bool waitFor(int milliseconds) const;
    /// Waits for the work, and throws what it threw. Work that no thread has begun is done here, so tasks
    /// can wait for other tasks however few threads there are.
    void finish();
    /// Lets the work outlive this object, which is of no more use. The work must own all that it touches.
    void detach() { m_state.reset(); }

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace benchloupe
