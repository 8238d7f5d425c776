#include "models/formats/loader.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace benchloupe;

namespace {

using Elements = QMap<QString, QString>;

struct PlainEntry {
    Elements result;
    Elements entry;
};

/// Reads with Qt's parser and none of the product's code.
QList<PlainEntry> plainEntries(const QString& path) {
    QString text = QString::fromUtf8(testing::contentsOf(path));
    text.remove(QRegularExpression("<!--.*?-->", QRegularExpression::DotMatchesEverythingOption));
    const Elements present = {{"TestName", "Identifier"},    {"Name", "Title"},
                              {"Version", "AppVersion"},     {"TestArguments", "Arguments"},
                              {"Attributes", "Description"}, {"ResultFormat", "DisplayFormat"}};
    QList<PlainEntry> entries;
    PlainEntry current;
    QStringList open;
    for (QXmlStreamReader xml(text); !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement()) {
            open.append(xml.name().toString());
            current.result = open.size() == 2 ? Elements() : current.result;
        } else if (xml.isCharacters() && open.contains("Entry")) {
            current.entry[open.last()] += xml.text();
        } else if (xml.isCharacters() && open.size() == 3) {
            current.result[present.value(open.last(), open.last())] += xml.text();
        } else if (xml.isEndElement() && open.takeLast() == "Entry") {
            entries.append(current);
            current.entry.clear();
        }
    }
    return entries;
}

QList<double> plainNumbers(const QString& text, QChar separator) {
    QList<double> numbers;
    for (const QString& item : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        numbers.append(item.toDouble());
    }
    return numbers;
}

double plainMean(const QList<double>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / double(numbers.size());
}

void compareWithEntries(const Measurement& measurement, QList<PlainEntry> entries) {
    const QString format = entries.first().result["DisplayFormat"];
    QList<std::pair<QString, QString>> figures;
    for (const PlainEntry& one : entries) {
        const std::pair pair(one.entry["Value"].trimmed(), one.entry["RawString"].trimmed());
        if (!pair.first.isEmpty() && !figures.contains(pair)) {
            figures.append(pair);
        }
    }
    if (figures.isEmpty()) {
        QVERIFY(measurement.failed());
        return;
    }
    if (format == "PASS_FAIL") {
        QCOMPARE(measurement.outcome, Outcome(Text{figures.first().first}));
        return;
    }
    if (format == "LINE_GRAPH") {
        QCOMPARE(measurement.outcome, Outcome(Series{plainNumbers(figures.first().first, ',')}));
        return;
    }
    QList<double> samples;
    for (const auto& [value, raw] : figures) {
        // Several entries are repeats, and each is one sample.
        samples += plainNumbers(figures.size() > 1 ? value : raw, ':');
    }
    const Measured* measured = measurement.measured();
    QVERIFY(measured);
    QCOMPARE(measured->value, figures.size() == 1 ? figures.first().first.toDouble() : plainMean(samples));
    QCOMPARE(measured->samples, samples);
    QCOMPARE(measured->count, samples.size());
    QCOMPARE(measured->standardError.has_value(), samples.size() >= 2);
    if (samples.size() >= 2 && figures.size() == 1) {
        double squares = 0;
        for (const double sample : samples) {
            squares += std::pow(sample - plainMean(samples), 2);
        }
        const auto count = double(samples.size());
        COMPARE_NEAR(*measured->standardError, std::sqrt(squares / (count - 1) / count),
                     measured->value * 1e-12);
    }
}

} // namespace

class PtsXmlSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureIsThatOfTheFile_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(testing::sharedFile("samples/pts-xml")).entryInfoList({"*.xml"})) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void everyFigureIsThatOfTheFile() {
        QFETCH(QString, path);
        QMap<QStringList, QList<PlainEntry>> cells;
        for (const PlainEntry& one : plainEntries(path)) {
            QStringList cell = {one.entry["Identifier"].trimmed()};
            for (const char* element : {"Title", "AppVersion", "Arguments", "Description", "Scale"}) {
                cell.append(one.result[element].trimmed());
            }
            cells[cell].append(one);
        }
        if (cells.isEmpty()) {
            QVERIFY(path.contains("no-results"));
            QVERIFY_THROWS_EXCEPTION(FileError, loadFiles({path}));
            return;
        }
        const ResultSet set = loadFiles({path}).set;
        for (const Result& result : set.results) {
            for (const RunPosition run : set.runs.indexes()) {
                const QList<PlainEntry> entries =
                    cells.take({set.runs[run].name, result.title, result.version, result.arguments,
                                result.options.text(), result.metric.unit});
                QCOMPARE(result.measurements[run].isMissing(), entries.isEmpty());
                if (!entries.isEmpty()) {
                    compareWithEntries(result.measurements[run], entries);
                }
            }
        }
        QCOMPARE(cells.keys(), {});
    }

    void aFolderBringsItsLogs() {
        const QString folder = testing::sharedFile("samples/pts-folder/docker-bzip2");
        const ResultSet set = loadFiles({folder}).set;
        QStringList names;
        for (const Log& log : set.logs) {
            names.append(log.name);
        }
        QCOMPARE(names.mid(0, 4), QStringList({"cc", "cpuinfo", "lscpu", "meminfo"}));
        QCOMPARE(set.logs.size(), 6);
        QCOMPARE(set.logs[1].text.toUtf8(),
                 testing::contentsOf(folder + "/system-logs/AMD EPYC 7452 32-Core/cpuinfo"));
        QVERIFY(set.logs[4].result || set.logs[5].result);
        QVERIFY(loadFiles({folder + "/composite.xml"}).set == set);
    }
};

BENCHLOUPE_TEST(PtsXmlSamplesTest)
#include "pts_xml_samples_test.moc"
