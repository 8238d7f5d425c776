#include "charts/article/article_files.h"
#include "tests/support/export_samples.h"
#include "tests/support/made_reports.h"
#include "tests/support/made_study.h"
#include "tests/support/saved_file.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace benchloupe {

/// Runs each command that the manual prints. In every set of files the later side takes half as long again.
class ManualCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString words; ///< In what it prints, which for an export is its files.
    };

    /// By how the command's arguments begin.
    static QMap<QString, Outcome> outcomes() {
        return {{"check base/ pr/", {1, "base (5 repeats) and pr (5 repeats)"}},
                {"check before-rename.txt", {1, "In ParseJson, after-rename took 50.0% more time"}},
                {"check nightly", {1, "1 regression in 20 Jan 2026"}},
                {"history nightly/", {0, "20 runs, 1 Jan 2026 to 20 Jan 2026"}},
                {"nightly/", {0, "These runs are a history"}},
                {"show old.json new.json", {0, "new takes 50.0% more time than old"}},
                {"old.json new.json", {0, "new takes 50.0% more time than old"}},
                {"show --pool", {0, "pooled as repeats"}},
                {"show results/", {0, "gcc is 50.0% ahead of clang"}},
                {"show gpus.csv", {0, "Red measured 33.3% behind Blue"}},
                {"captures/", {0, "ultra measured 33.3% behind high"}},
                {"target/criterion", {0, "after takes 50.0% more time than before"}},
                {"before/BenchmarkDotNet.Artifacts", {0, "after takes 50.0% more time than before"}},
                {"export base/ pr/", {0, "report.html"}},
                {"export composite.xml --out charts", {0, "charts/redis"}},
                {"export results.xml --out charts", {0, "charts/redis"}},
                {"export results.xml --out review.pdf", {0, "review.pdf"}},
                {"export study.csv", {0, "plots/summary_plot.png"}},
                {"show study.csv", {0, "Speed-up against threads"}},
                {"export review.csv", {0, "social/iron-vale"}},
                {"export work.benchloupe --out charts", {0, "charts/"}},
                {"export work.benchloupe --article", {0, "blog/"}},
                {"export work.benchloupe --article --out review.pdf", {0, "review.pdf"}}};
    }

    static void writeFiles(const testing::ScratchFolder& folder) {
        for (int repeat = 1; repeat <= 5; ++repeat) {
            folder.write(QString("base/%1.txt").arg(repeat), made::goText({{"A", 100 + repeat * 0.1}}));
            folder.write(QString("pr/%1.txt").arg(repeat), made::goText({{"A", 150 + repeat * 0.1}}));
        }
        for (int day = 1; day <= 20; ++day) {
            folder.write(QDate(2026, 1, day).toString("'nightly/'yyyy-MM-dd'.txt'"),
                         made::goText({{"A", day == 20 ? 150 : 100 + day * 7 % 20 * 0.05}}));
        }
        for (const auto& [name, time] :
             {std::pair{"old", 100}, {"new", 150}, {"monday", 100}, {"tuesday", 101}, {"wednesday", 102}}) {
            folder.write(name + QString(".json"), made::googleJson({{"A", time}}));
        }
        folder.write("before-rename.txt", made::goText({{"Parse", 100}}));
        folder.write("after-rename.txt", made::goText({{"ParseJson", 150}}));
        double time = 100;
        for (const QString place : {"desk/%1-O1", "desk/%1-O2", "rack/%1-O1", "rack/%1-O2"}) {
            time += 10;
            folder.write("results/" + place.arg("gcc") + ".txt", made::goText({{"A", time}}));
            folder.write("results/" + place.arg("clang") + ".txt", made::goText({{"A", time * 1.5}}));
        }
        for (const auto& [side, setting, each] : {std::tuple{QString("before"), QString("high"), 100},
                                                  {QString("after"), QString("ultra"), 150}}) {
            folder.write(side + "/BenchmarkDotNet.Artifacts/results/Shop.Sort-report-full.json",
                         made::dotnetJson("Shop", "Sort", each));
            folder.write("target/criterion/sort/" + side + "/benchmark.json",
                         R"({"group_id": "sort", "function_id": null})");
            folder.write("target/criterion/sort/" + side + "/sample.json",
                         QString(R"({"iters": [1, 1, 1], "times": [%1, %2, %3]})")
                             .arg(each - 1)
                             .arg(each)
                             .arg(each + 1)
                             .toUtf8());
            folder.write("captures/" + setting + "/run1.csv",
                         "Application,ProcessID,SwapChainAddress,MsBetweenPresents\ngame.exe,1,1," +
                             QByteArray::number(each / 10) + '\n');
        }
        saveFile("work.benchloupe",
                 {testing::exportSample({"Old", "New"}, 1), {}, testing::settingsWithJob("Blog", "blog")});
        folder.write("study.csv", testing::studyTable());
        folder.write("gpus.csv", "GPU;FPS;Power\nBlue;90,0;200\nRed;60,0;200\n");
        folder.write("review.csv", "Test,Unit,Red 880 XT,Red 870,Blue 9\nIron Vale,FPS,60,50,90\n");
        for (const char* name : {"composite.xml", "results.xml"}) {
            folder.write(name, testing::contentsOf(testing::fixture("golden/two-kernels.xml")));
        }
    }

