#include "tests/formats/tools/tool_testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class GoogleBenchmarkTest : public QObject {
    Q_OBJECT

    static ResultSet withRows(const QByteArray& rows) {
        return readToolText(R"({"context": {"num_cpus": 1}, "benchmarks": [)" + rows + "]}");
    }

private slots:
    // The two fixtures were written by Google Benchmark 1.7.
    void repetitionsAreSamples() {
        const ResultSet set = readToolText(contentsOf(fixture("tools/google-repetitions.json")));
        QCOMPARE(labelsWithUnits(set).mid(0, 4),
                 (QStringList{"BM_Fill (Argument: 64) ns", "BM_Fill (Argument: 64) ns (CPU)",
                              "BM_Fill (Argument: 64) bytes/s", "BM_Fill (Argument: 64) cache_misses"}));
        QCOMPARE(set.results.size(), 11);
        // The tool's own mean and standard deviation.
        COMPARE_NEAR(measuredAt(set, 0).value, 107.61991518601121, 1e-9);
        COMPARE_NEAR(*measuredAt(set, 0).standardDeviation(), 0.7076290747272571, 1e-6);
        COMPARE_NEAR(measuredAt(set, 1).value, 107.21878216956395, 1e-9);
        QCOMPARE(measuredAt(set, 3).samples, (QList<double>{3, 3, 3}));
        QCOMPARE(set.results[2].metric.direction, Direction::Higher);
        QCOMPARE(set.results[8].measurements[0].failed()->reason, "no device");
        QCOMPARE(labelsWithUnits(set)[9], "BM_mean (depth: 2 - Timing: real time) ms");
        QCOMPARE(set.results[9].measurements[0].remarks->footnote, "one add");
        QVERIFY(hasNoteWith(set, "BM_Fill_BigO and BM_Fill_RMS"));
        QCOMPARE(propertyValue(set.runs[0].hardware, "Processor"), "2 CPUs @ 2445 MHz");
        QCOMPARE(set.runs[0].time.text, "2026-12-25 07:31:05");
    }

    void aggregatesAloneGiveErrorAndCount() {
        const Measured time =
            measuredAt(readToolText(contentsOf(fixture("tools/google-aggregates.json"))), 0);
        QCOMPARE(time.value, 106.53998064897428);
        QCOMPARE(time.count, 3);
        COMPARE_NEAR(*time.standardError, 0.28984741829257504 / std::sqrt(3), 1e-12);
        QVERIFY(time.samples.isEmpty());
    }

    void oldAggregatesAreKnownByTheirNames() {
        const ResultSet set = withRows(R"(
            {"name": "A_mean", "iterations": 900, "real_time": 10}, {"name": "A_stddev", "real_time": 2},
            {"name": "B/repeats:4_mean", "real_time": 20}, {"name": "B/repeats:4_stddev", "real_time": 2},
            {"name": "Find", "real_time": 1}, {"name": "Find_median", "real_time": 7})");
        QCOMPARE(labelsWithUnits(set),
                 (QStringList{"A ns", "B (repeats: 4) ns", "Find ns", "Find_median ns"}));
        QCOMPARE(measuredAt(set, 0), (Measured{.value = 10, .more = Measured::More{.deviation = 2}}));
        QCOMPARE(measuredAt(set, 1).standardError, 1.0);
        QVERIFY(hasNoteWith(set, "no SE for A."));
    }

    void aDeviationAloneIsNotShownAsATime() {
        const ResultSet set = withRows(R"({"name": "A/8_stddev", "real_time": 2})");
        QCOMPARE(set.results[0].label(), "A (stddev) (Argument: 8)");
        QCOMPARE(set.results[0].metric.direction, Direction::Neither);
    }

    void aSkippedBenchmarkIsNoZero() {
        const ResultSet set =
            withRows(R"({"name": "A", "skipped": true, "skip_message": "No GPU", "real_time": 0},
            {"name": "B", "real_time": 0.00041, "time_unit": "s", "rate": NaN})");
        QCOMPARE(set.results[0].measurements[0].failed()->reason, "Skipped. No GPU");
        QCOMPARE(measuredAt(set, 1).value, 0.00041);
        QVERIFY(hasNoteWith(set, "skipped: A."));
    }

    void repetitionsInOtherUnitsAreConverted() {
        const ResultSet set = withRows(R"({"name": "A", "real_time": 1000, "time_unit": "us"},
                                          {"name": "A", "real_time": 3, "time_unit": "ms"})");
        QCOMPARE(measuredAt(set, 0).samples, (QList<double>{1000, 3000}));
    }

    void aNameRegisteredTwiceIsTwoResults() {
        const ResultSet set = withRows(R"({"name": "F/A<std::string>", "family_index": 0, "real_time": 1},
                                          {"name": "F/A<std::string>", "family_index": 1, "real_time": 9})");
        QCOMPARE(labelsWithUnits(set),
                 (QStringList{"F/A<std::string> ns", "F/A<std::string> (registration: 2) ns"}));
    }

    void mendsWhatOldVersionsWroteAgainstTheRules() {
        const ResultSet set =
            readToolText("{\"context\": {\n\"executable\": \"C:\\work\\new.exe\",\n\"num_cpus\": 1},\n"
                         "\"benchmarks\": [{\"name\": \"A\",\n\"rate\": -nan,\n\"real_time\": 4,\n"
                         "\"other\": inf\n}]}");
        QCOMPARE(labelsWithUnits(set), QStringList{"A ns"});
        QCOMPARE(measuredAt(set, 0).value, 4.0);
    }

    void anAggregateWithoutANameIsNoRepetition() {
        const ResultSet set = withRows(R"({"name": "A", "run_type": "iteration", "real_time": 50},
                                          {"name": "A", "run_type": "aggregate", "real_time": 2})");
        QCOMPARE(measuredAt(set, 0).value, 50.0);
    }

    void aCounterMayBeNamedRms() {
        QCOMPARE(labelsWithUnits(withRows(R"({"name": "A", "real_time": 5, "rms": 0.5})")),
                 (QStringList{"A ns", "A rms"}));
    }

    void aRawEscapeInAnErrorIsText() {
        const ResultSet set = withRows("{\"name\": \"A\", \"real_time\": 0, \"error_occurred\": true, "
                                       "\"error_message\": \"\x1b[1mno\"}");
        QVERIFY(set.results[0].measurements[0].failed()->reason.endsWith("no"));
    }

    void countersThatAreNotFiniteAreNamed() {
        const ResultSet set = readToolText(R"({"context": {"num_cpus": 1, "executable": "./nan"},
            "benchmarks": [{"name": "A", "real_time": 5, "share": -nan, "gain": inf}]})");
        QCOMPARE(propertyValue(set.runs[0].details, "executable"), "./nan");
        QVERIFY(hasNoteWith(set, "counters share and gain"));
    }

    void interleavedRowsGoBackInOrder() {
        const ResultSet set = withRows(R"(
            {"name": "B", "family_index": 1, "per_family_instance_index": 0, "real_time": 1},
            {"name": "A/9", "family_index": 0, "per_family_instance_index": 1, "real_time": 1},
            {"name": "A/1", "family_index": 0, "per_family_instance_index": 0, "real_time": 1})");
        QCOMPARE(labelsWithUnits(set), (QStringList{"A (Argument: 1) ns", "A (Argument: 9) ns", "B ns"}));
    }

    void documentsInARowAreRepeats() {
        const auto document = [](const QByteArray& time) {
            return R"({"context": {"num_cpus": 1}, "benchmarks": [{"name": "A", "real_time": )" + time +
                   "}]}\n";
        };
        const Measured pooled = measuredAt(readToolText(document("4") + document("6")), 0);
        QCOMPARE(pooled.value, 5.0);
        QCOMPARE(pooled.more->repeats.size(), 2);
    }
};

BENCHLOUPE_TEST(GoogleBenchmarkTest)
#include "google_benchmark_test.moc"
