#include "app/commands/command.h"
#include "models/analysis/options/option_table.h"
#include "tests/support/command_run.h"
#include "tests/support/testing.h"

namespace benchloupe {

class CommandsTest : public QObject {
    Q_OBJECT

    static testing::CommandRun onRelease(const QString& command, const QStringList& flags = {}) {
        return testing::runProgram(QStringList{command, testing::fixture("commands/release.csv")} + flags);
    }

    static QJsonDocument shownJson(const QStringList& flags) {
        return onRelease("show", flags + QStringList{"--format", "json"}).json();
    }

private slots:
    void showsJson() {
        const QJsonDocument json = shownJson({});
        QCOMPARE(json["runs"][1]["baseline"], "old");
        const QJsonValue parse = json["results"][0];
        QCOMPARE(parse["better"], "lower");
        QCOMPARE(parse["values"]["new"]["verdict"], "worse");
        COMPARE_NEAR(parse["values"]["new"]["change"].toDouble(), -0.2, 1e-12);
        COMPARE_NEAR(parse["values"]["new"]["se"].toDouble(), 1 / std::sqrt(3), 1e-12);
        COMPARE_NEAR(json["geomean"]["values"]["new"]["ratio"].toDouble(), std::sqrt(0.8 * 2), 1e-12);
    }

    void flagsChangeTheView() {
        QCOMPARE(shownJson({"--normalize"})["results"][0]["values"]["new"]["value"], 0.8);
        QCOMPARE(shownJson({"--normalize-to=worst"})["results"][0]["values"]["old"]["value"], 1.25);
        QCOMPARE(shownJson({"--sort", "change"})["results"][0]["title"], "serve");
        QCOMPARE(shownJson({"--reverse"})["results"][0]["title"], "widgets");
        QCOMPARE(shownJson({"--sort-runs", "performance", "--reverse"})["runs"][0]["name"], "old");
        QCOMPARE(shownJson({"--match", "parse", "--match", "serve"})["results"].toArray().size(), 2);
        QCOMPARE(shownJson({"--higher-is-better", "frobs"})["results"][2]["values"]["new"]["change"], 1.0);
    }

