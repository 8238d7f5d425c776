#include "models/formats/loader.h"
#include "models/text/number_text.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace benchloupe;
using namespace benchloupe::testing;

class PtsExportsSamplesTest : public QObject {
    Q_OBJECT

    static ResultSet sample(const QString& name) {
        const FileContents reading = loadFiles({sharedFile("samples/" + name)});
        return reading.isPartial ? ResultSet() : reading.set;
    }

    static const Result* findResult(const ResultSet& set, const Result& wanted) {
        const auto found = std::find_if(set.results.begin(), set.results.end(), [&](const Result& one) {
            return one.title == wanted.title && one.options.text() == wanted.options.text();
        });
        return found == set.results.end() ? nullptr : &*found;
    }

private slots:
    void exportGivesWhatItsXmlGives_data() {
        QTest::addColumn<QString>("exported");
        QTest::addColumn<QString>("xml");
        for (const QString name : {"svt-av1.csv", "svt-av1.samples.csv", "svt-av1.txt", "brlcad-sparse.csv",
                                   "brlcad-sparse.txt", "every-kind.csv", "every-kind.samples.csv"}) {
            QTest::newRow(qPrintable(name))
                << "pts-exports/" + name << "pts-exports/" + name.section('.', 0, 0) + ".xml";
        }
        for (const QString name : {"pts-csv/ec2-large-stream-10runs.csv", "pts-csv/ec2-large-threaded-io.csv",
                                   "pts-text/ub-fftw-earlier.txt", "pts-text/ub-redis-ansi.txt"}) {
            QTest::newRow(qPrintable(name)) << name << "pts-xml/" + QFileInfo(name).baseName() + ".xml";
        }
    }

    void exportGivesWhatItsXmlGives() {
        QFETCH(QString, exported);
        QFETCH(QString, xml);
        const ResultSet set = sample(exported);
        const ResultSet full = sample(xml);
        const bool hasSamples = exported.contains(".samples.");
        const bool isText = exported.endsWith(".txt");
        QCOMPARE(set.runNames(), full.runNames());
        for (const Result& expected : full.results) {
            if (expected.kind != ResultKind::Bar) {
                QVERIFY(findResult(set, expected) == nullptr ||
                        findResult(set, expected)->kind == expected.kind);
                continue;
            }
            const Result* result = findResult(set, expected);
            QVERIFY2(result != nullptr, qPrintable(expected.label()));
            QVERIFY(exported.startsWith("pts-csv") || result->metric.direction == expected.metric.direction);
            QCOMPARE(result->version, hasSamples || isText ? expected.version : QString());
            QVERIFY(!isText || result->metric.unit == expected.metric.unit);
            for (const RunPosition run : full.runs.indexes()) {
                const Measured* wanted = expected.measurements[run].measured();
                const Measured* got = result->measurements[run].measured();
                QCOMPARE(got != nullptr, wanted != nullptr);
                if (got != nullptr) {
                    COMPARE_NEAR(got->value, wanted->value,
                                 hasSamples || isText ? 0.51 * std::pow(10, -*got->decimals) : 0);
                    QVERIFY(!hasSamples || got->samples == wanted->samples);
                    QVERIFY(hasSamples || isText || got->decimals == wanted->decimals);
                }
            }
        }
        for (RunPosition run = 0; !hasSamples && run < full.runs.size(); ++run) {
            QCOMPARE(propertyValue(set.runs[run].hardware, "Processor"),
                     propertyValue(full.runs[run].hardware, "Processor"));
            QVERIFY(exported.contains("fftw") || set.runs[run].software == full.runs[run].software);
        }
    }

