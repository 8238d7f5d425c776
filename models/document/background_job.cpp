#include "models/document/background_job.h"

#include "models/files/file_error.h"

#include <QScopeGuard>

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

constexpr int progressSteps = 1000;

} // namespace

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { waitBriefly(0); });
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this](int step) {
        if (isRunning() && step > 0) {
            emit progressed(double(step) / progressSteps);
        }
    });
}

void BackgroundJob::start(Work work) {
    abandonTask();
    m_delivery = std::make_shared<Delivery>([] {});
    m_task.emplace([work = std::move(work), delivery = m_delivery](QPromise<void>& promise) {
        *delivery = work([&](double done) {
            promise.setProgressValue(int(done * progressSteps));
            return !promise.isCanceled();
        });
    });
    m_watcher.setFuture(m_task->future());
}

void BackgroundJob::runHere(const Work& work) {
    abandonTask();
    deliver([&] { work([](double) { return true; })(); });
}

void BackgroundJob::waitBriefly(int milliseconds) {
    if (m_task && m_task->waitFor(milliseconds)) {
        deliver([this, delivery = std::exchange(m_delivery, {})] {
            {
                const auto forget = qScopeGuard([this] { m_task.reset(); });
                m_task->finish();
            }
            (*delivery)();
        });
    }
}

void BackgroundJob::cancel() {
    if (isRunning()) {
        abandonTask();
        emit ended();
    }
}

void BackgroundJob::abandonTask() {
    if (m_task) {
        m_delivery.reset();
        m_task->future().cancel();
        m_task->detach();
        m_task.reset();
    }
}

void BackgroundJob::deliver(const Delivery& delivery) {
    try {
        delivery();
    } catch (const std::exception& error) {
        emit failed(failureMessage(error));
    }
    if (!isRunning()) {
        emit ended();
    }
}

} // namespace benchloupe
