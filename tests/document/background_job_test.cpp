#include "models/document/background_job.h"
#include "models/files/file_error.h"
#include "models/threads/in_parallel.h"
#include "tests/support/testing.h"

#include <vector>

using namespace benchloupe;

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void aDeliveryOwnsWhatTheWorkMade() {
        const int* made = nullptr;
        const int* delivered = nullptr;
        BackgroundJob job;
        job.start([&](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
            std::vector<int> values(10);
            made = values.data();
            return [&delivered, held = std::move(values)] { delivered = held.data(); };
        });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(delivered != nullptr);
        QCOMPARE(delivered, made);
    }

    void onlyTheLatestJobIsDelivered() {
        const auto begun = std::make_shared<QSemaphore>();
        const auto sawCancel = std::make_shared<QSemaphore>();
        QStringList delivered;
        BackgroundJob job;
        const QSignalSpy ended(&job, &BackgroundJob::ended);
        const auto untilCancelled = [&delivered, begun, sawCancel](const BackgroundJob::Progress& isWanted) {
            begun->release();
            while (isWanted(0.5)) {
                QThread::yieldCurrentThread();
            }
            sawCancel->release();
            return [&delivered] { delivered.append("cancelled"); };
        };
        job.start(untilCancelled);
        begun->acquire();
        job.start([&](const BackgroundJob::Progress&) { return [&] { delivered.append("latest"); }; });
        sawCancel->acquire();
        QTRY_COMPARE(ended.size(), 1);

        job.start(untilCancelled);
        begun->acquire();
        job.cancel();
        QCOMPARE(ended.size(), 2);
        sawCancel->acquire();
        QTest::qWait(10);
        QCOMPARE(delivered, QStringList{"latest"});
        QCOMPARE(ended.size(), 2);
    }

    void aFailureIsReportedInPlaceOfADelivery() {
        BackgroundJob job;
        const QSignalSpy failed(&job, &BackgroundJob::failed);
        job.start(
            [](const BackgroundJob::Progress&) -> BackgroundJob::Delivery { throw FileError("a", "No."); });
        QTRY_COMPARE(failed.size(), 1);
        QCOMPARE(failed.first().first().toString(), "a: No.");
        QVERIFY(!job.isRunning());
    }

    void tasksThatWaitForTasksEndInAFullPool() {
        std::atomic<int> innerLoops = 0;
        std::deque<Task> tasks;
        while (tasks.size() < 200) {
            tasks.emplace_back([&](QPromise<void>&) {
                std::vector<int> items(8);
                forEachInParallel(items, [&](int) { ++innerLoops; });
            });
        }
        std::ranges::for_each(tasks, &Task::finish);
        QCOMPARE(innerLoops, 1600);
    }

    void outcomesAreTakenInOrderUntilOneIsRefused() {
        QList<size_t> squares;
        QVERIFY(!makeInOrder(
            100, [](size_t at) { return at * at; },
            [&](size_t square, size_t at) { return squares.append(square), at < 3; }));
        QCOMPARE(squares, (QList<size_t>{0, 1, 4, 9}));
    }
};

BENCHLOUPE_TEST(BackgroundJobTest)
#include "background_job_test.moc"
