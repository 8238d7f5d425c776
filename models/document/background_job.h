#pragma once

#include <QObject>

#include <functional>

#include <memory>
#include <thread>

namespace benchloupe {

/// For the last owner of something large, which takes too long to free for a window to wait.
template <typename Value>
void freeOnAnotherThread(Value value) {
    std::thread([gone = std::move(value)] {}).detach();
}

/// Runs work on another thread. Jobs are numbered, and only the answer to the latest one is delivered.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Told the share that is done; returns false once the job is cancelled.
    using Progress = std::function<bool(double done)>;
    /// What is left to do on this object's thread.
    using Delivery = std::function<void()>;
    /// Both may throw FileError, and the work LoadCancelled.
    using Work = std::function<Delivery(const Progress&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// Cancels the job before it.
    void start(Work work);
    /// As start(), on this thread, for work that is over sooner than another would wake.
    void runHere(const Work& work);
    /// Blocks for at most that long, and delivers the job if it is done by then.
    void waitBriefly(int milliseconds);
    void cancel();
    bool isRunning() const { return m_isRunning; }

signals:
    void progressed(double done);
    /// The latest job was delivered, failed or was cancelled.
    void ended();
    void failed(const QString& message);

private:
    void deliver(const Delivery& delivery);

    /// The workers share this, as they may outlive the job.
    struct Line;
    std::shared_ptr<Line> m_line;
    bool m_isRunning = false;
};

} // namespace benchloupe
