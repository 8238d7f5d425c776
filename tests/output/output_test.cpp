#include "models/output/delimited.h"
#include "models/output/markdown.h"
#include "models/output/result_table.h"
#include "models/output/terminal.h"
#include "models/output/view_json.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <random>

namespace benchloupe {

class OutputTest : public QObject {
    Q_OBJECT

    static QByteArray written(void (*write)(const View&, QIODevice&), const View& view) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        write(view, buffer);
        return buffer.data();
    }

    static View awkward() {
        return derive(made::set({"old", "=1+1 <img src=x> | \"q\""},
                                {made::rate("@cmd\tx\n\x1b[2J", made::values({2, 1}))}));
    }

private slots:
    void csvQuotesAndKeepsColumns() {
        const View view = derive(
            made::set({"new, \"quoted\"", "old"}, {made::rate("A", {{}, made::bare(2.5, 0.25, 3)}),
                                                   made::time("B", {made::value(4), made::value(2)})}));
        const QList<QByteArray> lines = written(writeCsv, view).split('\n');
        QVERIFY(lines[0].startsWith(
            "Test,Version,Options,Unit,Better,\"new, \"\"quoted\"\"\",\"new, \"\"quoted\"\" SE\","));
        QCOMPARE(lines[1], "A,,,MB/s,higher,,,,,,,,,,2.5,0.25,3");
        QCOMPARE(lines[2], "B,,,Seconds,lower,4,,,-0.5,,,,,untested,2,,");
    }

    void namesNeverActAsFormulasOrMarkup() {
        QVERIFY(written(writeCsv, awkward()).contains(",\"'=1+1 <img src=x> | \"\"q\"\"\","));
        const QStringList pasted = tabSeparated(awkward()).split('\n');
        QCOMPARE(pasted.size(), 3);
        QCOMPARE(pasted[0].count('\t'), pasted[1].count('\t'));
        QVERIFY(pasted[0].contains("\t'=1+1") && pasted[1].startsWith("'@cmd x"));
        QCOMPARE(tabSeparated({{"-O3", "-2.5"}}), "'-O3\t-2.5\n");
        const QString markdown = markdownComment(awkward());
        QVERIFY(markdown.contains("=1+1 &lt;img src=x&gt; \\| \"q\"") && !markdown.contains("<img"));
        QCOMPARE(markdownText("1. *a*"), "1\\. \\*a\\*");
        QVERIFY(!terminalReport(awkward()).contains('\x1b'));
    }

    void numbersLineUpAndOnlyUsedSignsAreExplained() {
        const View view = derive(made::set({"a"}, {made::rate("X", {made::bare(1000, 0.3, 3, 0)}),
                                                   made::rate("Y", {made::bare(20, 3, 3, 0)}),
                                                   made::rate("Z", {made::value(5)})}));
        QCOMPARE(terminalTable(resultTable(view)), "Result  Unit               a\n"
                                                   "X       ↑ MB/s  1,000 ±0.03%\n"
                                                   "Y       ↑ MB/s     20 ±15.0%\n"
                                                   "Z       ↑ MB/s      5\n"
                                                   "↑ higher is better, ± standard error.\n");
    }

    void aWideTableIsCutBetweenRuns() {
        const TextTable table = resultTable(
            derive(made::set({"a", "b", "c", "d", "e"}, {made::rate("X", made::values({1, 2, 3, 4, 5}))})));
        QCOMPARE(terminalTable(table).count("Result"), 1);
        const QStringList lines = terminalTable(table, {.width = 40}).split('\n');
        QCOMPARE(lines[0], "Result  Unit    a  b   Change");
        QCOMPARE(lines[3], "Result  Unit    c   Change  d   Change");
        QCOMPARE(lines[7], "X       ↑ MB/s  5  +400.0%");
    }

    void untestedResultsAreNeitherFoldedNorCalledNoWorse() {
        QList<Result> results;
        for (int index = 0; index < 20; ++index) {
            results.append(made::rate("T" + QString::number(index), made::values({2, 1})));
        }
        const QString comment =
            markdownComment(derive(made::set({"old", "new"}, results), {.exclude = "T19"}));
        QVERIFY(!comment.contains("<details>") && !comment.contains("0 worse"));
        QVERIFY(comment.contains(" of 19 results.") &&
                comment.contains("Showing 19 of 20 results; hidden: some by name"));
    }

    void aLargeViewFitsAComment() {
        QList<Result> results;
        for (int index = 0; index < 1500; ++index) {
            results.append(made::rate("Test number " + QString::number(index),
                                      {made::steady(10), made::steady(index == 1400 ? 5 : 10)}));
        }
        const QString comment = markdownComment(derive(made::set({"old", "new"}, results)));
        QVERIFY(comment.size() < 65'536 && comment.contains("more rows do not fit"));
        QVERIFY(comment.indexOf("| Test number 1400 |") > 0 &&
                comment.indexOf("| Test number 1400 |") < comment.indexOf("<details>"));
    }

    void jsonLeavesOutWhatIsUnknown() {
        const View view = derive(made::set({"old", "new", "other"},
                                           {made::rate("A", {made::samples({7, 7, 7}), made::failed(), {}}),
                                            made::watts("A", {{1, 2}, {3}, {4}})}));
        const QJsonObject root = QJsonDocument::fromJson(written(writeJson, view)).object();
        QCOMPARE(root["schema"].toInt(), 1);
        QVERIFY(!root.contains("geomean"));
        QCOMPARE(
            QJsonDocument(root["results"][0]["values"].toObject()).toJson(QJsonDocument::Compact),
            R"({"new":{"error":"crashed"},"old":{"median":7,"n":3,"samples":[7,7,7],"se":0,"value":7}})");
        QCOMPARE(root["results"][1]["values"]["old"]["series"].toArray(), QJsonArray({1, 2}));
    }

    void extremeValuesGiveNoNaN() {
        std::mt19937 random(11);
        const QList<double> extremes = {0, -5, 1e-300, 1e-99, 0.00041, 1, 13'699'098'738, 1e99, 1e300};
        const auto pick = [&] { return extremes[qsizetype(random() % extremes.size())]; };
        static const QRegularExpression unsound(R"(\b(nan|inf|null)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
        for (int round = 0; round < 150; ++round) {
            const auto any = [&] {
                return random() % 2 == 0 ? made::samples({pick(), pick(), pick()})
                                         : made::bare(pick(), std::abs(pick()), int(random() % 4));
            };
            const View view = derive(made::set({"a", "b", "c"}, {made::rate("R", {any(), any(), any()}),
                                                                 made::time("T", {any(), any(), any()})}),
                                     {.prices = {{"a", 2}},
                                      .normalize = round % 2 == 0,
                                      .geomean = true,
                                      .harmonicMeans = true,
                                      .notable = true,
                                      .removeOutliers = round % 3 == 0,
                                      .detailedTable = true});
            const QString all = written(writeJson, view) + written(writeCsv, view) + terminalReport(view);
            QVERIFY2(!all.contains(unsound), qPrintable(all));
        }
    }
};

BENCHLOUPE_TEST(OutputTest)

} // namespace benchloupe

#include "output_test.moc"
