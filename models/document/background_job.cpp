#include "models/document/background_job.h"

#include "models/formats/loader.h"

#include <QCoreApplication>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace benchloupe {
namespace {

QString failureMessage(const std::exception& error) {
    if (const auto* fileError = dynamic_cast<const FileError*>(&error)) {
        return fileError->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return "There is not enough memory for these results.";
    }
    return QString("The results could not be read: %1").arg(QString::fromUtf8(error.what()));
}

/// Cancelled work runs on until it notices, and must not meet a program that is half torn down.
class Workers {
public:
    static Workers& all() {
        // Never destroyed, as a worker that waits on a silent pipe may outlive the program's patience.
        static auto* const workers = new Workers;
        return *workers;
    }

    void add(int count) {
        const std::lock_guard lock(m_mutex);
        m_count += count;
        m_changed.notify_all();
    }

private:
    Workers() {
        qAddPostRoutine([] { all().waitForAll(); });
    }

    void waitForAll() {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, std::chrono::seconds(5), [this] { return m_count == 0; });
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_count = 0;
};

} // namespace

struct BackgroundJob::Line {
    /// Calls `news` on the owner's thread, unless another job has been started by then.
    bool post(int number, std::function<void(BackgroundJob&)> news) {
        const std::lock_guard lock(mutex);
        if (number == latest) {
            QMetaObject::invokeMethod(
                owner,
                [this, number, news = std::move(news)] {
                    if (number == latest) {
                        news(*owner);
                    }
                },
                Qt::QueuedConnection);
        }
        return number == latest;
    }

    int supersede() {
        const std::lock_guard lock(mutex);
        return ++latest;
    }

    void waitUntil(int milliseconds, const std::function<bool()>& isSo) {
        std::unique_lock lock(mutex);
        changed.wait_for(lock, std::chrono::milliseconds(milliseconds), isSo);
    }

    BackgroundJob* owner = nullptr;
    std::mutex mutex;
    std::condition_variable changed;
    int latest = 0;
    int latestDone = 0;
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent), m_line(std::make_shared<Line>()) {
    m_line->owner = this;
}

BackgroundJob::~BackgroundJob() {
    m_line->supersede();
}

void BackgroundJob::start(Work work) {
    const int number = m_line->supersede();
    m_isRunning = true;
    Workers::all().add(1);
    std::thread([line = m_line, number, work = std::move(work)]() mutable {
        Delivery delivery = [] {};
        try {
            delivery = std::exchange(work, {})([&](double done) {
                return line->post(number, [done](BackgroundJob& job) { emit job.progressed(done); });
            });
        } catch (const LoadCancelled&) {
            // There is nothing to deliver, but the job still ends.
        } catch (const std::exception&) {
            delivery = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        line->post(number,
                   [delivery = std::exchange(delivery, {})](BackgroundJob& job) { job.deliver(delivery); });
        const std::lock_guard lock(line->mutex);
        line->latestDone = std::max(line->latestDone, number);
        line->changed.notify_all();
        Workers::all().add(-1);
    }).detach();
}

void BackgroundJob::runHere(const Work& work) {
    m_line->supersede();
    deliver([&] { work([](double) { return true; })(); });
}

void BackgroundJob::waitBriefly(int milliseconds) {
    m_line->waitUntil(milliseconds, [this] { return !m_isRunning || m_line->latestDone == m_line->latest; });
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void BackgroundJob::cancel() {
    m_line->supersede();
    if (std::exchange(m_isRunning, false)) {
        emit ended();
    }
}

void BackgroundJob::deliver(const Delivery& delivery) {
    m_isRunning = false;
    try {
        delivery();
    } catch (const std::exception& error) {
        emit failed(failureMessage(error));
    }
    if (!m_isRunning) {
        emit ended();
    }
}

} // namespace benchloupe
