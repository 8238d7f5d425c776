#include "models/formats/loader.h"
#include "tests/support/messages.h"
#include "tests/support/packed.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe {

class FoldersTest : public QObject {
    Q_OBJECT

    static QByteArray table(const QByteArray& run, int factor) {
        return "Test,Unit,Better," + run + "\nx,s,lower," + QByteArray::number(factor) +
               "\ny,s,lower,7\nz,s,lower,9\n";
    }

    static FileContents open(const QMap<QString, QByteArray>& files, const LoadSettings& settings = {}) {
        const QTemporaryDir folder;
        for (auto file = files.begin(); file != files.end(); ++file) {
            testing::writeFile(folder.filePath("top/" + file.key()), *file);
        }
        return loadFiles({folder.filePath("top")}, settings);
    }

private slots:
    void resultsAreFoundAtAnyDepthButNotAmongDependencies() {
        const FileContents contents = open({{"a/b/c/d/e/f/one.csv", table("One", 1)},
                                            {"two.csv", table("Two", 2)},
                                            {"node_modules/x/three.csv", table("Three", 3)},
                                            {"src/main.cpp", "int a, b; 1, 2\n"}});
        QCOMPARE(contents.set.runNames(), (QStringList{"One", "Two"}));
        QCOMPARE(contents.found.size(), 2);
    }

    void whatIsTooDeepIsNamed() {
        const ResultSet set =
            open({{"top.csv", table("One", 1)}, {QString("d/").repeated(17) + "deep.csv", table("Two", 2)}})
                .set;
        QVERIFY(testing::hasNoteWith(set, "more than 16 deep"));
    }

    void subfoldersWithAFileForEachTestAreRuns() {
        const auto go = [](const char* test, int time) {
            return QString("Benchmark%1 1 %2 ns/op\n").arg(test).arg(time).toUtf8();
        };
        QMap<QString, QByteArray> files = {{"old/a.txt", go("A", 1)},
                                           {"old/b.txt", go("B", 2)},
                                           {"new/a.txt", go("A", 3)},
                                           {"new/b.txt", go("B", 4)}};
        const ResultSet set = open(files).set;
        QCOMPARE(set.runNames(), (QStringList{"new", "old"}));
        QCOMPARE(set.results[1].measurements[1].measured()->value, 2.0);
        QCOMPARE(open(files, {.folders = Folders::AsFiles}).set.runs.size(), 4);
        files["new/b.txt"] = go("A", 4);
        QCOMPARE(open(files).set.runs.size(), 4);
    }

    void anEqualMeanOfOtherSamplesIsNoCopy() {
        const QByteArray close = "BenchmarkA 1 99 ns/op\nBenchmarkA 1 101 ns/op\n";
        QCOMPARE(open({{"a.txt", close}, {"b.txt", "BenchmarkA 1 98 ns/op\nBenchmarkA 1 102 ns/op\n"}})
                     .set.runs.size(),
                 2);
        QCOMPARE(open({{"a.txt", close}, {"b.txt", close}}).set.runs.size(), 1);
    }

    void aCopyCountsOnce() {
        const ResultSet set = open({{"a.csv", table("One", 1)},
                                    {"backup/a.csv", table("Renamed", 1)},
                                    {"b.csv", table("Two", 2)}})
                                  .set;
        QCOMPARE(set.runNames(), (QStringList{"One", "Two"}));
        QVERIFY(testing::hasNoteWith(set, "“Renamed” in backup/a.csv"));
    }

    void namesakesAreToldApartByTheirPaths() {
        QCOMPARE(open({{"x/gcc/out.csv", table("R", 1)}, {"x/clang/out.csv", table("R", 2)}}).set.runNames(),
                 (QStringList{"R (clang)", "R (gcc)"}));
    }

    void aHardLinkIsTheFileThatItNames() {
        const QByteArray archive =
            testing::packed({{"a/r.csv", "Test,Seconds\nx,61\n"}, {"b/r.csv", "link to a/r.csv"}}, "ustar");
        QCOMPARE(loadBytes(archive, "r.tar").set.runNames(), (QStringList{"a", "b"}));
    }

    void aReadmeIsNamedAndCanBeTicked() {
        const QMap<QString, QByteArray> files = {{"a.csv", table("One", 1)},
                                                 {"README.md", "|Test|Two (s)|\n|-|-|\n|x|5|\n"}};
        const FileContents contents = open(files);
        QCOMPARE(contents.set.runNames(), QStringList{"One"});
        QVERIFY(testing::hasNoteWith(contents.set, "README.md: It is a table among other results"));
        QCOMPARE(open(files, {.picks = {{"top/README.md", true}, {"top/a.csv", false}}}).set.runNames(),
                 QStringList{"Two"});
    }

    void criterionsBaselinesAreTheRunsWithoutTheirCopy() {
        QMap<QString, QByteArray> files;
        for (const QString function : {"a", "b"}) {
            for (const QString baseline : {"before", "after", "new"}) {
                const QString folder = "criterion/sort/" + function + '/' + baseline;
                files[folder + "/benchmark.json"] =
                    QString(R"({"group_id":"sort","function_id":"%1"})").arg(function).toUtf8();
                files[folder + "/sample.json"] = baseline == u"before" ? R"({"iters":[1,2],"times":[10,28]})"
                                                                       : R"({"iters":[1,2],"times":[5,14]})";
                files[folder + "/tukey.json"] = "[1,2,3,4]";
            }
        }
        const ResultSet set = open(files).set;
        QCOMPARE(set.runNames(), (QStringList{"after", "before"}));
        QCOMPARE(set.results[1].name, "sort/b");
        QCOMPARE(set.results[1].measurements[1].measured()->samples, (QList<double>{10, 14}));
        QVERIFY(set.notes.isEmpty());
    }
};

BENCHLOUPE_TEST(FoldersTest)

} // namespace benchloupe

#include "folders_test.moc"
