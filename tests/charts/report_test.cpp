#include "charts/export/export_job.h"
#include "charts/kinds/table_charts.h"
#include "charts/layout/scene.h"
#include "charts/paint/chart_renderer.h"
#include "charts/report/report_files.h"
#include "models/output/result_table.h"
#include "models/wording/headline.h"
#include "tests/support/export_samples.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTextDocument>

namespace benchloupe::testing {

class ReportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString write(const View& view, const QString& name, const ExportSettings& settings = {.scale = 0.5}) {
        const QString path = m_folder->filePath(name);
        ExportJob(reportFiles(reportOf(view, view.set->title, settings), path), {},
                  ExportJob::Existing::Replace)
            .run();
        return path;
    }

    /// ThreadSanitizer 16 crashes when QProcess starts a program, so no PDF is read back under it.
    static bool hasPoppler() {
        return !qEnvironmentVariableIsSet("TSAN_OPTIONS") &&
               !QStandardPaths::findExecutable("pdftotext").isEmpty();
    }

    static QStringList pdfPages(const QString& path) {
        QProcess poppler;
        poppler.start("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"});
        poppler.waitForFinished();
        QStringList pages;
        for (const QString& page :
             QString::fromUtf8(poppler.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts)) {
            pages.append(page.simplified());
        }
        return pages;
    }

    /// What a reader sees of the report in each form.
    QStringList readings(const View& view) {
        QTextDocument markdown;
        markdown.setMarkdown(QString::fromUtf8(contentsOf(write(view, "r.md"))));
        QTextDocument html;
        html.setHtml(QString::fromUtf8(contentsOf(write(view, "r.html"))));
        QStringList texts = {markdown.toPlainText(), html.toPlainText()};
        if (hasPoppler()) {
            texts.append(pdfPages(write(view, "r.pdf")).join(' '));
        }
        return texts;
    }

    static QStringList manyRuns(int count) {
        QStringList runs;
        for (int run = 0; run < count; ++run) {
            runs.append(QString("Machine%1").arg(run + 101));
        }
        return runs;
    }

