#include "models/results/measurement.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "tests/support/testing.h"
#include <QRandomGenerator>

using namespace benchloupe;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void directionFollowsTheUnit() {
        for (const char* unit : {"MB/s", "Frames Per Second", "IOPS", "TPS", "ops/ms", "Final Score",
                                 "GFLOPS", "Bogo Ops/s", "ns/day", "items_per_second", "FPS Per Watt"}) {
            QVERIFY2(Unit::of(unit).direction == Direction::Higher, unit);
        }
        for (const char* unit :
             {"Seconds", "ms", "ns/op", "Microseconds Per Op", "usec", "B/op", "allocs/op",
              "Microseconds - Average Latency", "Watts", "µs", "Clocks", "days/ns", "hours per ns"}) {
            QVERIFY2(Unit::of(unit).direction == Direction::Lower, unit);
        }
        for (const char* unit : {"", "Percent", "MB", "Errors Per Second", "widgets"}) {
            QVERIFY2(Unit::of(unit).direction == Direction::Unstated, unit);
        }
    }

    void unitsShorten() {
        QCOMPARE(Unit::of("Requests Per Second").brief, "requests/s");
        QCOMPARE(Unit::of("Microseconds Per Op").brief, "µs/op");
        QCOMPARE(Unit::of("MB/s|hint").brief, "MB/s");
    }

    void numbersKeepTheDigitsThatMatter() {
        QCOMPARE(displayNumber(2824129.95, 2), "2,824,130");
        QCOMPARE(displayNumber(13699098738, 0), "13,699,098,738");
        QCOMPARE(displayNumber(7103.35, 2), "7,103.35");
        QCOMPARE(displayNumber(284.715, 3), "284.72");
        QCOMPARE(displayNumber(801.5, 2), "801.50");
        QCOMPARE(displayNumber(15.655838, 6), "15.66");
        QCOMPARE(displayNumber(0.00041, 5), "0.00041");
        QCOMPARE(displayNumber(0.00041), "0.00041");
        QCOMPARE(displayNumber(0.00041, 2), "0.00041");
        QCOMPARE(displaySpread(0.0003), "0.03%");
        QCOMPARE(displayChange(-0.189), "−18.9%");
        QCOMPARE(displayChange(-0.0001), "0.0%");
        QCOMPARE(displayDuration(60), "1 min");
    }

    void onlyFiniteNumbersParse() {
        QCOMPARE(parseMeasured(QString(" 12.50 "))->decimals, 2);
        for (const char* text : {"", "nan", "inf", "1e999", "1,5", "12 ms", "+-1"}) {
            QVERIFY2(!parseNumber(QString(text)), text);
        }
    }

    void theQuickWaysWithNumbersAgreeWithTheLibraries() {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            QByteArray text = QByteArray::number(random.generate64()).left(1 + random.bounded(19));
            text.insert(1 + random.bounded(text.size()), trial % 7 == 0 ? "" : ".")
                .append(trial % 11 == 0 ? "e-3" : "");
            QVERIFY2(parseNumber(std::string_view(text.constData())) == text.toDouble(), text.constData());
            const double fraction = random.bounded(9.5);
            QCOMPARE(displayPercent(fraction), QString::number(fraction * 100, 'f', 1) + '%');
        }

        int rejected = 0;
        QCOMPARE(parseNumbers("1.5: 2 ::-3e1:+4:5x:nan:6.", ':', rejected),
                 (QList<double>{1.5, 2, -30, 4, 6}));
        QCOMPARE(rejected, 2);
    }

    void aPercentageThatEndsInAHalfRoundsAwayFromZero() {
        QCOMPARE(displayPercent(5.6505), "565.1%"); // Its double lies just below the half.
        for (int tenths = 1; tenths < 999; ++tenths) {
            const double half = (tenths * 10 - 5) / 10'000.0;
            const QString rounded = QString("%1.%2%").arg(tenths / 10).arg(tenths % 10);
            QCOMPARE(displayPercent(half), rounded);
            QCOMPARE(displayPercent((100 + half * 100) / 100 - 1), rounded);
            QCOMPARE(displayPercent(-half), u'−' + rounded);
        }
    }

    void numbersInNamesSortAsNumbers() {
        QVERIFY(naturalLess("Threads: 2", "Threads: 16"));
        QVERIFY(!naturalLess("run10", "Run9"));
    }

    void aLongSharedStartIsCutAtTheEndOfAWord() {
        QCOMPARE(withoutSharedStart({"tests/bench.py::test_10_tokens", "tests/bench.py::test_1_token"}),
                 (QStringList{"…10_tokens", "…1_token"}));
        for (const QStringList& kept : {QStringList{"sort/10", "sort/100"}, {"tests/bench.py::test_alone"}}) {
            QCOMPARE(withoutSharedStart(kept), kept);
        }
    }

    void aDoubtfulUnitGetsNoDirection() {
        for (const char* unit : {"Battery Life (minutes)", "Latency at 100 req/s", "Dollars per hour",
                                 "Context switches/s", "FPS stddev", "Free memory (MB)"}) {
            QVERIFY2(Unit::of(unit).direction == Direction::Unstated, unit);
        }
        QCOMPARE(Unit::of("Instructions Per Cycle").direction, Direction::Higher);
        QCOMPARE(Unit::of("Cycles Per Byte").direction, Direction::Lower);
        QCOMPARE(Unit::of("Peak RSS (MiB)").direction, Direction::Lower);
    }
};

BENCHLOUPE_TEST(UnitsTest)
#include "units_test.moc"
