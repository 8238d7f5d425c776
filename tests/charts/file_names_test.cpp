#include "charts/export/chart_files.h"
#include "charts/export/file_names.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace benchloupe::testing {

class FileNamesTest : public QObject {
    Q_OBJECT

    /// Each result is given as its title, options and unit.
    static ResultSet named(const QList<QStringList>& results) {
        ResultSet set = exportSample({"Old", "New"}, int(results.size()));
        for (ResultPosition index = 0; index < results.size(); ++index) {
            set.results[index].title = results[index].value(0);
            set.results[index].options = Options::fromText(results[index].value(1));
            set.results[index].metric.unit = results[index].value(2, "MB/s");
        }
        return set;
    }

    static QStringList resultNames(const ResultSet& set, const ViewOptions& options = {}) {
        const View view = derive(set, options);
        return chartNames(view, chartsToExport(view, {.charts = ChartSet::Results}));
    }

private slots:
    void areReadable() {
        const ResultSet set =
            named({{"Redis", "Test: GET"},
                   {"C++ Bench 1.5", "Größe: 4K"},
                   {"FIO", "Type: Read", "MB/s"},
                   {"FIO", "Type: Read", "IOPS"},
                   {"Flexible IO Tester", "Type: Sequential Read - IO Engine: Linux AIO - Buffered: No - "
                                          "Direct: Yes - Block Size: 2MB - Disk Target: Default"}});
        QCOMPARE(resultNames(set),
                 (QStringList{"redis-test-get", "cpp-bench-1.5-größe-4k", "fio-type-read-mb-s",
                              "fio-type-read-iops",
                              "flexible-io-tester-sequential-read-linux-aio-no-yes-2mb-default"}));
    }

    void areSafe() {
        QCOMPARE(
            resultNames(named({{"../../up"}, {"NUL"}, {"-rf *"}, {"???"}, {hostileRunName}, {"C:\\a\\b"}})),
            (QStringList{"up", "result-nul", "rf", "result", "1-1-img-src-x-q", "c-a-b"}));
    }

    void doNotDependOnFiltersOrOrder() {
        const ResultSet set =
            named({{"FIO", "Read", "MB/s"}, {"FIO", "Read", "IOPS"}, {"fio", "read", "MB/s"}, {"Zip"}});
        QStringList names = resultNames(set);
        QCOMPARE(resultNames(set, {.match = "Zip"}), names.mid(3));
        QCOMPARE(resultNames(set, {.exclude = "Zip"}), names.mid(0, 3));
        std::reverse(names.begin(), names.end());
        QCOMPARE(resultNames(set, {.reverseResults = true}), names);

        const View view = derive(set);
        QCOMPARE(chartNames(view, {{.row = 1}}), QStringList{"fio-read-iops"});
    }

    void areDistinctAndShortForAnyText() {
        const QStringList words = {"a",
                                   "A",
                                   "a-2",
                                   "2",
                                   "/",
                                   "..",
                                   "ß",
                                   "SS",
                                   "é",
                                   "e\u0301",
                                   "summary_wins",
                                   "😀",
                                   QString(300, u'测'),
                                   "",
                                   " - ",
                                   "x: ",
                                   "_confidence"};
        QRandomGenerator random(3);
        const auto text = [&] {
            return words[random.bounded(int(words.size()))] + words[random.bounded(int(words.size()))];
        };
        QList<QStringList> results;
        for (int index = 0; index < 300; ++index) {
            results.append({text(), index % 2 == 0 ? QString() : text(), index % 3 == 0 ? text() : "MB/s"});
        }
        const View view = derive(
            named(results), {.geomean = true, .harmonicMeans = true, .wins = true, .confidenceCharts = true});
        const QStringList names = chartNames(view, chartsToExport(view, {}));
        QVERIFY(names.size() > 300);
        QSet<QString> seen;
        const QRegularExpression safe("^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._-]*$");
        for (const QString& name : names) {
            QVERIFY2(name.contains(safe) && !name.contains("..") && name.toUtf8().size() < 235,
                     qPrintable(name));
            seen.insert(name.normalized(QString::NormalizationForm_D).toCaseFolded());
        }
        QCOMPARE(seen.size(), names.size());
    }
};

BENCHLOUPE_TEST(FileNamesTest)

} // namespace benchloupe::testing

#include "file_names_test.moc"
