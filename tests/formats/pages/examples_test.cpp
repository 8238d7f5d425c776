#include "models/formats/examples.h"
#include "models/formats/loader.h"
#include "models/wording/history_words.h"
#include "tests/support/testing.h"

using namespace benchloupe;

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensAsListedAndSaysWhereItIsFrom() {
        QCOMPARE(examples().size(), QDir(":/examples").entryList(QDir::Files).size());
        for (const Example& example : examples()) {
            const ResultSet set = loadFiles({example.path}).set;
            QCOMPARE(set.title, example.title);
            QCOMPARE(set.description, example.description);
            if (set.referenceId.isEmpty()) {
                QCOMPARE(set.credit, "Made-up figures");
                continue;
            }
            QVERIFY(set.credit.contains("OpenBenchmarking.org") && set.credit.contains(set.referenceId));
            QVERIFY(!propertyValue(set.runs.last().hardware, "Processor").isEmpty());
        }
    }

    void theHistoryTellsAGainFromAnotherResultsLoss() {
        // Two results were made a fifth faster, one slower for good, and one slower for eleven nights.
        const View view = derive(loadFiles({":/examples/nightly.benchloupe"}).set);
        QCOMPARE(historyHeadlineOf(view).title,
                 "2 of 8 results have improved, but 1 other is worse than at its best");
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