    void jsonLosesOnlyTrailingZerosAndCommas() {
        for (const QString name : {"svt-av1", "brlcad-sparse", "every-kind"}) {
            ResultSet set = sample("pts-exports/" + name + ".json");
            ResultSet full = sample("pts-exports/" + name + ".xml");
            for (ResultSet* one : {&set, &full}) {
                for (Run& run : one->runs) {
                    run.hardware.removeIf([](const Property& item) { return item.name == u"Motherboard"; });
                }
                for (Result& result : one->results) {
                    for (const RunPosition run : QList(result.measurements.runs())) {
                        Measurement measurement = result.measurements[run];
                        if (auto* measured = std::get_if<Measured>(&measurement.outcome)) {
                            measured->decimals.reset();
                            result.measurements.set(run, measurement);
                        }
                    }
                }
            }
            QCOMPARE(set.title, full.title);
            QVERIFY2(set.runs == full.runs, qPrintable(name));
            QCOMPARE(set.results.size(), full.results.size());
            for (ResultPosition at = 0; at < full.results.size(); ++at) {
                QVERIFY2(set.results[at] == full.results[at], qPrintable(full.results[at].label()));
            }
        }
    }

    void textPagesGiveEveryExpectedValue() {
        for (const QString name : {"fsgsbase-intel-amd-text", "spectre-v2-text-one-line"}) {
            const ResultSet set = sample("pages/" + name + ".txt");
            QStringList rows;
            for (const Result& result : set.results) {
                for (const RunPosition run : set.runs.indexes()) {
                    if (const Measured* measured = result.measurements[run].measured()) {
                        rows.append(QStringList{
                            result.title, result.version, result.options.text(), result.metric.unit,
                            result.metric.direction == Direction::Higher ? "higher" : "lower",
                            set.runs[run].name, exactNumber(measured->value)}
                                        .join('\t'));
                    }
                }
            }
            QStringList expected = QString(contentsOf(sharedFile("expected/" + name + ".values.tsv")))
                                       .split('\n', Qt::SkipEmptyParts)
                                       .mid(1);
            for (QString& row : expected) {
                row = row.section('\t', 0, 5) + '\t' + exactNumber(row.section('\t', 6, 6).toDouble());
            }
            QCOMPARE(rows, expected);
            for (const Run& run : set.runs) {
                QCOMPARE(run.hardware.value(0).name, "Processor");
                QVERIFY(QRegularExpression(R"(^\d+x\d+$)")
                            .match(propertyValue(run.software, "Screen Resolution"))
                            .hasMatch());
            }
        }
        QCOMPARE(sample("pages/spectre-v2-text-one-line.txt").title,
                 "Spectre V2 Userspace-Userspace Mitigation");
    }

    void otherFilesOpen() {
        QCOMPARE(sample("pts-json/almalinux-epyc-73f3.json").results.size(), 1139);
        QCOMPARE(
            sample("pts-csv/cvm-lz4-sev.csv").results.value(1).measurements[RunPosition(0)].measured()->value,
            13442.5);
        QCOMPARE(sample("pts-csv/cvm-lz4-nosev.csv").results.value(0).metric.unit, "MB/s");
        QCOMPARE(sample("pts-text/flac-wsl-single-run.txt").results.value(0).version, "1.4");
        QCOMPARE(sample("pts-text/ub-redis-ansi.txt").title, "redis");
        const ResultSet untouched = sample("pts-csv/ec2-large-7zip-10runs.csv");
        const ResultSet resaved = sample("pts-csv/ec2-large-7zip-10runs-resaved.csv");
        QCOMPARE(untouched.runs.size(), 10);
        QVERIFY(resaved.runs == untouched.runs);
        QVERIFY(resaved.results.value(0).measurements == untouched.results.value(0).measurements);
    }

    void filesWithoutResultsAreRefused() {
        for (const auto& [name, words] : {std::pair{"pts-text/console-kernel-build.txt", "console log"},
                                          {"pts-exports/brlcad-sparse.samples.csv", "holds no samples"}}) {
            QString message;
            try {
                sample(name);
            } catch (const FileError& error) {
                message = error.message();
            }
            QVERIFY2(message.contains(words), qPrintable(message));
        }
    }
};

BENCHLOUPE_TEST(PtsExportsSamplesTest)
#include "pts_exports_samples_test.moc"
