#pragma once

#include "models/threads/task.h"

#include <QFutureWatcher>

namespace benchloupe {

/// Runs work as a Task, and delivers its outcome on this object's thread. Starting a job cancels the one
/// before it, whose outcome is never delivered.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work calls this with the fraction that is done. It returns false once the job is cancelled.
    using Progress = std::function<bool(double done)>;
    /// The final step, which runs on this object's thread. It is never copied, so it may move from its
    /// captures.
    using Delivery = std::function<void()>;
    /// The work and its delivery may throw FileError. The work may also throw LoadCancelled.
    using Work = std::function<Delivery(const Progress&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override { abandonTask(); }

    void start(Work work);
    /// As start(), but runs the work and its delivery at once, on this thread.
    void runHere(const Work& work);
    /// Runs small work on this thread, as it takes less time than waking another.
    void startIfLarge(bool isLarge, const Work& work) { isLarge ? start(work) : runHere(work); }
    /// Blocks for at most that long, and delivers the job if it is done by then.
    void waitBriefly(int milliseconds);
    void cancel();
    bool isRunning() const { return m_task.has_value(); }

signals:
    void progressed(double done);
    /// The latest job was delivered, failed or was cancelled.
    void ended();
    void failed(const QString& message);

private:
    void abandonTask();
    void deliver(const Delivery& delivery);

    std::optional<Task> m_task;
    std::shared_ptr<Delivery>
        m_delivery; ///< Shared with the task, which fills it in and may outlive the job.
    QFutureWatcher<void> m_watcher;
};

} // namespace benchloupe
