#include "ui/export/export_actions.h"

#include "charts/article/article_files.h"
#include "charts/export/chart_files.h"
#include "charts/export/file_names.h"
#include "charts/report/report_files.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_preview.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QSettings>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr const char* reportFormatKey = "export/reportFormat";

/// Exports the view as a PDF, a web page or a Markdown draft.
class ReportExportDialog : public ExportDialog {
public:
    ReportExportDialog(Document& document, QWidget* parent)
        : ExportDialog(document, parent), m_article(Article::of(document.exportSettings())) {
        setWindowTitle("Export report");
        m_format->addItems({"PDF document", "Web page", "Markdown draft with images"});
        m_format->setCurrentIndex(
            std::max(0, int(reportEndings.indexOf(QSettings().value(reportFormatKey).toString()))));
        m_charts->addItems({"All shown", "Summaries only"});
        if (!m_article.pins.isEmpty()) {
            m_charts->addItem("Those of the article");
        }
        m_personalDetails->setObjectName("personalDetails");
        m_personalDetails->setToolTip(
            "Keep the home folders, user names and host names that the files record");
        m_form->addRow("Include:", m_personalDetails);

        const QString name = fileSlug(m_title.left(60) + " report");
        completeForm("&File:", QDir(rememberedFolder()).filePath(name + '.' + ending()));
        connect(m_format, &QComboBox::currentIndexChanged, this, &ReportExportDialog::changeFormat);
        connect(m_charts, &QComboBox::currentIndexChanged, this, &ReportExportDialog::refresh);
        connect(m_personalDetails, &QCheckBox::toggled, this, &ReportExportDialog::refresh);
        m_format->setFocus();
        refresh();
    }

private:
    ExportSettings reportSettings() const {
        ExportSettings settings = m_settingsForm->settings();
        settings.charts = m_charts->currentIndex() == 0 ? ChartSet::All : ChartSet::Summaries;
        settings.keepsPersonalDetails = m_personalDetails->isChecked();
        return settings;
    }

    bool isOfArticle() const { return m_charts->currentIndex() == 2; }

    /// Returns a function that builds the report. That function may run on any thread, and throws FileError.
    std::function<Report(ReportLength)> outlining() const {
        return [shown = m_view, heading = m_title, settings = reportSettings(),
                article = isOfArticle() ? m_article : Article()](ReportLength length) {
            if (article.pins.isEmpty()) {
                return reportOf(shown, heading, settings, length);
            }
            PinViews views(shown.whole());
            if (const QStringList runs = views.untickedRunsShownBy(article); !runs.isEmpty()) {
                throw FileError({}, "The article shows what is now unticked: " + listed(runs) +
                                        ". Tick it, or change the view of those charts.");
            }
            return reportOfPins(shown, heading, settings, article, shownPinsOf(article, views));
        };
    }

    QString ending() const { return reportEndings[m_format->currentIndex()]; }

    void changeFormat() {
        if (const QString path = destination(); reportFormatOf(path)) {
            setDestination(path.chopped(QFileInfo(path).suffix().size()) + ending());
        }
        refresh();
    }

    void refresh() final {
        const auto format = ReportFormat(m_format->currentIndex());
        const ExportSettings settings = reportSettings();
        const bool hasImageFiles = format == ReportFormat::Markdown;
        m_settingsForm->setMedium(format == ReportFormat::Pdf ? SettingsForm::Medium::Paper
                                  : hasImageFiles             ? SettingsForm::Medium::Images
                                                              : SettingsForm::Medium::WebPage);
        if (format == ReportFormat::Pdf || isOfArticle()) {
            m_preview->showFirstPage([outline = outlining()] { return outline(ReportLength::FirstPage); });
            return;
        }
        m_preview->showCharts(chartsToExport(m_view, settings),
                              hasImageFiles ? settings : forWebPage(settings), hasImageFiles);
    }

    void configureChooser(QFileDialog& chooser) const override {
        chooser.setAcceptMode(QFileDialog::AcceptSave);
        // The export itself asks before replacing a file, and only if the content differs.
        chooser.setOption(QFileDialog::DontConfirmOverwrite);
        chooser.setNameFilter(m_format->currentText() + " (*." + ending() + ')');
        chooser.setDefaultSuffix(ending());
        chooser.selectFile(destination());
    }

    Plan plan(const QStringList& taken) const override {
        QString path = destination();
        if (QFileInfo(path).isDir()) {
            path = QDir(path).filePath(fileSlug(m_title.left(60) + " report"));
        }
        // A known suffix typed by the user overrides the Format box. Example: "report.html" gives a web page.
        if (!reportFormatOf(path)) {
            path += '.' + ending();
        }
        return [taken, path, outline = outlining()] {
            return reportFiles(outline(ReportLength::Whole), taken.isEmpty() ? path : freeReportPath(path));
        };
    }

    ExportSettings settingsToKeep() const override { return m_settingsForm->settings(); }

    QString conclude(const QList<OutputFile>& files) override {
        const QString path = files.last().path;
        rememberFolder(QFileInfo(path).path());
        QSettings().setValue(reportFormatKey, ending());
        return QString("Exported the report to %1.").arg(QDir::toNativeSeparators(path));
    }

    QComboBox* m_format = addSettingRow<QComboBox>(*m_form, "For&mat:", "reportFormat");
    QComboBox* m_charts = addSettingRow<QComboBox>(*m_form, "Ch&arts:", "reportCharts");
    QCheckBox* m_personalDetails = new QCheckBox("Personal &details");
    Article m_article;
};

} // namespace

void exportReport(Document& document, QWidget* parent) {
    (new ReportExportDialog(document, parent))->open();
}

} // namespace benchloupe
