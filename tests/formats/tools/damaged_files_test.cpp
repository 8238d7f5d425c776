#include "models/formats/io/source.h"
#include "tests/formats/tools/tool_testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

class DamagedToolFilesTest : public QObject {
    Q_OBJECT

    static QStringList fixtures() {
        return {"google-aggregates.json",
                "google-repetitions.json",
                "hyperfine-scan.json",
                "jmh.json",
                "pytest.json",
                "go.txt"};
    }

    static QList<double> figuresOf(const ResultSet& set) {
        QList<double> figures;
        for (const Result& result : set.results) {
            for (const Measurement& measurement : result.measurements) {
                if (const Measured* measured = measurement.measured()) {
                    figures +=
                        measured->samples.isEmpty() ? QList<double>{measured->value} : measured->samples;
                }
            }
        }
        return figures;
    }

private slots:
    void aCutNeverInventsAFigure() {
        for (const QString& name : fixtures()) {
            const QByteArray text = contentsOf(fixture("tools/" + name)).trimmed();
            const QList<double> whole = figuresOf(readToolText(text));
            int opened = 0;
            for (qsizetype size = 1; size < text.size(); size += 1 + text.size() / 60) {
                try {
                    const FileContents reading = readSource({name, text.left(size)});
                    ++opened;
                    QVERIFY(name == u"go.txt" ||
                            (reading.isPartial && hasNoteWith(reading.set, "cut short")));
                    for (const double figure : figuresOf(reading.set)) {
                        QVERIFY2(whole.contains(figure), qPrintable(name + ' ' + QString::number(size)));
                    }
                } catch (const FileError& error) {
                    QVERIFY(error.message().startsWith(name));
                }
            }
            QVERIFY2(opened > 10, qPrintable(name));
        }
    }

    void valuesOfTheWrongTypeAreNeverFatal() {
        const QRegularExpression value(
            ":\\s*(\"[^\"\\n]*\"|[-\\d.e+]+|\\[[^\\[\\]{}]*\\]|\\{[^{}]*\\})|\\s(\\d+)\\s");
        const QStringList strangers = {"null", "[]", "{}", "\"\"", "-1", "1e308", "[[1e308, -1e308], 2]",
                                       "true", "0"};
        QRandomGenerator random(3);
        for (const QString& name : fixtures()) {
            const QString original = QString::fromUtf8(contentsOf(fixture("tools/" + name)));
            for (int round = 0; round < 40; ++round) {
                QString text = original;
                for (int change = 0; change < 6; ++change) {
                    const QRegularExpressionMatch match = value.match(text, random.bounded(int(text.size())));
                    if (const int group = match.lastCapturedIndex(); group > 0) {
                        text.replace(match.capturedStart(group), match.capturedLength(group),
                                     strangers[random.bounded(int(strangers.size()))]);
                    }
                }
                try {
                    const QList<double> figures = figuresOf(readToolText(text.toUtf8()));
                    QVERIFY(std::all_of(figures.begin(), figures.end(),
                                        [](double one) { return std::isfinite(one); }));
                } catch (const FileError& error) {
                    QVERIFY(error.message().startsWith("file"));
                }
            }
        }
    }

    void anEntryWithoutANameIsToldOf() {
        const QRegularExpression key("\"(?:name|command|benchmark|fullname)\"");
        for (const QString& name : fixtures().filter(".json")) {
            QString text = QString::fromUtf8(contentsOf(fixture("tools/" + name)));
            text.insert(text.indexOf(key) + 1, "other ");
            QVERIFY2(hasNoteWith(readToolText(text.toUtf8()), "looks like a result, and could not be read"),
                     qPrintable(name));
        }
    }

    void reportsForPeopleAreRefusedWithAdvice() {
        QVERIFY(toolRefusalOf("  │ old │ new │\n  │ sec/op │ sec/op vs base │\nA 1.0n ± 0% 2.0n ± 0%\n")
                    .contains("benchstat"));
        QVERIFY(toolRefusalOf("name    old time/op  new time/op  delta\nA-4 1ns ± 0% 2ns ± 0% ~\n")
                    .contains("benchstat"));
        for (const auto& [text, tool] :
             {std::pair{"[ ID] Interval   Transfer\n[  5] 0.00-1.00 sec 1 MBytes\n", "iperf"},
              {"0, 01-01-2026 10:00:00, Hardware monitoring log v1.6\n80,1,2\n", "Afterburner"},
              {"0.1% Min FPS,1% Min FPS,Average FPS\n1,2,3\n", "MangoHud"}}) {
            QVERIFY2(toolRefusalOf(text).contains(tool), tool);
        }
    }
};

BENCHLOUPE_TEST(DamagedToolFilesTest)
#include "damaged_files_test.moc"
