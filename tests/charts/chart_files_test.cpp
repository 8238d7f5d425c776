#include "charts/export/chart_files.h"
#include "charts/export/chart_text.h"
#include "models/files/file_error.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QTextDocument>
#include <QXmlStreamReader>

namespace benchloupe::testing {

class ChartFilesTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const OutputFile& file) {
        const std::unique_ptr<Rendering> rendering = file.start();
        while (rendering->drawMore() < 1) {
        }
        return rendering->encode();
    }

    static QByteArray firstResult(const View& view, const ExportSettings& settings) {
        return bytesOf(chartFiles(view, {{.row = 0}}, settings, "out").first());
    }

    static QImage firstImage(const View& view, const ExportSettings& settings = {.scale = 1}) {
        return QImage::fromData(firstResult(view, settings), "PNG");
    }

    /// The text of the <text> elements; nothing if the XML is ill-formed or has a bitmap or a script.
    static QStringList svgTexts(const QByteArray& svg) {
        QXmlStreamReader reader(svg);
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (reader.name() == u"text") {
                texts.append(reader.readElementText());
            } else if (QStringList{"img", "image", "script"}.contains(reader.name())) {
                return {};
            }
        }
        return reader.hasError() ? QStringList() : texts;
    }

private slots:
    void aPngFollowsItsSettings() {
        const View view = derive(exportSample({"Old", "New"}, 2));
        const QImage light = firstImage(view, {.width = 701, .scale = 1.5});
        QCOMPARE(light.width(), 1052);
        QCOMPARE(light.pixelColor(1051, light.height() - 1), QColor(Qt::white));
        QCOMPARE(light.text("Title"), "Test 1 (Mode: Read)");
        QVERIFY(light.text("Description").contains("110"));
        QVERIFY(firstImage(view, {.scale = 1, .theme = ExportTheme::Dark}).pixelColor(0, 0).lightness() < 60);
        QCOMPARE(firstImage(view, {.scale = 1, .theme = ExportTheme::Transparent}).pixelColor(0, 0).alpha(),
                 0);
    }

    void aVeryTallChartGoesOnInFurtherImages() {
        QStringList runs;
        for (int run = 0; run < 700; ++run) {
            runs.append(QString("r%1").arg(run));
        }
        ResultSet set = exportSample(runs, 1);
        set.runs.last().colour = "#aa00aa";
        const QList<OutputFile> files = chartFiles(derive(set, {.runOrder = RunOrder::File}), {{.row = 0}},
                                                   {.width = 500, .scale = 1.5}, "out");
        QCOMPARE(files.size(), 4);
        QVERIFY(files[1].path.endsWith("test-1-mode-read_2.png"));
        QImage image;
        for (const OutputFile& file : files) {
            image = QImage::fromData(bytesOf(file), "PNG");
            QCOMPARE(image.width(), 750);
            QVERIFY(image.height() <= 8000);
        }
        QCOMPARE(barColoursOf(image.copy(0, image.height() - 300, 750, 300)).last(), qRgb(0xaa, 0, 0xaa));
    }

    void orderAndColourHold() {
        ResultSet set = exportSample({"B", "A", "C"}, 2);
        set.runs[0].colour = "#aa00aa";
        const QList<QRgb> inFileOrder = barColoursOf(firstImage(derive(set)));
        QCOMPARE(inFileOrder.size(), 3);
        QCOMPARE(inFileOrder[0], qRgb(0xaa, 0, 0xaa));
        QCOMPARE(barColoursOf(firstImage(derive(set, {.runOrder = RunOrder::Name}))),
                 (QList{inFileOrder[1], inFileOrder[0], inFileOrder[2]}));
        QCOMPARE(barColoursOf(firstImage(derive(set, {.hiddenRuns = {"A"}, .match = "Test 2"}))),
                 (QList{inFileOrder[0], inFileOrder[2]}));
    }

    void namesStayTextInSvg() {
        ResultSet set = exportSample({hostileRunName, "</svg>\x01 & %1"}, 1);
        set.results[0].title = "../../up</title>";
        const QString texts =
            svgTexts(firstResult(derive(set), {.format = ImageFormat::Svg, .credit = "<b>Lab</b>"}))
                .join(' ');
        for (const QString& expected :
             QStringList{hostileRunName, "</svg> & %1", "../../up</title>", "<b>Lab</b>"}) {
            QVERIFY2(texts.contains(expected), qPrintable(expected + " in " + texts));
        }
    }

    void namesStayTextInCopiedData() {
        ResultSet set = exportSample({hostileRunName, "New"}, 1);
        set.results[0].title = "=cmd()";
        const View view = derive(set);
        const QString cells = chartsForSpreadsheet(view, {{.row = 0}});
        QVERIFY2(cells.contains("1+1 <img src=x>") && cells.contains("\t110\t"), qPrintable(cells));
        QVERIFY2(!cells.contains(QRegularExpression("(^|[\t\n])\"?=")), qPrintable(cells));
        QTextDocument rendered;
        rendered.setMarkdown(chartsAsMarkdown(view, {{.row = 0}}));
        QVERIFY2(rendered.toPlainText().contains(hostileRunName), qPrintable(rendered.toPlainText()));
        QVERIFY2(rendered.toPlainText().contains("+10.0%"), qPrintable(rendered.toPlainText()));
    }

    void settingsSurviveJsonWithTheirLogo() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("logo.svg"),
                                       "<svg width=\"40\" height=\"10\">"
                                       "<rect width=\"40\" height=\"10\" fill=\"#00aa00\"/></svg>");
        const ExportSettings settings{ImageFormat::Png,
                                      640,
                                      480,
                                      1.5,
                                      1.2,
                                      ExportTheme::Dark,
                                      "Lab",
                                      readLogo(path),
                                      ChartSet::Chosen,
                                      {"result/Test 1", "summary_wins"}};
        const QByteArray json = QJsonDocument::fromVariant(savedForm(settings)).toJson();
        const ExportSettings read = exportSettingsFrom(QJsonDocument::fromJson(json).toVariant().toMap());
        QVERIFY(read == settings);
        QVERIFY(barColoursOf(firstImage(derive(exportSample({"Old"}, 1)), read)).contains(qRgb(0, 0xaa, 0)));
    }

    void unusableSettingsKeepTheDefaults() {
        QVERIFY(exportSettingsFrom(
                    {{"width", 1e12}, {"scale", "huge"}, {"theme", "pink"}, {"charts", "chosen"}}) ==
                ExportSettings());
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(FileError, readLogo(writeFile(folder.filePath("logo.png"), "not an image")));
    }

    void aChosenChartIsKnownByItsIdOrElseItsFileName() {
        const View view = derive(testing::exportSample({"a", "b"}, 3));
        const QList<ChartRef> second = {galleryCharts(view)[1]};
        for (const QStringList& choice : {choiceOfCharts(view, second), QStringList{"test-2-mode-read"}}) {
            QVERIFY(chartsToExport(view, {.charts = ChartSet::Chosen, .chosenCharts = choice}) == second);
        }
    }
};

BENCHLOUPE_TEST(ChartFilesTest)

} // namespace benchloupe::testing

#include "chart_files_test.moc"
