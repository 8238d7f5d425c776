#include "models/formats/saving.h"
#include "tests/support/command_run.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <filesystem>
#include <fstream>

namespace benchloupe {

class LeaksTest : public QObject {
    Q_OBJECT

    /// The last run and the last result have the marker in every field, and the heading and notes quote them.
    static ResultSet markedSet(int runs, int results) {
        const QString mark = "zqmark";
        QStringList names = QStringList{"old", "new", "third"}.first(runs) + QStringList{mark};
        ResultSet set = made::set(names, QList<Result>(results + 1, made::rate("T", {})));
        for (Result& result : set.results) {
            result.title = "Test " + QString::number(int(result.id));
            for (const RunPosition run : set.runs.indexes()) {
                Measurement measurement = made::steady(100 + 10 * run);
                if (run == runs || result.id == ResultId(results)) {
                    measurement.remarks = Remarks{{mark, mark, mark}, mark, R"({"zqmark": 1})"};
                    measurement.outcome = int(result.id) % 2 == 0 ? measurement.outcome : Failed{mark};
                }
                result.measurements.set(run, measurement);
            }
        }
        const QList<Property> facts = {{"Processor", "zqmark-cpu @ 3GHz"}, {mark, mark}};
        set.runs.last() = {
            set.runs.last().id, mark, facts, facts, facts, facts, mark, mark, {mark}, mark, mark};
        Result& hidden = set.results.last();
        hidden.identifier = hidden.title = hidden.version = hidden.name = hidden.arguments =
            hidden.annotation = hidden.metric.name = hidden.metric.unit = mark;
        hidden.options = Options({{mark, mark}});
        set.title = "old against zqmark";
        set.description = "zqmark-cpu testing with a board";
        set.notes = {{NoteKind::LeftOut, "“zqmark” is not a number.", {}, "zqmark.csv", 3},
                     {NoteKind::Conditions, "There is one fork for", {mark}, "zqmark.json"}};
        set.logs = {{set.runs.last().id, {}, mark, mark}, {set.runs.first().id, hidden.id, mark, mark}};
        return set;
    }

    static QByteArray everythingIn(const QString& folder) {
        QByteArray all;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            all += files.next().toUtf8();
            all += testing::contentsOf(files.filePath()).replace('\0', ""); // A PDF's metadata is UTF-16.
        }
        return all;
    }

private slots:
    void noExportHoldsWhatIsHidden() {
        QRandomGenerator random(2);
        for (int round = 0; round < 3; ++round) {
            const QTemporaryDir folder;
            const QString in = folder.filePath("in.benchloupe");
            saveFile(in, {markedSet(1 + round, 1 + random.bounded(3))});
            QStringList flags = {"--hide-run",  "zqmark",  "--exclude",
                                 "zqmark",      "--price", "zqmark=5",
                                 "--highlight", "zqmark",  "--detailed-systems"};
            for (const char* flag : {"--geomean", "--wins", "--normalize", "--condense", "--notable",
                                     "--confidence-charts", "--harmonic-means"}) {
                flags += random.bounded(2) == 0 ? QStringList{flag} : QStringList();
            }
            QDir(folder.path()).mkdir("out");
            const auto out = [&](const char* name) { return folder.filePath("out/") + name; };
            const QList<QStringList> commands = {{"show"},
                                                 {"show", "--format", "json"},
                                                 {"show", "--format", "csv"},
                                                 {"show", "--format", "markdown"},
                                                 {"check", "--format", "json"},
                                                 {"convert", "--out", out("a.xml")},
                                                 {"convert", "--out", out("a.benchloupe")},
                                                 {"export", "--out", out("png"), "--scale", "0.5"},
                                                 {"export", "--out", out("r.md"), "--format", "svg"},
                                                 {"export", "--out", out("r.html")},
                                                 {"export", "--out", out("r.pdf")}};
            for (const QStringList& command : commands) {
                const testing::CommandRun run = testing::runProgram(command + flags + QStringList{in});
                QVERIFY2(run.status == 0 || command.first() == "check", qPrintable(run.err));
                QVERIFY2(!(run.out + run.err).contains("zqmark"), qPrintable(run.out + run.err));
            }
            const QByteArray written = everythingIn(out(""));
            QVERIFY2(!written.contains("zqmark"),
                     written.mid(std::max<qsizetype>(written.indexOf("zqmark") - 200, 0), 300).constData());
            QVERIFY(written.contains("1 run hidden"));
        }
    }

