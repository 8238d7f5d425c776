#include "models/document/document.h"
#include "models/document/document_loader.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"
#include "ui/export/export_actions.h"
#include "ui/export/export_dialog.h"
#include "ui/export/printing.h"
#include "ui/window/status_bar.h"

#include <QtWidgets>

#include <QMessageBox>

namespace benchloupe::testing {

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<QMainWindow> m_window;
    QPointer<ExportDialog> m_dialog;

    template <typename Widget>
    Widget* control(const char* name) const {
        return m_dialog->findChild<Widget*>(name);
    }
    QString out() const { return m_folder->filePath("out"); }

    void typeInto(const char* name, const QString& text) {
        QTest::keyClick(control<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(control<QWidget>(name), text);
    }

    void click(const char* name) {
        QTest::mouseClick(control<QAbstractButton>(name), Qt::LeftButton, {}, {8, 8});
    }

    void openCharts(const ChartChoice& choice) {
        exportCharts(*m_document, choice, m_window.get());
        m_dialog = m_window->findChild<ExportDialog*>();
        typeInto("destination", out());
    }

    void answer(const QString& label) {
        QTRY_VERIFY(m_dialog->findChild<QMessageBox*>() != nullptr);
        const QPointer<QMessageBox> question = m_dialog->findChild<QMessageBox*>();
        for (QAbstractButton* button : question->buttons()) {
            if (button->text().remove('&') == label) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        QTRY_VERIFY(question.isNull());
    }

    bool closes() {
        return QTest::qWaitFor([this] { return m_dialog.isNull(); }, 60'000);
    }

    static ChartChoice firstChart() { return {ChartRef{.row = 0}, {{.row = 0}}}; }

private slots:
    void init() {
        QSettings().clear();
        m_folder.emplace();
        m_document = std::make_unique<Document>();
        m_document->setContents({exportSample({hostileRunName, "New", "Newer"}, 14)});
        m_window = std::make_unique<QMainWindow>();
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void tenChosenChartsBecomeTenMatchingImagesInOneAction() {
        DocumentLoader loader(*m_document);
        QAction showNotes;
        m_window->setStatusBar(new StatusBar(*m_document, loader, &showNotes));
        ChartChoice choice;
        for (RowIndex row = 2; row < 12; ++row) {
            choice.selected.append(ChartRef{.row = row});
        }
        openCharts(choice);
        QTest::keyClicks(control<QComboBox>("preset"), "Blog");
        QCOMPARE(control<QPushButton>("export")->text(), "&Export 10 charts");
        click("export");
        QVERIFY(closes());

        QCOMPARE(filesIn(out()).size(), 10);
        const QList<QRgb> colours = barColoursOf(QImage(out() + "/test-3-mode-read.png"));
        QCOMPARE(colours.size(), 3);
        for (int test = 3; test <= 12; ++test) {
            const QImage image(out() + QString("/test-%1-mode-read.png").arg(test));
            QCOMPARE(image.width(), 1440);
            QCOMPARE(barColoursOf(image), colours);
        }
        QCOMPARE(m_window->statusBar()->findChild<QLabel*>("message")->text(),
                 "Exported 10 charts to " + QDir::toNativeSeparators(out()) + '.');

        openCharts({});
        QVERIFY(control<QRadioButton>("lastCharts")->isChecked());
        QCOMPARE(control<QPushButton>("export")->text(), "&Export 10 charts");
    }

    void previewFollowsTheSettingsAndTheyAreRemembered() {
        openCharts(firstChart());
        typeInto("width", "600");
        QTest::keyClicks(control<QComboBox>("theme"), "Dark");
        typeInto("credit", "Example Lab");
        QTRY_VERIFY(control<QLabel>("previewCaption")->text().startsWith("test-1-mode-read.png · 1200 × "));
        QVERIFY(control<QLabel>("previewPicture")->pixmap().toImage().pixelColor(1, 1).lightness() < 60);
        QTest::keyClick(control<QWidget>("credit"), Qt::Key_Return);
        QVERIFY(closes());
        QCOMPARE(m_document->exportSettings()["width"].toInt(), 600);

        m_document->setContents({exportSample({"Other"}, 2)});
        openCharts({});
        QCOMPARE(control<QSpinBox>("width")->value(), 600);
        QCOMPARE(control<QLineEdit>("credit")->text(), "Example Lab");
        QVERIFY(control<QRadioButton>("allCharts")->isChecked());
        QVERIFY(!control<QRadioButton>("summaryCharts")->isEnabled());
    }

    void asksOnceBeforeReplacing() {
        const QString mine = writeFile(out() + "/test-1-mode-read.png", "mine");
        openCharts(firstChart());
        click("export");
        answer("Cancel");
        QCOMPARE(control<QLabel>("message")->text(), "Nothing was written.");
        click("export");
        answer("Keep both");
        QVERIFY(closes());
        QCOMPARE(contentsOf(mine), "mine");
        QCOMPARE(QImage(out() + "/test-1-mode-read-2.png").width(), 1600);

        openCharts(firstChart());
        click("export");
        answer("Replace");
        QVERIFY(closes());
        QCOMPARE(contentsOf(mine), contentsOf(out() + "/test-1-mode-read-2.png"));
    }

    void anErrorKeepsTheDialogOpen() {
        writeFile(out(), "a file");
        openCharts(firstChart());
        click("export");
        QTRY_VERIFY(control<QLabel>("message")->text().startsWith(out() + ": "));
        QVERIFY(control<QPushButton>("export")->isEnabled());
    }

    void escapeCancelsARunningExport() {
        m_document->setContents({exportSample({"Old", "New"}, 400)});
        openCharts({});
        click("export");
        QTRY_VERIFY_WITH_TIMEOUT(!filesIn(out()).isEmpty(), 60'000);
        QTest::keyClick(m_dialog, Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(control<QPushButton>("export")->isEnabled(), 60'000);
        const QStringList files = filesIn(out());
        QVERIFY(files.size() < 400);
        QVERIFY(control<QLabel>("message")->text().startsWith(
            QString("Cancelled after %1 of ").arg(files.size())));
        QVERIFY(!QImage(out() + '/' + files.last()).isNull());
    }

    void outlivesItsDocument() {
        openCharts(firstChart());
        m_document->setContents({exportSample({"Other"}, 1)});
        click("export");
        QVERIFY(m_document->exportSettings().isEmpty());
        m_document.reset();
        QVERIFY(closes());
        QCOMPARE(barColoursOf(QImage(out() + "/test-1-mode-read.png")).size(), 3);
    }

    void closingTheWindowLeavesOnlyWholeFiles() {
        openCharts({});
        click("export");
        QTRY_VERIFY_WITH_TIMEOUT(!filesIn(out()).isEmpty(), 60'000);
        m_window.reset();
        for (const QString& name : filesIn(out())) {
            QCOMPARE(QImage(out() + '/' + name).width(), 1600);
        }
    }

    void fitsASmallScreenAndNamesItsControls() {
        openCharts(firstChart());
        QVERIFY(m_dialog->width() <= 1024 && m_dialog->height() <= 600);
        for (QWidget* widget : m_dialog->findChildren<QWidget*>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible() &&
                widget->focusProxy() == nullptr) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void aReportTakesTheChosenFormat() {
        exportReport(*m_document, m_window.get());
        m_dialog = m_window->findChild<ExportDialog*>();
        QTRY_VERIFY(control<QLabel>("previewCaption")->text().startsWith("First page"));
        typeInto("destination", out() + "/review.pdf");
        QTest::keyClicks(control<QComboBox>("reportFormat"), "Web");
        click("export");
        QVERIFY(closes());
        QCOMPARE(filesIn(out()), QStringList{"review.html"});
        QVERIFY(contentsOf(out() + "/review.html").contains("<h1>Storage review</h1>"));
    }

    void printsTheChosenPages() {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(m_folder->filePath("printed.pdf"));
        printer->setFromTo(2, 3);
        const QPointer progress =
            startPrinting(reportOf(m_document->view(), "Review", {}), printer, m_window.get());
        QTRY_VERIFY_WITH_TIMEOUT(progress.isNull(), 60'000);
        QCOMPARE(contentsOf(m_folder->filePath("printed.pdf")).count("/Type /Page\n"), 2);
    }

    void chartsAndFiguresReachOtherPrograms() {
        const QClipboard* clipboard = QGuiApplication::clipboard();
        copyChart(*m_document, {.row = 1}, m_window.get(), [] {});
        QCOMPARE(barColoursOf(clipboard->image()).size(), 3);
        QCOMPARE(QImage::fromData(clipboard->mimeData()->data("image/png")).text("Title"),
                 "Test 2 (Mode: Read)");

        copyText(textOfRows(m_document->view(), QList<RowIndex>{RowIndex(1)}, CopyAs::Spreadsheet),
                 m_window.get(), [](const QString&) {});
        QVERIFY(clipboard->text().contains("Test 2") && !clipboard->text().contains("Test 1"));
        QVERIFY(!clipboard->text().contains(QRegularExpression("(^|[\t\n])\"?=")));

        QTextDocument rendered;
        rendered.setMarkdown(textOfRows(m_document->view(), std::nullopt, CopyAs::Markdown).write());
        QVERIFY(rendered.toPlainText().contains(hostileRunName));

        const auto dragged = chartMimeData(*m_document, {{.row = 0}, {.row = 4}});
        m_document.reset();
        QCOMPARE(dragged->urls().size(), 2);
        QCOMPARE(dragged->urls().at(1).fileName(), "test-5-mode-read.png");
        QCOMPARE(QImage(dragged->urls().at(0).toLocalFile()).size(),
                 dragged->imageData().value<QImage>().size());
    }

    void printingToAFileReportsAFailedWrite() {
        SKIP_ON_WINDOWS("Windows has no device that is always full.")

        const auto printer = std::make_shared<QPrinter>();
        printer->setOutputFileName("/dev/full");
        const QPointer progress =
            startPrinting(reportOf(m_document->view(), "Review", {}), printer, m_window.get());
        QTRY_VERIFY_WITH_TIMEOUT(progress.isNull(), 60'000);
        QVERIFY(m_window->findChild<QMessageBox*>()->text().contains("cannot be written"));
    }
};

BENCHLOUPE_TEST(ExportDialogTest)

} // namespace benchloupe::testing

#include "export_dialog_test.moc"
