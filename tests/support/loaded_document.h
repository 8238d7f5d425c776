#pragma once

#include "models/document/document_loader.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

#include <deque>

namespace benchloupe::testing {

/// A document with its loader, as a window has them.
struct LoadedDocument {
    explicit LoadedDocument(const QString& path = {}) {
        QObject::connect(&loader, &DocumentLoader::failed,
                         [](const QString& message) { qFatal("%s", qPrintable(message)); });
        loader.open(path.isEmpty() ? QStringList() : QStringList{path});
        settle();
    }

    void settle() {
        while (loader.isLoading()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        document.settle();
    }
    void reload() {
        loader.reload();
        settle();
    }
    void save(const QString& path) {
        document.savingTo(path, [] {})([](double) { return true; })();
    }

    RunId idOf(const QString& run) const { return document.set().runs[document.set().positionOfRun(run)].id; }
    void rename(const QString& run, const QString& name) {
        document.edit(editOfRuns("Rename run", document.view(), {idOf(run)}, {{"name", name}}));
    }
    QStringList shownRuns() const {
        QStringList names;
        std::ranges::transform(document.view().runs, std::back_inserter(names), &ViewRun::name);
        return names;
    }

    Document document;
    DocumentLoader loader{document};
};

/// While it lives every thread of the pool is taken, so a job that is started stays pending.
class BusyThreads {
public:
    BusyThreads() {
        // A queue is served in order, so it is enough that these outnumber the threads.
        while (int(m_tasks.size()) < QThread::idealThreadCount() + 16) {
            m_tasks.emplace_back([this](QPromise<void>&) { m_gate.acquire(); });
        }
    }
    ~BusyThreads() { m_gate.release(int(m_tasks.size())); }
    Q_DISABLE_COPY_MOVE(BusyThreads)

private:
    QSemaphore m_gate;
    std::deque<Task> m_tasks;
};

} // namespace benchloupe::testing
