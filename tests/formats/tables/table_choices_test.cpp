#include "models/formats/tables/reading/table_reading.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace benchloupe {

class TableChoicesTest : public QObject {
    Q_OBJECT

    using Values = QMap<std::pair<QString, QString>, double>;
    struct Cube {
        QStringList runs;
        QStringList tests;
        Values values;
        QString at(const QString& test, const QString& run, double shift = 0) const {
            return QString::number(values[{test, run}] + shift, 'f', 2);
        }
    };

    static QString read(const QByteArray& text, const QStringList& flags) {
        return table_testing::outline(
            loadBytes(text, "in", {.tables = tables::TableChoices::fromArguments(flags)}).set);
    }

    static Values valuesOf(const ResultSet& set) {
        Values values;
        for (const Result& result : set.results) {
            for (const RunPosition run : result.measurements.runs()) {
                values[{result.label() + (result.metric.unit == u"ms" ? "" : "?"), set.runs[run].name}] =
                    std::round(result.measurements[run].measured()->value * 10) / 10;
            }
        }
        return values;
    }

    static QList<QList<QStringList>> layoutsOf(const Cube& cube) {
        QList<QList<QStringList>> all = {{{"Test"}},
                                         {{"Benchmark"}, {"units"}},
                                         {{"Results"}, {"Workload"}},
                                         {{"System"}},
                                         {{"Test", "Config", "Time (ms)"}},
                                         {{"time_ms", "trial", "Machine", "Benchmark"}},
                                         {{"Test", "Variant", "Unit", "Trial 1", "Trial 2"}},
                                         {{"Test"}, {""}}};
        for (const QString& run : cube.runs) {
            all[0][0] << run + " (ms)";
            all[1][0] << run;
            all[1][1] << "ms";
            all[2][1] << run;
            all[7][0] << run << "";
            all[7][1] << "Mean (ms)"
                      << "SE";
            all[3] << QStringList{run};
            for (const QString& test : cube.tests) {
                all[3].last() << cube.at(test, run);
                all[4] << QStringList{test, run, cube.at(test, run)};
                all[5] << QStringList{cube.at(test, run, -1), "1", run, test}
                       << QStringList{cube.at(test, run, 1), "2", run, test};
                all[6] << QStringList{test, run, "ms", cube.at(test, run, -2), cube.at(test, run, 2)};
            }
        }
        all[7][0][0].swap(all[7][1][0]);
        for (const QString& test : cube.tests) {
            all[3][0] << test + " (ms)";
            for (const int wide : {0, 1, 2, 7}) {
                all[wide] << QStringList{test};
                for (const QString& run : cube.runs) {
                    all[wide].last() << cube.at(test, run) + (wide == 2 ? " ms" : "")
                                     << QStringList(wide == 7 ? 1 : 0, "0.10");
                }
            }
        }
        return all;
    }

    static QByteArray written(const QList<QStringList>& rows, QChar delimiter) {
        QString text;
        for (const QStringList& row : rows) {
            text += (delimiter == u'|' ? "|" : "") +
                    row.join(delimiter).replace('.', delimiter == u';' ? ',' : '.') + '\n';
        }
        return text.toUtf8();
    }

private slots:
    void aCommandThatCannotTellPrintsTheFlagsOfEachReading() {
        const QTemporaryDir folder;
        const QString path = testing::writeFile(
            folder.filePath("t.csv"),
            "Method,Left (ms),Right (ms)\nNative,1,2\nWrapped,2,3\nLifted,2,3\nBoxed,2,3\nHeld,2,3\n");
        const testing::CommandRun asked = testing::runProgram({"show", path});
        QCOMPARE(asked.status, 2);
        QVERIFY2(asked.err.contains("Left and Right: --column Method=test") &&
                     asked.err.contains("--column Method=run"),
                 qPrintable(asked.err));
        QCOMPARE(testing::runProgram({"show", path, "--column", "Method=run", "--format", "json"})
                     .json()["runs"]
                     .toArray()
                     .size(),
                 5);
        QCOMPARE(testing::runProgram({"show", path, "--column", "method=test", "--format", "json"})
                     .json()["runs"]
                     .toArray()
                     .size(),
                 2);
        QVERIFY(
            testing::runProgram({"show", path, "--column", "Thong=run"}).err.contains("no column “Thong”"));
        QVERIFY(testing::runProgram({"show", path, "--column", "Method=ran"}).err.contains("The roles are"));
    }

    void choicesSetUnitsDirectionsMarksAndHeadings() {
        QCOMPARE(read("Test\tA\nx\t1,234\n", {"--decimal", "comma", "--column", "*=,ms,higher"}),
                 "x [ms] higher: A=1.234");
        QCOMPARE(read("x,1,2\n", {"--heading-row", "0", "--column", "#1=test", "--column", "*=run-values"}),
                 "x: Column (2)=1 Column (3)=2");
        QCOMPARE(read("Test,A\nx,1\n\nTest,B\nx,2\n", {"--table", "2"}), "x: B=2");
    }

    void thousandsOfSampleColumnsAreOneMeasurement() {
        QByteArray headings = "Test";
        QByteArray values = "\nx";
        for (int sample = 1; sample <= 3001; ++sample) {
            headings += ",Sample " + QByteArray::number(sample);
            values += ',' + QByteArray::number(sample);
        }
        QVERIFY(read(headings + values + '\n', {}).contains(QRegularExpression("=1501±.*/n3001$")));
    }

    void oneSetInManyLayoutsReadsTheSameAlsoByItsFlags() {
        QRandomGenerator random(14);
        for (int round = 0; round < 12; ++round) {
            const QStringList runs = QStringList{"Oak", "Elm", "Fir", "Ash"}.first(random.bounded(2, 5));
            const QStringList tests = QStringList{"Zip", "Mesh", "Ray"}.first(random.bounded(2, 4));
            Cube cube{runs, tests};
            for (const QString& test : tests) {
                for (const QString& run : runs) {
                    cube.values[{test, run}] = random.bounded(100, 9000) / 10.0;
                }
            }
            for (const QList<QStringList>& rows : layoutsOf(cube)) {
                const QByteArray text = written(rows, QString(",;\t|")[random.bounded(4)]);
                Source source("input", text);
                const tables::TableReading guessed = tables::readTables(source);
                QVERIFY2(guessed.problem.isEmpty() && valuesOf(guessed.contents.set) == cube.values,
                         (text + table_testing::outlineOf(text).toUtf8()).constData());
                source.choices = tables::TableChoices::fromArguments(
                    tables::TableChoices{guessed.mappings[0].asChoices()}.arguments());
                QVERIFY2(valuesOf(tables::readTables(source).contents.set) == cube.values, text.constData());
            }
        }
    }
};

BENCHLOUPE_TEST(TableChoicesTest)

} // namespace benchloupe

#include "table_choices_test.moc"
