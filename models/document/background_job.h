#pragma once

#include <QObject>

#include <functional>

#include <memory>

namespace benchloupe {

/// Runs work on another thread. Jobs are numbered, and only the answer to the latest one is delivered.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Told the share that is done; returns false once the job is cancelled.
    using Progress = std::function<bool(double done)>;
    /// What is left to do on this object's thread. It is never copied, so it may use up what it holds.
    using Delivery = std::function<void()>;
    /// Both may throw FileError, and the work LoadCancelled.
    using Work = std::function<Delivery(const Progress&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// Cancels the job before it.
    void start(Work work);
    /// As start(), on this thread.
    void runHere(const Work& work);
    /// Work that is not large is run here, as it is over sooner than another thread would wake.
    void startIfLarge(bool isLarge, const Work& work) { isLarge ? start(work) : runHere(work); }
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