    void theTitleOfMergedFilesLosesTheHiddenOnes() {
        const QTemporaryDir folder;
        QStringList command = {"show", "--hide-run", "c"};
        for (const auto& [file, run] : {std::pair{"one.csv", "a"}, {"two.csv", "b"}, {"secret.csv", "c"}}) {
            command.append(testing::writeFile(folder.filePath(file), QByteArray("Secret plan of ") + run +
                                                                         "\n\nTest,Unit," + run +
                                                                         "\nX,ms,1\n"));
        }
        QVERIFY(testing::runProgram(command).out.startsWith("a and b\n"));
        QVERIFY(testing::runProgram(command + QStringList{"--title", "Review"}).out.startsWith("Review\n"));
    }

    void reportsLeaveOutPersonalDetailsUnlessAsked() {
        const QTemporaryDir folder;
        ResultSet set = made::set({"/home/quokka/bin/old", "new"},
                                  {made::rate("T", made::values({1, 2}), "File: /Users/quokka/in.txt")});
        set.runs[0].user = "quokka";
        set.runs[0].details = {{"host_name", "wombat-7"}, {"executable", "C:\\Users\\quokka\\b.exe"}};
        set.description = "Run by quokka on wombat-7";
        saveFile(folder.filePath("in.benchloupe"), {set});
        const auto report = [&](const QString& name, const QStringList& flags) {
            testing::runProgram(
                QStringList{"export", folder.filePath("in.benchloupe"), "--out", folder.filePath(name)} +
                flags);
            return testing::contentsOf(folder.filePath(name));
        };
        const QByteArray plain = report("plain.html", {});
        QVERIFY(plain.contains("~/bin/old") && !plain.contains("quokka") && !plain.contains("wombat"));
        QVERIFY(report("personal.html", {"--personal-details"}).contains("wombat-7"));
    }

    void textFromAFileStaysInert() {
        const QTemporaryDir folder;
        saveFile(folder.filePath("in.benchloupe"),
                 {made::set({"@octocat #12 https://x.example", QString("\x1b]0;a\x07") + QChar(0x9b)},
                            {made::rate("T", made::values({1, 2}))})});
        for (const char* format : {"text", "markdown", "csv", "json"}) {
            const QString out =
                testing::runProgram({"show", folder.filePath("in.benchloupe"), "--format", format}).out;
            QVERIFY2(out.contains("octocat") && !out.contains(QRegularExpression(R"([\x1b\x07\x{9b}])")),
                     format);
            QVERIFY(format != QString("markdown") || !out.contains(QRegularExpression("@o|#1|://")));
        }
    }

    void aSourceFoundInAFolderIsNotOverwritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("in.benchloupe");
        saveFile(path, {made::set({"a"}, {made::rate("T", made::values({1}))})});
        QVERIFY(
            testing::runProgram({"convert", folder.path(), "--out", path}).err.contains("never overwritten"));
    }

    void aNameThatIsNotUtf8IsNotPassedOverInSilence() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("a.txt"), "BenchmarkA 1 1 ns/op\n");
        std::ofstream(folder.path().toStdString() + "/sp\xe4t.txt") << "BenchmarkA 1 2 ns/op\n";
        QVERIFY(testing::runProgram({"show", folder.path()}).err.contains("not UTF-8"));
        std::filesystem::remove_all(folder.path().toStdString());
    }
};

BENCHLOUPE_TEST(LeaksTest)

} // namespace benchloupe

#include "leaks_test.moc"
