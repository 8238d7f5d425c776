#include "charts/export/export_settings.h"
#include "tests/support/command_run.h"
#include "tests/support/export_samples.h"
#include "tests/support/saved_file.h"
#include "tests/support/testing.h"

namespace benchloupe::testing {

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_out;
    QString m_err;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    int exportTo(const QString& target, const QStringList& flags = {},
                 const QString& source = "in.benchloupe") {
        const CommandRun run = runProgram(QStringList{"export", path(source), "--out", path(target)} + flags);
        m_out = run.out;
        m_err = run.err;
        return run.status;
    }

private slots:
    void init() {
        m_folder.emplace();
        saveFile(path("in.benchloupe"), {exportSample({"Old", "New"}, 2)});
    }

    void writesEveryChartAndListsThem() {
        QCOMPARE(exportTo("a/b", {"--geomean"}), 0);
        const QStringList files = filesIn(path("a/b"));
        for (const char* name : {"summary_leads_new.png", "summary_geometric-mean.png",
                                 "test-1-mode-read.png", "test-2-mode-read.png"}) {
            QVERIFY2(files.contains(name) && m_out.contains(path("a/b/") + name + '\n'), name);
            QCOMPARE(QImage(path("a/b/") + name).width(), 1600);
        }
        QCOMPARE(m_out.count('\n'), files.size());
        QCOMPARE(m_err, "");

        QCOMPARE(exportTo("svg", {"--format", "svg", "--charts", "results", "--match", "Test 2"}), 0);
        QCOMPARE(filesIn(path("svg")), QStringList{"test-2-mode-read.svg"});
    }

    void replacesNothingUnasked() {
        for (const char* target : {"charts", "r.pdf", "r.html", "r.md"}) {
            QCOMPARE(exportTo(target, {"--scale", "1"}), 0);
            QCOMPARE(exportTo(target, {"--scale", "1"}), 0);
            QCOMPARE(exportTo(target, {"--scale", "1", "--theme", "dark", "--geomean"}), 2);
            QVERIFY2(m_err.contains("--overwrite") && m_err.count('\n') == 1, qPrintable(m_err));
        }
        QVERIFY(!QFileInfo::exists(path("charts/summary_geometric-mean.png")));
        QCOMPARE(exportTo("charts", {"--scale", "0.5", "--overwrite"}), 0);
        QCOMPARE(QImage(path("charts/test-1-mode-read.png")).width(), 400);
    }

    void neverReplacesASource() {
        QVERIFY(QFile::copy(path("in.benchloupe"), path("in.html")));
        QCOMPARE(exportTo("in.html", {"--overwrite"}, "in.html"), 2);
        QCOMPARE(contentsOf(path("in.html")), contentsOf(path("in.benchloupe")));
    }

    void aSavedFileMakesTheSameChartsAgainAndFlagsOverride() {
        const ExportSettings settings{.width = 600,
                                      .scale = 1,
                                      .theme = ExportTheme::Dark,
                                      .credit = "Example Lab",
                                      .charts = ChartSet::Chosen,
                                      .chosenCharts = {"test-2-mode-read"}};
        saveFile(path("work.benchloupe"), {exportSample({"Old", "New"}, 2), {}, savedForm(settings)});
        QCOMPARE(exportTo("saved", {}, "work.benchloupe"), 0);
        QCOMPARE(filesIn(path("saved")), QStringList{"test-2-mode-read.png"});
        QVERIFY(m_err.contains("--charts all"));
        QCOMPARE(exportTo("typed",
                          {"--width", "600", "--scale", "1", "--theme", "dark", "--credit", "Example Lab"}),
                 0);
        QCOMPARE(contentsOf(path("saved/test-2-mode-read.png")),
                 contentsOf(path("typed/test-2-mode-read.png")));

        QCOMPARE(exportTo("slides", {"--preset", "slide", "--charts", "results"}, "work.benchloupe"), 0);
        const QImage slide(path("slides/test-1-mode-read.png"));
        QCOMPARE(slide.width(), 1920);
        QVERIFY(slide.pixelColor(0, 0).lightness() < 60);
    }

    void wrongUsageSaysWhatIsWrongAndWritesNothing() {
        const QList<std::pair<QStringList, QString>> cases = {
            {{"--width", "12"}, "from 320 to 4000"},
            {{"--width", "800.5"}, "whole number"},
            {{"--scale", "nan"}, "--scale takes"},
            {{"--theme", "pink"}, "light, dark or transparent"},
            {{"--format", "pdf"}, "png or svg"},
            {{"--logo", path("none.png")}, "none.png: "},
            {{"--match", "zzz"}, "leave no result"},
            {{"--hide-run", "Old", "--charts", "summaries"}, "none of those"}};
        for (const auto& wrong : cases) {
            QCOMPARE(exportTo("out", wrong.first), 2);
            QVERIFY2(m_err.contains(wrong.second), qPrintable(m_err));
        }
        QCOMPARE(exportTo("chart.png"), 2);
        QCOMPARE(exportTo("in.benchloupe/charts"), 2);
        QCOMPARE(filesIn(m_folder->path()), QStringList{"in.benchloupe"});
    }
};

BENCHLOUPE_TEST(ExportCommandTest)

} // namespace benchloupe::testing

#include "export_command_test.moc"
