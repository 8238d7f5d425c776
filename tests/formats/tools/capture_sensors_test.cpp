#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {
namespace {

/// Frames of 2 and 14 ms in turn, each on the screen for 8 ms. The GPU draws 100 W in the short ones and 260
/// W in the long.
QByteArray generatedCapture() {
    QByteArray text = "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsBetweenDisplayChange,"
                      "MsPCLatency,GPUPower,CPUPower,GPUTemperature\n";
    for (int pair = 0; pair < 500; ++pair) {
        text += "<unknown>,7,1,2,8,30,100,0,60\n<unknown>,7,1,14,8,NA,260,0,60\n";
        text += pair % 5 == 0 ? "chat.exe,9,2,80,80,NA,0,0,0\n" : "";
    }
    return text;
}

QMap<QString, double> figuresOfCapture(const QString& flags) {
    QMap<QString, double> figures;
    for (const auto& result :
         ScratchFolder::run("show cap.csv --format json " + flags).json()["results"].toArray()) {
        figures.insert(result[u"metric"].toString(),
                       result[u"values"].toObject().constBegin()->toObject()["value"].toDouble());
    }
    return figures;
}

} // namespace

class CaptureSensorsTest : public QObject {
    Q_OBJECT

private slots:
    void powerIsWeighedByTime() {
        const ScratchFolder folder({{"cap.csv", generatedCapture()}});
        const QMap<QString, double> figures = figuresOfCapture("");
        QCOMPARE(figures["Average"], 125);
        QCOMPARE(figures["GPU power"], (2 * 100 + 14 * 260) / 16.0);
        QCOMPARE(figures["GPU energy per frame"], 240 * 0.008);
        QCOMPARE(figures["PC latency time"] + figures["PC latency"], 30);
        QVERIFY(figures.contains("GPU temperature") && !figures.contains("CPU power"));
    }

    void theIntervalsAndTheProgramCanBeChosen() {
        const ScratchFolder folder({{"cap.csv", generatedCapture()}});
        QVERIFY(ScratchFolder::run("show cap.csv").err.contains("--frames displayed"));
        QCOMPARE(figuresOfCapture("")["1% low"], 1000 / 14.0);
        QCOMPARE(figuresOfCapture("--frames displayed")["1% low"], 125);
        QCOMPARE(figuresOfCapture("--process Chat")["Average"], 12.5);
        QVERIFY(
            ScratchFolder::run("show cap.csv --process game").err.contains("but of <unknown> and chat.exe"));
    }

    void aLevelOfResolutionsIsAnOption() {
        ScratchFolder folder;
        for (const auto& [path, time] :
             {std::pair{"Red/1440p", "10"}, {"Red/4K", "20"}, {"Blue/1440p", "5"}, {"Blue/4K", "10"}}) {
            folder.write(QString("all/%1/run1.csv").arg(path),
                         "Application,ProcessID,SwapChainAddress,MsBetweenPresents\ngame.exe,1,1," +
                             QByteArray(time) + '\n');
        }
        const QJsonDocument cards = ScratchFolder::run("show all --baseline Red --format json").json();
        QCOMPARE(cards["runs"].toArray().size(), 2);
        COMPARE_NEAR(cards["geomean"]["values"]["Blue"]["ratio"].toDouble(), 2, 1e-9);
        QCOMPARE(cards["geomean"]["results"].toInt(), 2);
        QCOMPARE(ScratchFolder::run("show all/Red --format json").json()["runs"].toArray().size(), 2);
    }
};

BENCHLOUPE_TEST(CaptureSensorsTest)

} // namespace benchloupe::testing

#include "capture_sensors_test.moc"
