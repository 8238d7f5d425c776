#include "charts/article/article_files.h"
#include "models/analysis/options/option_table.h"
#include "tests/support/command_run.h"
#include "tests/support/export_samples.h"
#include "tests/support/saved_file.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe::testing {

class OverwritingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// Three runs, and an export named Blog that shows them all.
    QString saveWork(const QString& name, const QString& folder = "blog", const ViewOptions& options = {},
                     int results = 2) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        saveFile(path(name), {exportSample({"Old", "New", "Prototype"}, results), savedForm(options),
                              settingsWithJob("Blog", folder)});
        return path(name);
    }

    QByteArray imagesIn(const QString& folder) const {
        QByteArray all;
        for (const QString& name : QDir(path(folder)).entryList({"*.svg"})) {
            all += name.toUtf8() + contentsOf(path(folder + '/' + name));
        }
        return all;
    }

private slots:
    void init() { m_folder.emplace(); }

    void convertReplacesNothingUnasked() {
        const QStringList command = {"convert", saveWork("in.benchloupe"), "--out", path("out.benchloupe")};
        QCOMPARE(runProgram(command).status, 0);
        QCOMPARE(runProgram(command).status, 0);
        const QByteArray before = contentsOf(path("out.benchloupe"));
        QCOMPARE(runProgram(command + QStringList{"--hide-run", "New"}).status, 2);
        QCOMPARE(contentsOf(path("out.benchloupe")), before);
        const CommandRun replacing = runProgram(command + QStringList{"--hide-run", "New", "--overwrite"});
        QCOMPARE(replacing.status, 0);
        QVERIFY(replacing.err.contains("1 pinned chart is left out"));
    }

    void aReportRemovesOnlyItsOwnUnchangedImages() {
        const QStringList command = {"export", saveWork("in.benchloupe"), "--out", path("d.md"), "--format",
                                     "svg"};
        QCOMPARE(runProgram(command).status, 0);
        writeFile(path("d-images/photo.svg"), "<svg/>");
        writeFile(path("d-images/test-2-mode-read.svg"), "<svg>retouched</svg>");
        const CommandRun again =
            runProgram(command + QStringList{"--hide-run", "Prototype", "--match", "Test 1", "--overwrite"});
        QCOMPARE(filesIn(path("d-images")),
                 (QStringList{".benchloupe-written.json", "photo.svg", "summary_leads_new.svg",
                              "test-1-mode-read.svg", "test-2-mode-read.svg"}));
        QVERIFY2(again.err.contains("Removed 3 images"), qPrintable(again.err));
    }

    void aPlainExportRemovesNothingAndNamesWhatShowsAHiddenRun() {
        for (const char* format : {"png", "svg"}) {
            const QStringList command = {
                "export", saveWork("in.benchloupe"), "--out", path(format), "--format", format, "--scale",
                "0.5"};
            runProgram(command);
            const CommandRun again =
                runProgram(command + QStringList{"--hide-run", "Prototype", "--overwrite"});
            QVERIFY(QFile::exists(path(format) + "/summary_leads_prototype." + format));
            QVERIFY2(again.err.contains(QString("summary_leads_prototype.") + format) &&
                         !again.err.contains("test-1"),
                     qPrintable(again.err));
        }
    }

    void aSavedExportReplacesWhatItWroteAndACopyDoesNot() {
        QCOMPARE(runProgram({"export", saveWork("work.benchloupe"), "--job", "all"}).status, 0);
        const QByteArray original = imagesIn("blog");
        QCOMPARE(runProgram({"export", saveWork("copy.benchloupe", "blog", {}, 1), "--job", "all"}).status,
                 2);
        QCOMPARE(imagesIn("blog"), original);
        QCOMPARE(runProgram({"export", saveWork("work.benchloupe", "blog", {}, 1), "--job", "all"}).status,
                 0);
        QVERIFY(!imagesIn("blog").contains("Test 2"));
        writeFile(path("blog/test-1-mode-read.svg"), "<svg>retouched</svg>");
        QCOMPARE(runProgram({"export", path("work.benchloupe"), "--job", "all"}).status, 2);
    }

    void aWholePathIsFollowedOnlyBesideTheFile() {
        QCOMPARE(runProgram({"export", saveWork("copy/work.benchloupe", path("first/blog")), "--job", "all"})
                     .status,
                 2);
        QVERIFY(!QFileInfo::exists(path("first/blog")));
        QCOMPARE(runProgram({"export", saveWork("first/work.benchloupe", path("first/blog")), "--job", "all"})
                     .status,
                 0);
    }

    void aSavedExportShowsAnUntickedRunOnlyOnRequest() {
        const QStringList command = {
            "export", saveWork("work.benchloupe", "blog", {.hiddenRuns = {"Prototype"}}), "--job", "all"};
        const CommandRun refused = runProgram(command);
        QVERIFY(refused.status == 2 && !refused.err.contains("Prototype") &&
                !QFileInfo::exists(path("blog")));
        QCOMPARE(runProgram(command + QStringList{"--include-hidden"}).status, 0);
        QVERIFY(imagesIn("blog").contains("Prototype"));
        QCOMPARE(runProgram(command + QStringList{"--hide-run", "Prototype"}).status, 0);
        QVERIFY(!imagesIn("blog").toLower().contains("prototype"));
    }

    void aDetailHasItsOwnImageOnlyOnRequest() {
        const QString report = writeFile(
            path("g.json"),
            R"({"context": {}, "benchmarks": [{"name": "Copy", "iterations": 1, "real_time": 5, "cpu_time": 4, "time_unit": "ns"}]})");
        QCOMPARE(runProgram({"export", report, "--out", path("shown"), "--format", "svg"}).out.count('\n'),
                 1);
        QVERIFY(
            runProgram({"export", report, "--out", path("details"), "--format", "svg", "--charts", "details"})
                .out.contains("cpu"));
    }
};

BENCHLOUPE_TEST(OverwritingTest)

} // namespace benchloupe::testing

#include "overwriting_test.moc"
