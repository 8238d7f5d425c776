#include "models/results/measurement.h"
#include "models/units/unit.h"
#include "tests/support/testing.h"
using namespace benchloupe;

class UnitConversionTest : public QObject {
    Q_OBJECT

    static double oneIn(const QString& from, const QString& to) {
        return Unit::of(from).family != Unit::of(to).family
                   ? 0
                   : convertedMeasurement({Measured{1}}, Unit::of(from), Unit::of(to)).measured()->value;
    }

    static QString shown(double value, const QString& unit) {
        const UnitScale scale = Unit::of(unit).readableScale(value);
        return QString::number(value * scale.factor) + ' ' + scale.unit;
    }

private slots:
    void timesAndBytesConvertOnEitherSide() {
        QCOMPARE(oneIn("ms/op", "Nanoseconds Per Op"), 1e6);
        QCOMPARE(oneIn("ops/ms", "ops/s"), 1000.0);
        QCOMPARE(oneIn("MiB/s", "bytes/s"), 1048576.0);
        QCOMPARE(oneIn("Minutes", "sec"), 60.0);
        QCOMPARE(oneIn("us (CPU)", "ns (CPU)"), 1000.0);
        QCOMPARE(oneIn("Frames Per Second", "FPS"), 1.0);
        QCOMPARE(oneIn("Seconds - Total Time", "sec - Time"), 1.0);
    }

    void otherUnitsDoNot() {
        QCOMPARE(oneIn("Mb/s", "MB/s"), 0.0);
        QCOMPARE(oneIn("mW", "MW"), 0.0);
        QCOMPARE(oneIn("ns", "ns (CPU)"), 0.0);
        QCOMPARE(oneIn("ns/op", "ops/ns"), 0.0);
        QCOMPARE(oneIn("Average FPS", "Minimum FPS"), 0.0);
    }

    void everyFigureConverts() {
        const Measured before{1500, 1, {1000, 2000}, 500, 2, Measured::More{900, 2100}};
        QCOMPARE(*convertedMeasurement({before}, Unit::of("us"), Unit::of("ms")).measured(),
                 (Measured{1.5, 4, {1, 2}, 0.5, 2, Measured::More{0.9, 2.1}}));
        QVERIFY(convertedMeasurement({Measured{1e308}}, Unit::of("s"), Unit::of("ns")).failed());
    }

    void displayScalesOnlyWhatReadsBadly() {
        QCOMPARE(shown(1'250'000, "ns/op"), "1.25 ms/op");
        QCOMPARE(shown(0.0004, "s"), "400 µs");
        QCOMPARE(shown(25'000, "ns (CPU)"), "25 µs (CPU)");
        QCOMPARE(shown(2.5e9, "bytes/s"), "2.5 GB/s");
        QCOMPARE(shown(65'000, "B/op"), "65 kB/op");
        QCOMPARE(shown(2663, "ms"), "2663 ms");
        QCOMPARE(shown(0, "s"), "0 s");
        for (const char* unit : {"Seconds", "Microseconds", "MB/s", "ns/day", "ops/s", "Bytes"}) {
            QCOMPARE(Unit::of(unit).readableScale(1e7).factor, 1.0);
            QCOMPARE(Unit::of(unit).readableScale(1e-4).unit, unit);
        }
    }
};

BENCHLOUPE_TEST(UnitConversionTest)
#include "unit_conversion_test.moc"
