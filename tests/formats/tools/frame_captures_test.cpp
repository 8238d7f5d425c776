#include "models/formats/loader.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/results/frames.h"
#include "tests/charts/chart_testing.h"
#include "tests/formats/tools/tool_testing.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <QTest>

namespace benchloupe {
namespace {

using namespace testing;

QByteArray captureOf(const QList<double>& times) {
    QByteArray text = "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n";
    for (const double time : times) {
        text += "game.exe,1,0x1," + QByteArray::number(time) + '\n';
    }
    return text;
}

} // namespace

class FrameCapturesTest : public QObject {
    Q_OBJECT

private slots:
    void theAverageIsFramesOverTime() {
        for (const char* name : {"mangohud.csv", "presentmon.csv"}) {
            COMPARE_NEAR(measuredAt(readToolText(contentsOf(fixture(QString("tools/") + name))), 0).value, 50,
                         1e-9);
        }
        for (const char* text :
             {"Application,ProcessID,SwapChainAddress,CPUBusy,CPUWait\ng,1,0x1,6,4\ng,1,0x1,20,10\n",
              "application;processid;swapchainaddress;frametime\r\n\r\ng;1;0x1;10,0\r\ng;1;0x1;30,0\r\n",
              "Run,Game,Frame,Frame time (ms)\na,G,1,10\na,G,2,30\n"}) {
            COMPARE_NEAR(measuredAt(readToolText(text), 0).value, 50, 1e-9);
        }
    }

    void loggedRatesCountByTheirTime() {
        // A second at 100 FPS and one at 20 are 120 frames in two seconds.
        const QByteArray machine = "os,cpu,gpu,ram,kernel,driver\nLinux,Some CPU,,16000000,5.6.0,Mesa\n";
        const QByteArray rows =
            "100,12,99,170\n100,12,99,500170\n100,12,99,1000170\n20,50,40,1500170\n20,50,40,2000170\n";
        const QByteArray asSpreadsheetSaves =
            QByteArray(machine + '\n' + QByteArray(rows).replace("\n", ",,\n"))
                .replace(',', ';')
                .replace("\n", "\r\n");
        for (const QByteArray& text :
             QByteArrayList{machine + rows, machine + "fps,cpu_load,gpu_load,elapsed\n" + rows,
                            asSpreadsheetSaves, machine + rows + "20,5"}) {
            const ResultSet set = readToolText(text);
            COMPARE_NEAR(measuredAt(set, 0).value, 60, 1e-9);
            COMPARE_NEAR(measuredAt(set, 1).value, 20, 1e-9);
            QCOMPARE(set.runs[0].hardware[0].value, "Some CPU");
            QVERIFY(hasNoteWith(set, "smoothed frame rates"));
        }
        QVERIFY(toolRefusalOf(machine + "1e9,1,1,0\n1e9,1,1,1e9\n").contains("limit"));

        // The name of such a log begins with the user's words, which name a run and not a game.
        const QTemporaryDir folder;
        writeFile(folder.filePath("low_2020-07-18_10-00-00"), machine + rows);
        writeFile(folder.filePath("ultra2020-07-18_10-05-00"),
                  machine + QByteArray(rows).replace("100,", "50,"));
        QCOMPARE(loadFiles({folder.path()}).set.runNames(), (QStringList{"low", "ultra"}));
    }

    void whatWouldMisleadIsSaid() {
        const ResultSet trace = readToolText(contentsOf(fixture("tools/presentmon.csv")));
        QCOMPARE(trace.results[0].title, "game");
        QVERIFY(hasNoteWith(trace, "dwm.exe (4 frames)") &&
                hasNoteWith(trace, "1 of 3 frames were not displayed"));
        QVERIFY(hasNoteWith(readToolText("fps,frametime,cpu_load,gpu_load,elapsed\n100,10,1,1,100000000\n100,"
                                         "10,1,1,200000000\n100,10,1,1,300000000\n"),
                            "not every frame"));
        QVERIFY(hasNoteWith(readToolText("Application,ProcessID,SwapChainAddress,FrameTime,FrameType\ng,1,"
                                         "0x1,5,Application\ng,1,0x1,5,AMD AFMF\n"),
                            "Generated frames"));
        QVERIFY(hasNoteWith(readToolText(captureOf({10, 10}) + "game.exe,1"), "cut short"));
        QVERIFY(hasNoteWith(readToolText(captureOf({10}) + "game.exe,1,0x1,oops\n"), "no frame time"));
    }