private slots:
    void init() { m_folder.emplace(); }

    void everyFormSaysTheSameWithNamesAsPlainText() {
        ResultSet set = exportSample({hostileRunName, "New"}, 2);
        set.results[0].title = "../../up";
        set.credit = "Figures by Example Lab";
        set.notes = {{NoteKind::LeftOut, "An entry was <skipped>.", {}, "in.xml", 7}};
        // 100 against 110 is 9.1% less.
        for (const QString& text : readings(derive(set, {.baseline = "New"}))) {
            for (const QString& expected :
                 QStringList{"Storage review", hostileRunName, "../../up", "−9.1%", "Example CPU", "Kernel",
                             "in.xml:7: An entry was <skipped>.", set.credit}) {
                QVERIFY2(text.contains(expected), qPrintable(expected + " in " + text));
            }
        }
        QCOMPARE(filesIn(m_folder->path()).filter("up"), QStringList());
    }

    void aPageNeedsNoOtherFile() {
        const View view = derive(exportSample({hostileRunName, "New"}, 3));
        const QString page = QString::fromUtf8(contentsOf(write(view, "r.html")));
        QCOMPARE(page.count("<svg "), 3 + overviewCharts(view).size());
        QVERIFY(!page.contains(QRegularExpression("<img|<script|<link|href=\"[^#d]|url\\([^#]")));
    }

    void aDraftLinksItsImagesWithAltText() {
        const View view = derive(exportSample({"Old [1]", "New"}, 3));
        const QString draft = QString::fromUtf8(contentsOf(write(view, "my (draft).md")));
        int links = 0;
        for (const auto& match :
             QRegularExpression("\\n!\\[(.{20,})\\]\\(([^ ()]+)\\)\\n").globalMatch(draft)) {
            QCOMPARE(
                QImage(m_folder->filePath(QUrl::fromPercentEncoding(match.captured(2).toUtf8()))).width(),
                400);
            ++links;
        }
        QCOMPARE(links, 3 + overviewCharts(view).size());
        QCOMPARE(filesIn(m_folder->filePath("my (draft)-images")).filter(".png").size(), links);
        QCOMPARE(freeReportPath(m_folder->filePath("my (draft).md")), m_folder->filePath("my (draft)-2.md"));
    }

    void saysWhyASummaryIsAbsent() {
        ResultSet disjoint = exportSample({"Old", "New"}, 2);
        disjoint.results[0].measurements.set(0, {});
        disjoint.results[1].measurements.set(1, {});
        for (const View& view : {derive(disjoint), derive(exportSample({"Only"}, 2)),
                                 derive(exportSample({"Old", "New"}, 2), {.match = "nothing"})}) {
            for (const QString& text : readings(view)) {
                QVERIFY2(text.contains(whyNoGeomean(view).chopped(1)), qPrintable(text));
            }
        }
    }

    void followsTheViewAndHasItsPie() {
        const View view = derive(exportSample({"Zed", "Abe"}, 3),
                                 {.exclude = "Test 2", .wins = true, .runOrder = RunOrder::Name});
        for (const QString& text : readings(view)) {
            const QString table = text.mid(text.indexOf("Results"));
            QVERIFY2(text.contains("2 of 3 results") && !text.contains("Test 2:"), qPrintable(text));
            QVERIFY2(table.indexOf("Abe") < table.indexOf("Zed"), qPrintable(table));
        }
        QVERIFY(contentsOf(m_folder->filePath("r.html"))
                    .contains(chartHeading(view, {&chart_kind::wins}).title.toUtf8()));
        QVERIFY(filesIn(m_folder->filePath("r-images")).contains("summary_wins.png"));
    }

    void aPdfIsVectorAndTheSameEveryTime() {
        const View view = derive(exportSample({"Old", "New"}, 2));
        const QByteArray pdf = contentsOf(write(view, "a.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image") && !pdf.contains("CreationDate"));
        QCOMPARE(contentsOf(write(view, "b.pdf")), pdf);
    }

    void wideAndLongTablesLoseNothing() {
        if (!hasPoppler()) {
            QSKIP("Reading a PDF needs pdftotext.");
        }
        ResultSet set = exportSample(manyRuns(40), 3);
        for (int word = 0; word < 1500; ++word) {
            set.runs[0].notes += QString("word%1 ").arg(word);
        }
        const QStringList pages = pdfPages(write(derive(set), "r.pdf"));
        const QString text = pages.join(' ');
        for (int page = 0; page < pages.size(); ++page) {
            QVERIFY2(pages[page].endsWith(QString("Page %1 of %2").arg(page + 1).arg(pages.size())),
                     qPrintable(pages[page]));
            QVERIFY(
                !pages[page].contains(QRegularExpression("(Results|Systems|Charts) Storage review Page")));
        }
        const QString table = text.left(text.indexOf("Systems")).section("Results ", -1);
        for (RunPosition run = 0; run < 40; ++run) {
            QVERIFY2(table.contains(set.runs[run].name) && table.contains(QString(" %1").arg(102 + 10 * run)),
                     qPrintable(table));
        }
        QCOMPARE(text.count(QRegularExpression("word\\d+")), 1500);
    }

    void aWideTableIsDividedBetweenGroups() {
        const TextTable table =
            resultTable(derive(made::set({"P: old", "P: new", "Q: old", "Q: new", "R: old", "R: new"},
                                         {made::rate("T", made::values({1, 2, 3, 4, 5, 6}))})));
        int divided = 0;
        ChartRenderer renderer;
        for (int width = 360; width < 700; width += 20) {
            // Each group has three columns: two values and a change.
            const ChartLayout layout = renderer.layOut(ruledChart(table), width, ChartTheme::light());
            for (const qsizetype end : layout.scene->blockEnds) {
                QCOMPARE(end % 3, 0);
                divided += end < 9 ? 1 : 0;
            }
        }
        QVERIFY(divided > 0);
    }
};

BENCHLOUPE_TEST(ReportTest)

} // namespace benchloupe::testing

#include "report_test.moc"
