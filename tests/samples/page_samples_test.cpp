#include "models/formats/loader.h"
#include "tests/support/testing.h"

using namespace benchloupe;
using namespace benchloupe::testing;

namespace {

/// One line per value, in the columns of the expected files.
QSet<QString> pageValueRows(const ResultSet& set) {
    QSet<QString> rows;
    for (const Result& result : set.results) {
        for (const RunPosition run : set.runs.indexes()) {
            if (const Measured* bar = result.measurements[run].measured()) {
                rows.insert(QStringList{
                    result.title, result.version, result.options.text(), result.metric.unit,
                    result.metric.direction == Direction::Higher ? "higher" : "lower", set.runs[run].name,
                    QString::number(bar->value, 'f', bar->decimals.value_or(12)),
                    QString::number(bar->standardError.value_or(0), 'g', 12), QString::number(bar->count)}
                                .join('\t'));
            }
        }
    }
    return rows;
}

QSet<QString> expectedPageRows(const QString& name) {
    QSet<QString> rows;
    for (const QString& line : QString::fromUtf8(contentsOf(sharedFile("expected/" + name + ".values.tsv")))
                                   .split('\n', Qt::SkipEmptyParts)
                                   .mid(1)) {
        QStringList cells = line.split('\t');
        cells[7] = QString::number(cells[7].toDouble(), 'g', 12);
        cells[8] = QString::number(cells[8].toInt());
        rows.insert(cells.join('\t'));
    }
    return rows;
}

QByteArray withoutTags(const QByteArray& html, const QString& afterItems) {
    return QString::fromUtf8(html)
        .replace(QRegularExpression("</(text|h[1-3]|p|title)>"), afterItems)
        .remove(QRegularExpression("<[^>]*>"))
        .toUtf8();
}

} // namespace

class PageSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theFivePagesGiveEveryExpectedValue() {
        qsizetype values = 0;
        for (const QString name : {"fsgsbase-page", "fgkaslr-page", "kpti-filesystems-page",
                                   "fsgsbase-intel-amd-text", "spectre-v2-text-one-line"}) {
            const ResultSet set = loadFiles({sharedFile("samples/pages/" + name + ".txt")}).set;
            QCOMPARE(pageValueRows(set), expectedPageRows(name));
            QVERIFY(propertyValue(set.runs.last().software, "OS").startsWith("Ubuntu"));
            values += pageValueRows(set).size();
        }
        QCOMPARE(values, 539);
    }

    void aPageCutAnywhereGivesNoWrongValue() {
        for (const QString name : {"fsgsbase-page", "fgkaslr-page", "kpti-filesystems-page"}) {
            const QByteArray text = contentsOf(sharedFile("samples/pages/" + name + ".txt"));
            QHash<QString, double> expected;
            for (const QString& row : expectedPageRows(name)) {
                expected.insert(row.section('\t', 0, 5), row.section('\t', 6, 6).toDouble());
            }
            for (qsizetype length = text.size() / 2; length < text.size(); length += 173) {
                for (const QString& row : pageValueRows(loadBytes(text.left(length), name).set)) {
                    const double error =
                        row.section('\t', 6, 6).toDouble() - expected.value(row.section('\t', 0, 5));
                    QVERIFY2(std::abs(error) < 0.0051, qPrintable(QString::number(length) + ' ' + row));
                }
            }
        }
    }

    void groupedRunsKeepTheirOwnFacts() {
        const ResultSet set = loadFiles({sharedFile("samples/pages/kpti-filesystems-page.txt")}).set;
        const Run& run = set.runs.at(set.positionOfRun("No KPTI Or Retpo: XFS"));
        QCOMPARE(propertyValue(run.software, "File-System"), "xfs");
        QCOMPARE(propertyValue(run.details, "disk-mount-options"), "attr2,inode64,noquota,relatime,rw");
        QCOMPARE(propertyValue(run.details, "security"), "");
        QCOMPARE(set.notes.first().sentence().count("in IOPS"), 4);
    }

    void htmlGivesWhatItsXmlGives() {
        for (const QString name : {"svt-av1", "brlcad-sparse", "every-kind"}) {
            const ResultSet html = loadFiles({sharedFile("samples/pts-exports/" + name + ".html")}).set;
            ResultSet xml = loadFiles({sharedFile("samples/pts-exports/" + name + ".xml")}).set;
            xml.results.removeIf([](const Result& result) {
                return std::ranges::none_of(result.measurements, &Measurement::succeeded);
            });
            QCOMPARE(html.title, xml.title);
            QCOMPARE(html.runNames(), xml.runNames());
            QCOMPARE(html.results.size(), xml.results.size());
            for (RunPosition run = 0; run < xml.runs.size(); ++run) {
                const auto factsOf = [](const Run& one) { return one.hardware + one.software + one.details; };
                QCOMPARE(factsOf(html.runs[run]).size(), factsOf(xml.runs[run]).size());
                for (const Property& fact : factsOf(xml.runs[run])) {
                    // PTS itself drops what follows a comma in a component.
                    const bool isDetail = xml.runs[run].details.contains(fact);
                    QCOMPARE(propertyValue(factsOf(html.runs[run]), fact.name),
                             fact.value.section(", ", 0, isDetail ? -1 : 0).simplified());
                }
            }
            for (ResultPosition index = 0; index < xml.results.size(); ++index) {
                compareResults(html.results[index], xml.results[index]);
            }
        }
    }

    void htmlWithoutItsTagsGivesTheSameBars() {
        for (const QString name : {"pts-exports/svt-av1", "pts-exports/every-kind", "pts-html/ub-redis-x86",
                                   "pts-html/ub-fftw-x86"}) {
            const QByteArray html = contentsOf(sharedFile("samples/" + name + ".html"));
            ResultSet expected = loadBytes(html, name).set;
            // Text alone cannot place the boxes of a chart that lacks one, which has an annotation in HTML.
            expected.results.removeIf([](const Result& result) {
                return result.options.text().endsWith("Monitor") || result.annotation.contains("no box");
            });
            for (const char* between : {"", "\n", "\t", " "}) {
                QCOMPARE(pageValueRows(loadBytes(withoutTags(html, between), name).set),
                         pageValueRows(expected));
            }
        }
    }

    void aRankingPageIsRefused() {
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 loadFiles({sharedFile("samples/pts-html/ob-x264-test-page.html")}));
    }

private:
    static void compareResults(const Result& html, const Result& xml) {
        QCOMPARE((QStringList{html.identifier, html.label(), html.version, html.metric.unit}),
                 (QStringList{xml.identifier, xml.label(), xml.version, xml.metric.unit}));
        QCOMPARE(html.kind, xml.kind);
        QCOMPARE(html.metric.direction, xml.metric.direction);
        for (const RunPosition run : xml.measurements.runs() + html.measurements.runs()) {
            const Measurement& read = html.measurements[run];
            const Measurement& stored = xml.measurements[run];
            QCOMPARE(read.succeeded(), stored.succeeded());
            QVERIFY(stored.text() == nullptr || read.outcome == stored.outcome);
            if (const Measured* bar = stored.measured()) {
                QCOMPARE(read.measured()->value, bar->value);
                QCOMPARE(read.remarks->build, stored.remarks->build);
                QCOMPARE(read.measured()->count, bar->standardError ? bar->count : 0);
                COMPARE_NEAR(read.measured()->standardError.value_or(-1), bar->standardError.value_or(-1),
                             0.0051);
            }
        }
    }
};

BENCHLOUPE_TEST(PageSamplesTest)
#include "page_samples_test.moc"
