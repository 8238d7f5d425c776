#include "models/formats/loader.h"
#include "tests/support/testing.h"

#include <algorithm>

using namespace benchloupe;

/// Expected figures are read from the files with Qt's JSON parser, which the readers do not use.
class OtherToolsSamplesTest : public QObject {
    Q_OBJECT

    static ResultSet open(QStringList names) {
        for (QString& name : names) {
            name = testing::sharedFile("samples/" + name);
        }
        return loadFiles(names).set;
    }

    static QByteArray textOf(const QString& name) {
        return testing::contentsOf(testing::sharedFile("samples/" + name));
    }

    static QStringList jsonFilesIn(const QString& folder) {
        QStringList names = QDir(testing::sharedFile("samples/" + folder)).entryList({"*.json"});
        return names.replaceInStrings(QRegularExpression("^"), folder + '/');
    }

    static QList<Measured> figuresOf(const ResultSet& set, const QString& unit = {}) {
        QList<Measured> figures;
        for (const Result& result : set.results) {
            for (const Measurement& one : result.measurements) {
                if (one.measured() != nullptr && (unit.isEmpty() || result.metric.unit == unit)) {
                    figures.append(*one.measured());
                }
            }
        }
        return figures;
    }

    static bool isComplete(const ResultSet& set) {
        return figuresOf(set).size() == set.results.size() * set.runs.size();
    }

private slots:
    void googleBenchmarkRepetitionsGiveTheToolsAggregates() {
        for (const char* name : {"gbench/cxxgraph-20reps-base.json", "gbench/cxxgraph-20reps-later.json",
                                 "gbench/scope-old-reps-counters.json"}) {
            const QList<Measured> times = figuresOf(open({name}), "ns");
            qsizetype at = -1;
            for (const auto& row :
                 QJsonDocument::fromJson(textOf(name)).object().value("benchmarks").toArray()) {
                const double time = row.toObject().value("real_time").toDouble();
                if (const QString label = row.toObject().value("name").toString(); label.endsWith("_mean")) {
                    ++at;
                    COMPARE_NEAR(times.value(at).value, time, time * 1e-9);
                } else if (label.endsWith("_stddev")) {
                    COMPARE_NEAR(times.value(at).standardDeviation().value_or(0), time, time * 1e-6);
                }
            }
            QCOMPARE(at + 1, times.size());
        }
    }

    void otherGoogleBenchmarkFilesOpen() {
        QCOMPARE(figuresOf(open({"gbench/cxxgraph-bigo-rms.json"}), "ns").size(), 19);
        QCOMPARE(figuresOf(open({"gbench/google-compare-fixture.json"}), "ns").last().samples,
                 (QList<double>{8, 9}));
        const ResultSet deviations = open({"gbench/scope-aggregates-only.json"});
        QCOMPARE(figuresOf(deviations, "ns").size(), 9);
        QVERIFY(deviations.results[0].title.endsWith("(stddev)"));
    }

    void hyperfineAndPytestGiveMeanAndDeviation() {
        for (const QString& name : jsonFilesIn("hyperfine") + jsonFilesIn("pytest-benchmark")) {
            const QJsonObject root = QJsonDocument::fromJson(textOf(name)).object();
            const QJsonArray rows = root[root.contains("results") ? "results" : "benchmarks"].toArray();
            ResultSet set = open({name});
            set.results.removeIf(
                [](const Result& result) { return result.metric.role != MetricRole::Performance; });
            const QList<Measured> figures = figuresOf(set);
            QCOMPARE(figures.size(), rows.size());
            for (qsizetype at = 0; at < rows.size(); ++at) {
                const QJsonValue row = root.contains("results") ? rows[at] : rows[at]["stats"];
                QCOMPARE(figures[at].value, row["mean"].toDouble());
                COMPARE_NEAR(*figures[at].standardDeviation() / row["stddev"].toDouble(), 1, 1e-6);
            }
        }
    }

    void jmhGivesScoresAndForks() {
        for (const QString& name : jsonFilesIn("jmh")) {
            const QJsonArray rows = QJsonDocument::fromJson(textOf(name)).array();
            const QList<Measured> figures = figuresOf(open({name}));
            QCOMPARE(figures.size(), rows.size());
            for (qsizetype at = 0; at < rows.size(); ++at) {
                QCOMPARE(figures[at].value, rows[at]["primaryMetric"]["score"].toDouble());
                QCOMPARE(figures[at].count, rows[at]["forks"].toInt());
            }
        }
    }