    void eachRuleGivesItsOwnLow() {
        // 1,000 frames take 10.25 s. The slowest eleven take 360 ms, and the slowest alone over 1% of the
        // time.
        const ResultSet set =
            loadBytes(captureOf(QList<double>(990, 10) + QList<double>(9, 20) + QList<double>{170}),
                      "capture.csv")
                .set;
        COMPARE_NEAR(measuredAt(set, 1).value, 11'000.0 / 360, 1e-9);
        COMPARE_NEAR(measuredAt(withLowRule(set, LowRule::Percentile), 1).value, 1000 / 10.1, 1e-6);
        COMPARE_NEAR(measuredAt(withLowRule(set, LowRule::Time), 1).value, 1000.0 / 170, 1e-9);
        QVERIFY(chartOfKind(derive(withLowRule(set, LowRule::Percentile)), &chart_kind::result)
                    .footer.join(' ')
                    .contains("99th percentile"));
    }

    void foldersAreRunsAndTheirCapturesRepeats() {
        const QTemporaryDir folder;
        for (const auto& [name, time] : {std::pair{"off/run1.csv", 10.0},
                                         {"off/run2.csv", 20.0},
                                         {"on/run1.csv", 5.0},
                                         {"on/run2.csv", 4.0}}) {
            writeFile(folder.filePath(name), captureOf({time, time}));
        }
        const ResultSet set = loadFiles({folder.path()}).set;
        QCOMPARE(set.runNames(), (QStringList{"off", "on"}));
        QCOMPARE(measuredAt(set, 0, 0).samples, (QList{100.0, 50.0}));
        QCOMPARE(measuredAt(set, 0, 1).samples, (QList{200.0, 250.0}));
        QCOMPARE(measuredAt(readToolText(contentsOf(fixture("tools/capframex.json"))), 0).samples,
                 (QList{50.0, 100.0}));
        QCOMPARE(measuredAt(readToolText("Run,Game,Frame,FPS\na,G,1,100\na,G,2,25\na,G,1,50\na,G,2,50\n"), 0)
                     .samples,
                 (QList{40.0, 50.0}));
    }

    void aTrimChangesTheFiguresAndIsSaidAndSaved() {
        ResultSet trimmed = loadBytes(captureOf({2000, 10, 10, 10}), "capture.csv").set;
        const Result frames = trimmed.results.last();
        QVERIFY(trimFrames(trimmed, frames.id, trimmed.runs[0].id,
                           framesWithin(*frames.measurements[0].series(), {0, 2.001}).first()));
        COMPARE_NEAR(measuredAt(trimmed, 0).value, 100, 1e-9);
        const View saved = derive(readToolText(toBenchloupe({trimmed})));
        QVERIFY(chartOfKind(saved, &chart_kind::result).footer.contains("Trimmed: 2.0 s."));
        QVERIFY(saved.notes.last().sentence().startsWith(
            "Frames were trimmed, and count in no frame rate: 2.0 s"));
    }

    void framesAreDrawnAgainstTimeAndAsPercentiles() {
        QList<double> times(101);
        std::iota(times.begin(), times.end(), 1);
        const View view =
            derive(made::set({"a"}, {{.title = "Game",
                                      .options = Options::fromText("Total Frame Time"),
                                      .metric = {.unit = "Milliseconds", .direction = Direction::Lower},
                                      .kind = ResultKind::Series,
                                      .measurements = QList{made::series(times)}}}));
        const Line line = std::get<LinePlot>(chartOfKind(view, &chart_kind::result).plot).lines.first();
        COMPARE_NEAR(line.positions.last(), 5.151, 1e-9);
        // No frame takes over twice the median of 51 ms.
        QCOMPARE(line.figures, (QStringList{"19.6", "10.0", "9.9", "0.0%"}));
        QCOMPARE(std::get<LinePlot>(chartOfKind(view, &chart_kind::percentiles).plot).lines.first().figures,
                 (QStringList{"51.0", "76.0", "91.0", "96.0", "99.0", "100.0"}));
    }
};

BENCHLOUPE_TEST(FrameCapturesTest)

} // namespace benchloupe

#include "frame_captures_test.moc"