private slots:
    /// A guide's "text" blocks quote what the commands before them print on the bundled examples.
    void theGuidesQuoteWhatIsPrinted() {
        static const QRegularExpression quote(R"(```sh\n *benchloupe (.*)\n *```\n\n *```text\n([^`]*)```)");
        int quotes = 0;
        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        for (QDirIterator guides(testing::sourceFile("docs/guides"), {"*.md"}); guides.hasNext();) {
            const QString text = QString::fromUtf8(testing::contentsOf(guides.next()));
            for (const QRegularExpressionMatch& match : quote.globalMatch(text)) {
                QDir::setCurrent(testing::sourceFile(
                    match.captured(1).contains("resources/") ? "" : "docs/guides/examples"));
                const testing::CommandRun run = testing::ScratchFolder::run(match.captured(1));
                QVERIFY2((run.err + run.out).simplified().contains(match.captured(2).simplified()),
                         qPrintable(run.err + run.out));
                ++quotes;
            }
        }
        QVERIFY(quotes >= 2);
    }

    void itDoesWhatTheManualSays_data() {
        static const QRegularExpression block("```sh\n(.*?)```",
                                              QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression command(R"(^ *(?:tool/)?benchloupe (.*?)(?: +[#>] .*)?$)",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression quotedCommand(R"(`benchloupe (\w+ \w+\.[^`]*)`)");
        QTest::addColumn<QString>("arguments");
        QStringList pages = {testing::sourceFile("README.md")};
        for (QDirIterator docs(testing::sourceFile("docs"), {"*.md"}); docs.hasNext();) {
            pages.append(docs.next());
        }
        QSet<QString> commands;
        for (const QString& page : std::as_const(pages)) {
            const QString text = QString::fromUtf8(testing::contentsOf(page));
            for (const QRegularExpressionMatch& inSentence : quotedCommand.globalMatch(text)) {
                commands.insert(inSentence.captured(1));
            }
            for (const QRegularExpressionMatch& script : block.globalMatch(text)) {
                for (const QRegularExpressionMatch& line :
                     command.globalMatch(script.captured(1).remove("\\\n"))) {
                    commands.insert(line.captured(1));
                }
            }
        }
        QVERIFY(commands.size() >= outcomes().size());
        for (const QString& arguments : std::as_const(commands)) {
            QTest::newRow(qPrintable(arguments)) << arguments;
        }
    }
    void itDoesWhatTheManualSays() {
        QFETCH(QString, arguments);
        const QMap<QString, Outcome> all = outcomes();
        QStringList starts = all.keys();
        starts.removeIf([&](const QString& start) { return !arguments.startsWith(start); });
        QVERIFY2(!starts.isEmpty(),
                 "A command that is new in the manual needs its files and its outcome here.");
        const testing::ScratchFolder folder;
        writeFiles(folder);
        const testing::CommandRun run = folder.run(arguments);
        const QString traces = run.prose() + run.err;
        QVERIFY2(run.status == all[starts.last()].status && traces.contains(all[starts.last()].words),
                 qPrintable(traces.left(2000)));
    }
};

BENCHLOUPE_TEST(ManualCommandsTest)

} // namespace benchloupe

#include "manual_commands_test.moc"
