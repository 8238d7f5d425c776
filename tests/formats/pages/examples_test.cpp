#include "models/formats/examples.h"
#include "models/formats/loader.h"
#include "tests/support/testing.h"

using namespace benchloupe;

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensAsListedAndGivesCredit() {
        QCOMPARE(examples().size(), QDir(":/examples").entryList(QDir::Files).size());
        for (const Example& example : examples()) {
            const ResultSet set = loadFiles({example.path}).set;
            QCOMPARE(set.title, example.title);
            QCOMPARE(set.description, example.description);
            QVERIFY(!set.referenceId.isEmpty());
            QVERIFY(set.credit.contains("OpenBenchmarking.org") && set.credit.contains(set.referenceId));
            QVERIFY(!propertyValue(set.runs.last().hardware, "Processor").isEmpty());
        }
    }

    void theFirstIsFsgsbase() {
        const ResultSet set = loadFiles({examples().first().path}).set;
        QCOMPARE(set.runNames(), (QStringList{"FSGSBASE Patched", "No FSGSBASE"}));
        QCOMPARE(set.results.size(), 37);
        const Measured first = *set.results.first().measurements[0].measured();
        QCOMPARE(first.value, 90938);
        QCOMPARE(first.standardError, 306.2);
        QCOMPARE(first.count, 3);
    }
};

BENCHLOUPE_TEST(ExamplesTest)
#include "examples_test.moc"
