#include "models/combining/run_naming.h"
#include "tests/support/testing.h"

using namespace benchloupe;

class RunNamingTest : public QObject {
    Q_OBJECT

    static QString labels(const QStringList& paths) { return fileLabels(paths).join('|'); }

private slots:
    void labelsAreWhatTellsFilesApart() {
        QCOMPARE(labels({"/a/old.json", "/b/new.json"}), "old|new");
        QCOMPARE(labels({"/x/old/build/out.json", "/x/new/build/out.json"}), "old|new");
        QCOMPARE(labels({"/x/a/1.json", "/x/a/2.json", "/x/b/1.json"}), "a/1|a/2|b/1");
        QCOMPARE(labels({"/x/run.xml", "/x/run.csv"}), "run.xml|run.csv");
        QCOMPARE(labels({"/x/out.json", "/x/new/out.json"}), "x|new");
        QCOMPARE(labels({"/x/kernel/composite.xml"}), "kernel");
        QCOMPARE(labels({"go1.21", "go1.22.txt", "a.tar.gz", "-"}), "go1.21|go1.22|a|standard input");
        QCOMPARE(labels({"gcc: O2.json", "gcc: O3.json"}), "gcc O2|gcc O3");
    }

    void repeatsAreNamedByWholeWords() {
        QCOMPARE(commonLabel({"linux-10", "linux-11"}), "linux");
        QCOMPARE(commonLabel({"run1", "run2"}), "run");
        QCOMPARE(commonLabel({"monday", "morning"}), "monday");
    }
};

BENCHLOUPE_TEST(RunNamingTest)
#include "run_naming_test.moc"
