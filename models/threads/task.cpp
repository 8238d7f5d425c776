#include "models/threads/task.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace benchloupe {
namespace {

/// Tasks have their own pool. Qt's painting waits for threads of the global pool, which tasks could occupy.
QThreadPool& taskPool() {
    static QThreadPool* const pool = [] {
        // Leaked on purpose: the destructor would wait for ever if a task is blocked reading a pipe.
        auto* made = new QThreadPool;
        // More threads than cores, so that a long export or a superseded load holds up no other task.
        made->setMaxThreadCount(QThread::idealThreadCount() + 8);
        // Tasks must end before the application object does or, in a command without one, the process.
        const auto joinThreads = [] { taskPool().waitForDone(5'000); };
        qAddPostRoutine(joinThreads);
        std::atexit(joinThreads);
        return made;
    }();
    return *pool;
}

/// ThreadSanitizer cannot see the locks inside Qt. This counter and State::isOver are atomics that it can
/// see. They show it that a task starts after its creation, and ends before a wait for it returns.
std::atomic<unsigned> tasksStarted = 0;

} // namespace

struct Task::State {
    void runUnlessBegun() {
        if (isBegun.exchange(true)) {
            return;
        }
        try {
            if (const Work own = std::exchange(work, {}); !promise.isCanceled()) {
                own(promise);
            }
        } catch (...) {
            error = std::current_exception();
        }
        isOver = true;
        ended.release();
        promise.finish();
    }

    Work work;
    QPromise<void> promise;
    std::exception_ptr error;
    std::atomic<bool> isBegun = false;
    std::atomic<bool> isOver = false;
    QSemaphore ended; ///< QFuture cannot wait for a limited time.
};

Task::Task(Work work) : m_state(std::make_shared<State>()) {
    m_state->work = std::move(work);
    m_state->promise.start();
    std::function<void()> run = [state = m_state] {
        tasksStarted.load();
        state->runUnlessBegun();
    };
    ++tasksStarted;
    taskPool().start(std::move(run));
}

Task::~Task() {
    if (m_state) {
        future().cancel();
        m_state->runUnlessBegun();
        waitFor(-1);
    }
}

QFuture<void> Task::future() const {
    return m_state->promise.future();
}

bool Task::waitFor(int milliseconds) const {
    if (!m_state->isOver) {
        m_state->ended.tryAcquire(1, milliseconds);
    }
    return m_state->isOver;
}

void Task::finish() {
    m_state->runUnlessBegun();
    waitFor(-1);
    if (m_state->error) {
        std::rethrow_exception(std::exchange(m_state->error, {}));
    }
}

} // namespace benchloupe
