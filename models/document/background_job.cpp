#include "models/document/background_job.h"

#include "models/formats/loader.h"

#include <QCoreApplication>
#include <QEvent>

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

} // namespace

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    // A cancelled job runs on until it next reports progress, and must not hold up the one after it.
    m_pool.setMaxThreadCount(4);
}

BackgroundJob::~BackgroundJob() {
    ++m_latest;
    m_pool.waitForDone();
}

void BackgroundJob::start(Work work) {
    const int number = ++m_latest;
    m_isRunning = true;
    const auto post = [this, number](const std::function<void()>& news) {
        QMetaObject::invokeMethod(this, [this, number, news] {
            if (number == m_latest) {
                news();
            }
        });
    };
    const Progress progress = [this, number, post](double done) {
        post([this, done] { emit progressed(done); });
        return number == m_latest;
    };
    m_pool.start([this, number, post, progress, work = std::move(work)] {
        if (number != m_latest) {
            return;
        }
        Delivery delivery = [] {};
        try {
            delivery = work(progress);
        } catch (const LoadCancelled&) {
            // There is nothing to deliver, but the job still ends.
        } catch (const std::exception& error) {
            delivery = [this, message = failureMessage(error)] { emit failed(message); };
        }
        post([this, delivery] { deliver(delivery); });
    });
}

void BackgroundJob::waitBriefly(int milliseconds) {
    m_pool.waitForDone(milliseconds);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void BackgroundJob::cancel() {
    ++m_latest;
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