    void wrongUsage_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("cause");
        QTest::newRow("flag") << QStringList{"--sparkle"} << "no option --sparkle";
        QTest::newRow("run") << QStringList{"--baseline", "ol"} << "The runs are “old” and “new”";
        QTest::newRow("hidden") << QStringList{"--baseline", "old", "--hide-run", "old"} << "is hidden";
        QTest::newRow("choice") << QStringList{"--weight", "heavy"} << "result, workload, test";
        QTest::newRow("number") << QStringList{"--margin", "nan"} << "takes a percentage";
        QTest::newRow("price") << QStringList{"--price", "old=0"} << "positive amount";
        QTest::newRow("suite") << QStringList{"--suite", "Nope"} << "no suite named";
        QTest::newRow("format") << QStringList{"--format", "yaml"} << "text, markdown, csv, csv-long, json";
        QTest::newRow("half a pair") << QStringList{"--where", "old"} << "go together";
        QTest::newRow("file") << QStringList{"absent.xml"} << "absent.xml";
    }
    void wrongUsage() {
        QFETCH(QStringList, flags);
        QFETCH(QString, cause);
        const testing::CommandRun run = onRelease("show", flags);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.out.isEmpty() && run.err.contains(cause) && run.err.count('\n') == 1,
                 qPrintable(run.err));
    }

    void aMistypedCommandOrFormatIsRefused() {
        QVERIFY(onRelease("shwo").err.contains("no command or file “shwo”"));
        const QTemporaryDir folder;
        QCOMPARE(onRelease("export", {"--out", folder.filePath("article.docx")}).status, 2);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void checkFailsOnARegression() {
        const testing::CommandRun run = onRelease("check");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("In parse, new took 25.0% more time") && !run.out.contains("serve"),
                 qPrintable(run.out));
        QCOMPARE(onRelease("check", {"--exclude", "parse"}).status, 0);
        QVERIFY(onRelease("check", {"--only", "better"}).out.contains("A filter lets 1 worse result pass."));
        QCOMPARE(onRelease("check", {"--match", "serve", "--only", "worse"}).status, 0);
        QCOMPARE(onRelease("check", {"--match", "serve", "--where", "old", "--beats", "new"}).status, 0);
        QCOMPARE(onRelease("check", {"--margin", "50"}).status, 0);
        QCOMPARE(onRelease("check", {"--match", "widgets"}).status, 2);
        QCOMPARE(onRelease("check", {"--hide-run", "new"}).status, 2);
    }

    void aStarSetsOnlyTheMissingDirections() {
        const QJsonDocument json = shownJson({"--higher-is-better", "*"});
        QCOMPARE(json["results"][0]["better"], "lower");
        QCOMPARE(json["results"][2]["better"], "higher");
    }

    void checkTellsOfACostThatRoseFromZero() {
        const QTemporaryDir folder;
        const QString file =
            testing::writeFile(folder.filePath("runs.csv"),
                               "Test,Unit,old,new\nx,ms,1,1\nx,ms,1,1\nx,allocs/op,0,2\ny,allocs/op,2,0\n");
        const testing::CommandRun run = testing::runProgram({"check", file});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.contains("no test: x, from 0 to 2 allocs/op.") && !run.err.contains("from 2"),
                 qPrintable(run.err));
    }

    void convertKeepsWhatIsShown() {
        const QTemporaryDir folder;
        for (const QString name : {"work.benchloupe", "composite.xml"}) {
            QCOMPARE(onRelease("convert",
                               {"--exclude", "parse", "--title", "Kept", "--out", folder.filePath(name)})
                         .status,
                     0);
            const QJsonDocument json =
                testing::runProgram({"show", folder.filePath(name), "--format", "json"}).json();
            QCOMPARE(json["title"], "Kept");
            QCOMPARE(json["results"].toArray().size(), 2);
            QCOMPARE(json["results"][0]["values"]["new"]["value"], 1000);
            QCOMPARE(testing::runProgram({"convert", folder.filePath(name), "--out", folder.filePath(name)})
                         .status,
                     2);
        }
    }

    void withoutADisplayItPrints() {
        const testing::CommandRun run = testing::runProgram({testing::fixture("commands/release.csv")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, onRelease("show").out);
        QVERIFY(run.err.contains("benchloupe export"));
    }

    void everyFlagIsInTheHelpAndTheDocs() {
        const QString docs = testing::contentsOf(testing::sourceFile("docs/options.md")) +
                             testing::contentsOf(testing::sourceFile("docs/charts.md")) +
                             testing::contentsOf(testing::sourceFile("docs/command-line.md"));
        QStringList names;
        for (const ViewOption& option : optionTable()) {
            names.append(option.name);
        }
        for (const Flag& flag : readingFlags()) {
            names.append(flag.name);
        }
        for (const QString& text :
             {docs, testing::runProgram({"--help-all"}).out, testing::runProgram({"--bash-completion"}).out,
              testing::runProgram({"--manual-page"}).out.remove('\\')}) {
            for (const QString& name : std::as_const(names)) {
                QVERIFY2(text.contains("--" + name), qPrintable(name));
            }
        }
    }

    void theShortHelpFitsOnAPage() {
        for (const Command& command : commandTable()) {
            const QString help = testing::runProgram({command.name, "--help"}).out;
            QVERIFY2(help.count('\n') <= 50 && help.contains("\n  benchloupe " + command.name),
                     qPrintable(help));
            for (const QString& flag : command.mainFlags) {
                QVERIFY2(help.contains("\n  --" + flag + ' '), qPrintable(command.name + " --" + flag));
            }
            for (const QString& line : testing::runProgram({command.name, "--help-all"}).out.split('\n')) {
                QVERIFY2(line.size() <= 100, qPrintable(line));
            }
        }
    }
};

BENCHLOUPE_TEST(CommandsTest)

} // namespace benchloupe

#include "commands_test.moc"
