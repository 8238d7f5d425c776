#include "models/formats/loader.h"
#include "tests/formats/tools/accounting_rows.h"
#include "tests/formats/tools/tool_testing.h"
#include "tests/support/scratch_folder.h"

namespace benchloupe {

class AccountingTest : public QObject {
    Q_OBJECT

    /// "Sort (n: 1) 120 ns/op", with "failed" in place of a value, and "unread 3" for that line. Secondary
    /// times and frame times are left out.
    static QStringList accountOf(const ResultSet& set) {
        QStringList lines;
        for (const Result& result : set.results) {
            for (const Measurement& one : result.measurements) {
                if (one.series() == nullptr && !result.metric.unit.endsWith(" (CPU)") &&
                    !result.metric.name.endsWith("% low")) {
                    const Measured* measured = one.measured();
                    lines.append(
                        result.label() +
                        (measured == nullptr
                             ? " failed"
                             : ' ' + QString::number(measured->value, 'g', 6) + ' ' + result.metric.unit +
                                   (measured->repeatCount() > 1
                                        ? QString(" in %1").arg(measured->repeatCount())
                                        : "") +
                                   (one.remarks->partialFailure.isEmpty() ? "" : ", partly failed")));
                }
            }
        }
        for (const Note& note : set.notes) {
            lines += note.kind == NoteKind::Unread ? QStringList{"unread " + QString::number(note.line)}
                                                   : QStringList();
        }
        return lines;
    }

    static ResultSet opened(const QMap<QString, QByteArray>& files) {
        const testing::ScratchFolder folder(files);
        return loadFiles({files.firstKey().section('/', 0, 0)}).set;
    }

private slots:
    void everythingIsAccountedFor_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("account");
        testing::addAccountingRows();
    }
    void everythingIsAccountedFor() {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, account);
        QCOMPARE(accountOf(testing::readToolText(text)).join("; "), account.join("; "));
    }

    void decimalCommasBetweenCommasAreRefused() {
        QVERIFY(testing::toolRefusalOf(
                    "fps,frametime,cpu_load,gpu_load,elapsed\n59,9,16,7,1,2,3\n59,9,16,7,1,2,6\n")
                    .contains("more cells than its headings"));
    }

    void criterionsBaselinesMayBeBranchesAndDoOtherWork() {
        QMap<QString, QByteArray> files;
        for (const auto& [baseline, bytes, time] :
             {std::tuple{"main", "1000", "1000"}, {"fix/io", "2000", "1600"}}) {
            const QString folder = QString("criterion/codec/") + baseline;
            files[folder + "/benchmark.json"] =
                QByteArray(
                    R"({"group_id": "codec", "function_id": null, "directory_name": "codec", "throughput": {"Bytes": )") +
                bytes + "}}";
            files[folder + "/sample.json"] = QByteArray(R"({"iters": [1], "times": [)") + time + "]}";
        }
        const ResultSet set = opened(files);
        QCOMPARE(set.runNames(), (QStringList{"fix/io", "main"}));
        QCOMPARE(accountOf(set), (QStringList{"codec 1600 ns", "codec 1000 ns", "codec 1.25e+09 bytes/s",
                                              "codec 1e+09 bytes/s"}));
        QCOMPARE(set.results[0].metric.role, MetricRole::Info);
        QCOMPARE(set.results[1].metric.role, MetricRole::Performance);
        files.insert(
            "criterion/codec/main/raw.csv",
            "group,function,value,sample_measured_value,unit,iteration_count\ncodec,,,1000,cycles,1\n");
        QVERIFY(accountOf(opened(files)).contains("codec 1000 cycles"));
    }

    void capturesAreNumberedAsTheirToolsDo() {
        const auto capture = [](int time) {
            return "Application,ProcessID,SwapChainAddress,MsBetweenPresents\ng,1,1," +
                   QByteArray::number(time) + '\n';
        };
        QCOMPARE(opened({{"c/high-1.csv", capture(10)}, {"c/high-2.csv", capture(20)}}).runNames(),
                 QStringList{"high"});
        QCOMPARE(opened({{"c/cap-60.csv", capture(10)}, {"c/cap-120.csv", capture(20)}}).runs.size(), 2);
        QCOMPARE(opened({{"c/CapFrameX-g.exe-2025-03-14T1482.csv", capture(10)},
                         {"c/CapFrameX-g.exe-2025-03-14T14530.csv", capture(20)}})
                     .runs.size(),
                 1);
    }

    void asvsOldFormatKeepsItsVersionsApart() {
        const auto commit = [](const QByteArray& version) -> QByteArray {
            return QByteArray(
                       R"({"commit_hash": "V", "results": {"time_a": {"result": [1]}}, "benchmark_version": {"time_a": "V"}})")
                .replace("V", version);
        };
        const ResultSet set =
            opened({{"r/benchmarks.json", R"({"time_a": {"code": "", "param_names": [], "version": "b"}})"},
                    {"r/box/a.json", commit("a")},
                    {"r/box/b.json", commit("b")}});
        QCOMPARE(set.runNames(), QStringList{"b"});
        QVERIFY(testing::hasNoteWith(set, "no value of the present version"));
    }

    void pytestsTimingOptionsDescribeTheRun() {
        const ResultSet set = testing::readToolText(
            R"({"benchmarks": [{"name": "t", "options": {"disable_gc": true}, "stats": {"rounds": 1, "mean": 1}}]})");
        QCOMPARE(propertyValue(set.runs[0].details, "disable_gc"), "true");
    }
};

BENCHLOUPE_TEST(AccountingTest)

} // namespace benchloupe

#include "accounting_test.moc"
