#include "models/document/background_job.h"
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
};

BENCHLOUPE_TEST(BackgroundJobTest)
#include "background_job_test.moc"