    void goKeepsEveryFigureAndRefusesReports() {
        QDirIterator files(testing::sharedFile("samples/go"), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            if (path.endsWith(".stdout")) {
                QString message;
                try {
                    loadFiles({path});
                } catch (const FileError& error) {
                    message = error.message();
                }
                QVERIFY2(message.contains("report by benchstat"), qPrintable(path));
                continue;
            }
            QList<double> written;
            for (const QByteArray& line : testing::contentsOf(path).split('\n')) {
                const QByteArrayList words = line.simplified().split(' ');
                for (qsizetype at = 2; line.startsWith("Benchmark") && at < words.size(); at += 2) {
                    written.append(words[at].toDouble());
                }
            }
            QList<double> samples;
            for (const Measured& measured : figuresOf(loadFiles({path}).set)) {
                samples += measured.samples;
            }
            std::sort(written.begin(), written.end());
            std::sort(samples.begin(), samples.end());
            QCOMPARE(samples, written);
        }
    }

    void largeChangesAgreeWithBenchstat() {
        const ResultSet set = open({"go/benchstat/crc-old.txt", "go/benchstat/crc-new.txt"});
        QCOMPARE(set.runNames(), (QStringList{"crc-old", "crc-new"}));
        // benchstat reported each file by itself: four tables, of times and rates for one and then the other.
        const QRegularExpression row("CRC32/\\S+ +([\\d.]+)(\\S*) ±");
        const QHash<QString, double> prefixes = {{"n", 1e-9}, {"µ", 1e-6}, {"Mi", 0x1p20}, {"Gi", 0x1p30}};
        QList<double> medians;
        for (const auto& match :
             row.globalMatch(QString::fromUtf8(textOf("go/benchstat/crcOldNew.stdout")))) {
            medians.append(match.captured(1).toDouble() * prefixes.value(match.captured(2)));
        }
        QCOMPARE(medians.size(), 2 * set.results.size());
        const qsizetype rows = medians.size() / 4;
        int large = 0;
        for (const ResultPosition at : set.results.indexes()) {
            const qsizetype before = at % 2 * rows + at / 2;
            const double theirs = medians[before + 2 * rows] / medians[before];
            const Measurements& both = set.results[at].measurements;
            if (std::abs(std::log(theirs)) > 0.1) {
                ++large;
                COMPARE_NEAR(both[1].measured()->value / both[0].measured()->value / theirs, 1, 0.05);
            }
        }
        QVERIFY(large >= 16);
    }

    void everyExportMatchesItsXml() {
        for (const QString& name : QStringList{"pts-exports/every-kind", "pts-exports/svt-av1"}) {
            QStringList files = {name + ".csv", name + ".samples.csv", name + ".html", name + ".json",
                                 name + ".xml"};
            if (name.endsWith("av1")) {
                files.append(name + ".txt");
            }
            const ResultSet xml = open({name + ".xml"});
            const ResultSet all = open(files);
            QCOMPARE(all.results.size(), xml.results.size());
            for (const Result& result : all.results) {
                const Measured* exact = result.measurements[RunPosition(4 * xml.runs.size())].measured();
                for (qsizetype file = 0; exact != nullptr && file < files.size(); ++file) {
                    const Measured* exported =
                        result.measurements[RunPosition(file * xml.runs.size())].measured();
                    QVERIFY(exported != nullptr);
                    COMPARE_NEAR(exported->value / exact->value, 1, 0.01);
                }
            }
        }
    }

    void relatedFilesBecomeOneComparison() {
        const ResultSet schbench = open({"pts-xml/ucd-schbench-host.xml", "pts-xml/ucd-schbench-docker.xml",
                                         "pts-xml/ucd-schbench-vm.xml"});
        QCOMPARE(schbench.runs.size(), 3);
        QVERIFY(isComplete(schbench));
        const ResultSet walky =
            open({"hyperfine/walky-param-scan-v0.json", "hyperfine/walky-param-scan-v1.json"});
        QCOMPARE(walky.runNames(), (QStringList{"walky-param-scan-v0", "walky-param-scan-v1"}));
        QCOMPARE(walky.results[0].options.text(), "N: 3");
        QVERIFY(!walky.results[0].measurements[1].isMissing());
        QVERIFY(isComplete(open({"go/swag-json-run.txt", "go/swag-json-greenteagc.txt"})));
    }
};

BENCHLOUPE_TEST(OtherToolsSamplesTest)
#include "other_tools_samples_test.moc"
