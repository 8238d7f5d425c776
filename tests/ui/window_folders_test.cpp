#include "tests/support/made_reports.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QtWidgets>

namespace benchloupe {

class WindowFoldersTest : public QObject {
    Q_OBJECT

    static QString writeFolder(const testing::WindowBench& bench, const QString& name,
                               const QStringList& files, double time) {
        for (const QString& file : files) {
            bench.write(name + '/' + file + ".txt", made::goText({{"A", ++time}}));
        }
        return bench.folder.filePath(name);
    }

    static void add(testing::WindowBench& bench, const QString& path) { bench.drop({path}, 0.9); }

    static QString noticeOf(const testing::WindowBench& bench) {
        const auto& bar = bench.find<QWidget>("notice");
        return bar.isVisible() ? bar.findChild<QLabel*>()->text() : QString();
    }

private slots:
    void theGroupingIsSaidAndCanBeChanged() {
        testing::WindowBench bench;
        bench.drop({writeFolder(bench, "base", {"1", "2"}, 100), writeFolder(bench, "pr", {"1", "2"}, 200)},
                   0.1);
        QCOMPARE(bench.runNames(), (QStringList{"base", "pr"}));
        auto& line = bench.find<QLabel>("grouping");
        QVERIFY(line.text().contains("Each folder is one run: base (2 repeats) and pr (2 repeats)."));

        add(bench, writeFolder(bench, "later", {"1", "2", "3"}, 300));
        QCOMPARE(bench.runNames(), (QStringList{"base", "pr", "later"}));
        QVERIFY(line.text().contains("later (3 repeats)"));
        QCOMPARE(noticeOf(bench), "");

        emit line.linkActivated("#");
        bench.settle();
        QCOMPARE(bench.runNames().size(), 7);
        QVERIFY2(line.text().contains("Each file of these folders is a run."), qPrintable(line.text()));
        bench.choose({"File", "Each folder is one run"});
        bench.settle();
        QCOMPARE(bench.runNames(), (QStringList{"base", "pr", "later"}));
    }

    void anAddedFolderJoinsTheArrangementOrSaysWhyNot() {
        testing::WindowBench bench;
        writeFolder(bench, "all/desk", {"gcc", "clang"}, 100);
        writeFolder(bench, "all/rack", {"gcc", "clang"}, 200);
        bench.open(bench.folder.filePath("all"));
        bench.document.changeOptions([](ViewOptions& options) { options.compareBy = "part1"; });
        add(bench, writeFolder(bench, "elsewhere/laptop", {"gcc", "clang"}, 300));
        QCOMPARE(bench.runNames(), (QStringList{"desk", "rack", "laptop"}));
        add(bench, bench.write("odd.csv", "Test,One more\nB (s),1\n"));
        QVERIFY2(noticeOf(bench).contains("arrangement"), qPrintable(noticeOf(bench)));
    }

    void whatIsUnreadStandsAboveTheTabs() {
        testing::WindowBench bench;
        bench.open(bench.write("new.txt", made::goText({{"A", 1}}) + "BenchmarkB-8 \t1\t1,5 ns/op\nPASS\n"));
        QVERIFY2(noticeOf(bench).contains("new.txt:7: This looks like a result"),
                 qPrintable(noticeOf(bench)));
    }

    void aTestIsRenamedAndJoined() {
        testing::WindowBench bench;
        bench.open(bench.write("two.csv", "Test,Old,New\nParse (s),1,\nJson (s),,2\nEmit (s),3,3\n"));
        bench.table().selectRow(0);
        bench.choose({"Edit", "Rename test"});
        testing::WindowBench::dialog().findChild<QLineEdit*>()->setText("Json");
        testing::WindowBench::answer("OK");
        bench.settle();
        QCOMPARE(listOf(bench.document.set().results, &Result::title), (QStringList{"Json", "Emit"}));
        QCOMPARE(bench.document.view().comparison(0, 1)->ratio, 0.5);
        bench.document.undo();
        QCOMPARE(bench.document.set().results.size(), 3);
    }
};

BENCHLOUPE_TEST(WindowFoldersTest)

} // namespace benchloupe

#include "window_folders_test.moc"
