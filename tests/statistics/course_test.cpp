#include "models/statistics/course.h"
#include "tests/support/made_history.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <random>

namespace benchloupe::testing {
namespace {

/// The share of series with that shape and 1% noise whose course passes the test.
double shareOfCourses(int runs, const std::function<double(int run)>& shape,
                      const std::function<bool(const Course&)>& passes) {
    constexpr int trials = 200;
    std::mt19937 random(30);
    std::normal_distribution noise(0.0, 0.01);
    int passed = 0;
    for (int trial = 0; trial < trials; ++trial) {
        QList<double> series;
        for (int run = 0; run < runs; ++run) {
            series.append(shape(run) + noise(random));
        }
        passed += passes(courseOf(series, {std::log(1.02)})) ? 1 : 0;
    }
    qInfo("%d of %d", passed, trials);
    return double(passed) / trials;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void aDriftIsOneDriftAndNoStep() {
        for (const int runs : {40, 60, 150}) {
            const auto isOneDrift = [=](const Course& course) {
                return course.steps.isEmpty() && course.drifts.size() == 1 &&
                       std::abs(course.drifts.first().size - 0.003 * runs) < 0.025;
            };
            QVERIFY(shareOfCourses(
                        runs, [](int run) { return 0.003 * run; }, isOneDrift) >= 0.8);
        }
    }

    void aStepInADriftStaysAStep() {
        QVERIFY(shareOfCourses(
                    120, [](int run) { return 0.003 * run + (run >= 60 ? 0.1 : 0); },
                    [](const Course& course) {
                        return !course.drifts.isEmpty() &&
                               std::ranges::count(course.steps, 60, &Step::index) == 1;
                    }) >= 0.9);
    }

    void aStaircaseStaysSteps() {
        for (const double size : {0.03, 0.05}) {
            QVERIFY(shareOfCourses(
                        80, [=](int run) { return size * std::floor(run / 20.0); },
                        [](const Course& course) {
                            return course.drifts.isEmpty() && course.steps.size() == 3;
                        }) >= 0.9);
        }
    }

    void anEpisodeIsFound() {
        QVERIFY(shareOfCourses(
                    60, [](int run) { return run >= 30 && run < 35 ? 0.095 : 0; },
                    [](const Course& course) {
                        const Step episode = course.episodes.value(0);
                        return course.steps.size() == 2 ||
                               (course.steps.isEmpty() && episode.first == 30 && episode.last == 34);
                    }) >= 0.9);
    }

    void noiseIsNeither() {
        QVERIFY(shareOfCourses(
                    100, [](int) { return 0; },
                    [](const Course& course) { return course.changeCount() == 0; }) >= 0.99);
    }

    void aBudgetCatchesWhatTheGateLetsCreepIn() {
        const ScratchFolder folder(
            {{"nights.csv", nightlyTable(60, [](int night) { return 8 * std::pow(1.003, night); })}});
        const QJsonValue parse = ScratchFolder::run("history nights.csv --format json").json()["results"][0];
        QVERIFY(parse["steps"].toArray().isEmpty());
        COMPARE_NEAR(parse["drifts"][0]["change"].toDouble(), std::pow(1.003, -59) - 1, 0.01);
        QCOMPARE(ScratchFolder::run("check nights.csv --history").status, 0);
        const CommandRun over = ScratchFolder::run("check nights.csv --history --against c10 --threshold 10");
        QCOMPARE(over.status, 1);
        QVERIFY2(over.prose().contains("Over budget: Parse, 16% more time than at c10"),
                 qPrintable(over.out));
        QCOMPARE(ScratchFolder::run("check nights.csv --history --against 2026-02-20 --threshold 10").status,
                 0);
        QCOMPARE(ScratchFolder::run("check nights.csv --history --against c99").status, 2);
    }

    void aRangeShowsStepsThatItCouldNotFindAlone() {
        const ScratchFolder folder({{"nights.csv", nightlyTable(60, [](int night) {
                                         return night < 10 ? 6 : night < 50 ? 8 : 10;
                                     })}});
        for (const char* range : {"--last 12", "--since 2026-02-18"}) {
            const QJsonDocument json =
                ScratchFolder::run("history nights.csv --format json " + QString(range)).json();
            QCOMPARE(json["runs"].toArray().size(), 12);
            QCOMPARE(json["events"].toArray().size(), 1);
            QCOMPARE(json["runs"][json["events"][0]["run"].toInt()]["commit"].toString(), "c50");
        }
        QCOMPARE(ScratchFolder::run("history nights.csv --since 2031-01-01").status, 2);
    }
};

BENCHLOUPE_TEST(CourseTest)

} // namespace benchloupe::testing

#include "course_test.moc"
