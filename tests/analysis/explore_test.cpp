#include "tests/support/made_study.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchloupe::testing {
namespace {

QJsonDocument shownStudy(const QString& flags) {
    return ScratchFolder::run("show study.csv --format json " + flags).json();
}

/// Of quick at level 1.
QJsonValue valueOfStudy(const QString& metric, const QString& flags, int threads = 1) {
    for (const auto& result : shownStudy(flags)["results"].toArray()) {
        if (result[u"metric"] == metric && result[u"options"]["level"] == "1" &&
            result[u"options"]["threads"] == QString::number(threads)) {
            return result[u"values"]["quick"];
        }
    }
    return {};
}

QStringList plottedPoints(const QString& flags) {
    QStringList points;
    for (const auto& point : shownStudy(flags)["plot"]["points"].toArray()) {
        points.append(QString("%1: %2%3")
                          .arg(point[u"label"].toString())
                          .arg(point[u"y"].toDouble())
                          .arg(point[u"frontier"].toBool() ? " *" : ""));
    }
    return points;
}

QByteArray latencyTable() {
    QByteArray table = "run,test,latency_ms\n";
    for (int sample = 0; sample < 1000; ++sample) {
        const double usual = 0.9 + sample * 37 % 200 / 1000.0;
        table += "old,query," + QByteArray::number(usual) + "\nnew,query," +
                 QByteArray::number(sample % 31 == 0 ? 20 : usual) + '\n';
    }
    return table;
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;

private slots:
    void init() {
        m_folder.emplace(
            QMap<QString, QByteArray>{{"study.csv", studyTable()}, {"latency.csv", latencyTable()}});
    }
    void cleanup() { m_folder.reset(); }

    void aFormulaIsAppliedToEachRow() {
        // 4 MB in 0.08, 0.1 and 0.16 s are 50, 40 and 25 MB/s, whose standard deviation is 12.583.
        const QJsonValue speed = valueOfStudy("speed", "--compute 'speed,MB/s=INPUT_BYTES / time_s / 1e6'");
        COMPARE_NEAR(speed["value"].toDouble(), 115.0 / 3, 1e-9);
        COMPARE_NEAR(speed["se"].toDouble(), 12.58306 / std::sqrt(3), 1e-4);
        COMPARE_NEAR(
            valueOfStudy("b", "--compute 'b=a*2' --compute 'a=max({size}, 5) / 1e5'")["value"].toDouble(),
            18.00274, 1e-9);
        COMPARE_NEAR(
            valueOfStudy("cost", "--price quick=7 --compute 'cost=price * level'")["value"].toDouble(), 7,
            1e-9);
    }

    void aFormulaPairsTheCellsOfOneRow() {
        // In each row the memory is the square of the time, so any other quotient than 1 pairs cells of
        // different rows.
        for (const QByteArray hole : {"", "N/A", "timeout"}) {
            QByteArray table = "tool,rep,time_s,mem_kb\n";
            for (int row = 1; row <= 7; ++row) {
                const QByteArray time = QByteArray::number(row + 0.5);
                const QByteArray memory = QByteArray::number((row + 0.5) * (row + 0.5));
                const QByteArray repeat = QByteArray::number(row);
                table += "A," + repeat + ',' + time + ',' + memory + '\n';
                table += "B," + repeat + ',' + (row == 1 || row == 4 ? hole : time) + ',' +
                         (row == 7 || row == 3 ? hole : memory) + '\n';
            }
            m_folder->write("gaps.csv", table);
            QCOMPARE(ScratchFolder::run("convert gaps.csv --out gaps.benchloupe --overwrite").status, 0);
            for (const QString file : {"gaps.csv", "gaps.benchloupe"}) {
                const QJsonValue one =
                    ScratchFolder::run("show " + file + " --format json --compute one=mem_kb/time_s^2")
                        .json()["results"][2]["values"]["B"];
                QCOMPARE(one["value"].toDouble(), 1.0);
                QCOMPARE(one["n"].toInt(), 3);
            }
        }
    }

    void aLoadTestHasNoPercentileOfItsRepeats() {
        for (const QString side : {"old", "new"}) {
            for (int repeat = 1; repeat <= 3; ++repeat) {
                m_folder->write(side + '/' + QString::number(repeat) + ".jtl",
                                "timeStamp,elapsed,label,success\n1700000000000," +
                                    QByteArray::number(repeat) + ",home,true\n1700000001000,900,home,true\n");
            }
        }
        const CommandRun run = ScratchFolder::run("show old new --statistic p99");
        QVERIFY2(run.status == 2 && run.err.contains("results of their own"), qPrintable(run.out + run.err));
        QCOMPARE(ScratchFolder::run("show old new --statistic median").status, 0);
    }

    void aDivisionByZeroLeavesOutItsValue() {
        QVERIFY(valueOfStudy("odd", "--compute 'odd=time / (threads - 1)'").isNull());
        QVERIFY(valueOfStudy("odd", "--compute 'odd=time / (threads - 1)'", 2).isObject());
        QVERIFY(ScratchFolder::run("show study.csv --compute 'odd=time / (threads - 1)'")
                    .err.contains("divides by zero"));
    }

    void aFaultIsNamed_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("words");
        for (const auto& [flags, words] : QList<std::pair<QString, QString>>{
                 {"--compute a=tiem*2", "The names are time, size"},
                 {"--compute a=b --compute b=a", "circular"},
                 {"--compute a=a+1", "circular"},
                 {"--compute a=(time", "brackets"},
                 {"--compute a=time*1,5", "not 1,5"},
                 {"--compute time=size", "already"},
                 {"--compute a=time$", "cannot be read"},
                 {"--compute a=" + QString("time+").repeated(300) + '1', "longer than"},
                 {"--compute time", "takes a name"},
                 {"--statistic p100", "percentile such as"},
                 {"--relative-to threads=3", "It has 1 and 2"},
                 {"--relative-to tool=slow --hide-run slow", "that is hidden"},
                 {"--compute a=time=3", "equals sign"},
                 {"--plot y=tim", "They are time and size"},
                 {"--plot x=levle", "The factors are tool"},
                 {"--plot x=level,series=level", "twice"},
                 {"--plot x=level,threads=9", "It can be 1 and 2"}}) {
            QTest::newRow(qPrintable(flags.left(40))) << flags << words;
        }
    }
    void aFaultIsNamed() {
        QFETCH(QString, flags);
        QFETCH(QString, words);
        const CommandRun run = ScratchFolder::run("show study.csv " + flags);
        QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(run.err));
    }

    void theStatisticStandsForTheSamples() {
        COMPARE_NEAR(valueOfStudy("time", "--statistic min")["value"].toDouble(), 0.08, 1e-12);
        COMPARE_NEAR(valueOfStudy("time", "--statistic median")["value"].toDouble(), 0.1, 1e-12);
        COMPARE_NEAR(valueOfStudy("time", "--statistic p75")["value"].toDouble(), 0.13, 1e-12);
        QVERIFY(valueOfStudy("time", "--statistic median")["se"].isUndefined());
        QVERIFY(ScratchFolder::run("show study.csv --statistic p75").prose().contains("75th percentile"));
    }

    void aTailThatMovedIsToldAndCanFailACheck() {
        const QString shown = ScratchFolder::run("show latency.csv").prose();
        QVERIFY2(shown.contains("the median is unchanged") &&
                     shown.contains("(p99) is 20.0 with new, against 1.10 with old"),
                 qPrintable(shown));
        QCOMPARE(ScratchFolder::run("check latency.csv --statistic median").status, 0);
        QCOMPARE(ScratchFolder::run("check latency.csv --statistic p99").status, 1);
    }

    void aConvertedFileKeepsItsMeans() {
        QCOMPARE(ScratchFolder::run("convert latency.csv --statistic max --out l.benchloupe").status, 0);
        const auto valueWith = [](const QString& flags) {
            return ScratchFolder::run("show l.benchloupe --format json " + flags)
                .json()["results"][0]["values"]["new"]["value"]
                .toDouble();
        };
        QCOMPARE(valueWith(""), 20);
        QVERIFY(valueWith("--statistic mean") < 2);
    }

    void relativeToGivesSpeedUpAndEfficiency() {
        COMPARE_NEAR(valueOfStudy("time", "--relative-to threads=1", 2)["value"].toDouble(), 1.6, 1e-9);
        COMPARE_NEAR(valueOfStudy("time", "--relative-to threads=1 --efficiency", 2)["value"].toDouble(), 80,
                     1e-9);
        COMPARE_NEAR(valueOfStudy("time", "--relative-to tool=slow")["value"].toDouble(), 3, 1e-9);
    }

    void aCheckOfSpeedUpsSaysSo() {
        QVERIFY(ScratchFolder::run("check study.csv --relative-to threads=1")
                    .prose()
                    .contains("how well the runs scale"));
        QCOMPARE(shownStudy("--relative-to threads=1")["geomean"]["results"].toInt(), 3);
    }

    void aLeftOverFactorIsHeldOrAveragedAndNamed() {
        const QString curves = "--statistic median --keep tool=quick --plot y=time,x=level,series=none";
        QCOMPARE(plottedPoints(curves + ",threads=1"),
                 (QStringList{"level 1: 0.1", "level 2: 0.2", "level 4: 0.4"}));
        // The root of 0.1 times 0.0625.
        QCOMPARE(plottedPoints(curves + ",threads=average").first(), "level 1: 0.0790569");
        QCOMPARE(ScratchFolder::run("export study.csv --out held --format svg --charts summaries " + curves)
                     .status,
                 0);
        QVERIFY(contentsOf("held/summary_plot.svg").contains("threads 2"));
    }

    void theFrontierIsWhatNothingBeats() {
        // By time and size, quick at level 2 (0.2 s, 800 kB) is beaten by none, and at level 4 (0.4 s, 600
        // kB) it beats slow at level 2 (0.6 s, 600 kB).
        QCOMPARE(
            plottedPoints("--statistic median --keep threads=1 --plot y=size,x=time"),
            (QStringList{"quick, level 1: 900137 *", "quick, level 2: 800137 *", "quick, level 4: 600137 *",
                         "slow, level 1: 700137 *", "slow, level 2: 600137", "slow, level 4: 400137 *"}));
    }

    void everyShapeIsDrawnWithoutAHiddenRun() {
        for (const QString plot :
             {"x=tool", "x=level,panels=threads", "x=size", "x=level*threads", "x=samples", "x=histogram"}) {
            const QTemporaryDir out;
            const QString flags = " --format svg --charts summaries --plot " + plot + " --out " + out.path();
            const CommandRun run = ScratchFolder::run("export study.csv" + flags +
                                                      (plot == u"x=tool" ? "" : " --hide-run slow"));
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const QByteArray image = contentsOf(run.out.section('\n', 0, 0));
            QVERIFY(run.out.contains("summary_plot") && image.contains("time") &&
                    image.contains("slow") == (plot == u"x=tool"));
        }
    }

    void theTagsOfPyperfAreSuites() {
        for (const auto& [name, time] : {std::pair{"old", 2}, {"new", 1}}) {
            m_folder->write(
                name + QString(".json"),
                QString(
                    R"({"version": "1.0", "benchmarks": [{"metadata": {"name": "site", "tags": ["apps"]}, "runs": [{"values": [%1]}]},
                {"metadata": {"name": "sums", "tags": ["math"]}, "runs": [{"values": [3]}]}], "metadata": {"unit": "second"}})")
                    .arg(time)
                    .toUtf8());
        }
        QCOMPARE(ScratchFolder::run("convert old.json new.json --out tags.benchloupe").status, 0);
        const QJsonValue means = ScratchFolder::run("show tags.benchloupe --suite-geomeans --format json")
                                     .json()["suite_geomeans"];
        QCOMPARE(means[0]["title"].toString(), "apps");
        QCOMPARE(means[0]["values"]["new"]["ratio"].toDouble(), 2);
        QCOMPARE(means[1]["values"]["new"]["ratio"].toDouble(), 1);
    }
};

BENCHLOUPE_TEST(ExploreTest)

} // namespace benchloupe::testing

#include "explore_test.moc"
