#include "ui/export/export_actions.h"

#include "charts/export/chart_files.h"
#include "charts/export/file_names.h"
#include "charts/export/saved_exports.h"
#include "models/document/document.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_preview.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/settings_form.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace benchloupe {
namespace {

/// Exports charts as a folder of images.
class ChartExportDialog : public ExportDialog {
public:
    ChartExportDialog(Document& document, const ChartChoice& choice, QWidget* parent)
        : ExportDialog(document, parent), m_scopeButtons(new QButtonGroup(this)) {
        setWindowTitle("Export charts");
        const ExportSettings& remembered = rememberedOnOpening();
        const auto chartsOf = [&](ChartSet set) {
            ExportSettings settings = remembered;
            settings.charts = set;
            return chartsToExport(view(), settings);
        };
        const QList<ChartRef> current = choice.current ? QList{*choice.current} : QList<ChartRef>();
        m_scopes = {{"&This chart", "thisChart", ChartSet::Chosen, current, "Click a chart first."},
                    {"&Selected", "selectedCharts", ChartSet::Chosen, choice.selected,
                     "Select charts in the Charts tab first."},
                    {"&All shown", "allCharts", ChartSet::All, chartsOf(ChartSet::All),
                     "The filters hide every result."},
                    {"Su&mmaries", "summaryCharts", ChartSet::Summaries, chartsOf(ChartSet::Summaries),
                     "This view has no summaries."},
                    {"This table", "thisTable", ChartSet::Chosen,
                     choice.table ? QList{*choice.table} : QList<ChartRef>(), nullptr},
                    {"As last exp&orted", "lastCharts", ChartSet::Chosen,
                     remembered.chosenCharts.isEmpty() ? QList<ChartRef>() : chartsOf(ChartSet::Chosen),
                     nullptr}};

        if (choice.table && choice.selected.isEmpty() && choice.table->kind == &chart_kind::systemTable) {
            addScopeButtons("thisTable");
        } else if (!choice.selected.isEmpty()) {
            addScopeButtons(choice.selected == current ? "thisChart" : "selectedCharts");
        } else if (remembered.charts == ChartSet::Chosen) {
            addScopeButtons("lastCharts");
        } else {
            addScopeButtons(remembered.charts == ChartSet::Summaries ? "summaryCharts" : "allCharts");
        }
        completeForm("&Folder:", suggestedChartFolder(title()));
        addNameRow();
        connect(m_scopeButtons, &QButtonGroup::idToggled, this, &ChartExportDialog::refresh);
        m_scopeButtons->checkedButton()->setFocus();
        refresh();
    }

private:
    struct Scope {
        QString label;
        const char* name;
        ChartSet set;
        QList<ChartRef> charts;
        const char* whyEmpty; ///< Null for a scope that is not offered when it is empty.
    };

    void addScopeButtons(const QString& initial) {
        auto* column = new QVBoxLayout;
        for (int index = 0; index < m_scopes.size(); ++index) {
            const Scope& offered = m_scopes.at(index);
            const qsizetype count = offered.charts.size();
            if (count == 0 && offered.whyEmpty == nullptr) {
                continue;
            }
            auto* button = new QRadioButton(offered.label.contains("This")
                                                ? offered.label
                                                : offered.label + " (" + displayNumber(double(count)) + ')');
            button->setObjectName(offered.name);
            button->setEnabled(count > 0);
            button->setToolTip(count > 0 ? QString() : offered.whyEmpty);
            m_scopeButtons->addButton(button, index);
            column->addWidget(button);
            const bool isFallback =
                offered.set == ChartSet::All && m_scopeButtons->checkedButton() == nullptr;
            if (isFallback || (initial == offered.name && count > 0)) {
                button->setChecked(true);
            }
        }
        form().addRow("Charts:", column);
    }

    void addNameRow() {
        m_name = new QLineEdit;
        m_name->setObjectName("exportName");
        m_name->setAccessibleName("Name of the saved export");
        m_name->setPlaceholderText("A name, to export it again");
        m_name->setToolTip(
            "Keeps these charts, this view, the canvas and the folder for File > Export all again");
        form().addRow("Save u&nder:", m_name);
        // Each saved export needs a folder of its own, so one that the user has not chosen follows the name.
        const QString usual = destination();
        connect(m_name, &QLineEdit::textEdited, this,
                [this, usual, suggested = std::make_shared<QString>(usual)](const QString& name) {
                    if (destination() == *suggested) {
                        *suggested = QDir::cleanPath(usual + '/' + fileSlug(name));
                        setDestination(*suggested);
                    }
                });
    }

    const Scope& scope() const { return m_scopes.at(m_scopeButtons->checkedId()); }

    void refresh() final {
        const QList<ChartRef>& charts = scope().charts;
        preview().showCharts(charts, settingsForm().settings(), true);
        exportButton().setText("&Export " + counted(charts.size(), "chart"));
        exportButton().setEnabled(!charts.isEmpty());
    }

    void configureChooser(QFileDialog& chooser) const override {
        chooser.setFileMode(QFileDialog::Directory);
        chooser.setOption(QFileDialog::ShowDirsOnly);
        chooser.setDirectory(QFileInfo(destination()).isDir() ? destination() : rememberedFolder());
    }

    Plan plan(const QStringList& taken) const override {
        const QString name = m_name->text().simplified();
        const ExportOwner owner = name.isEmpty() || document() == nullptr
                                      ? ExportOwner()
                                      : ownerOf({name, destination()}, document()->savePath());
        return [taken, owner, shown = view(), charts = scope().charts, settings = settingsForm().settings(),
                folder = destination()] {
            QList<OutputFile> files = keepingBoth(chartFiles(shown, charts, settings, folder), taken);
            std::ranges::for_each(
                files, [&](OutputFile& file) { file.owner = taken.isEmpty() ? owner : ExportOwner(); });
            return files;
        };
    }

    ExportSettings settingsToKeep() const override {
        ExportSettings settings = settingsForm().settings();
        settings.charts = scope().set;
        settings.chosenCharts =
            scope().set == ChartSet::Chosen ? choiceOfCharts(view(), scope().charts) : QStringList();
        return settings;
    }

    QString conclude(const QList<OutputFile>& files) override {
        const QString folder = destination();
        if (const QString name = m_name->text().simplified(); name.isEmpty() || document() == nullptr) {
            rememberChartFolder(title(), folder);
        } else {
            document()->editExportSettings(
                "Save export",
                withSavedExport(document()->exportSettings(),
                                savedExportOf(name, folder, settingsToKeep(), view().whole())));
        }
        return QString("Exported %1 to %2.")
            .arg(counted(scope().charts.size(), "chart") + (files.size() > scope().charts.size()
                                                                ? " in " + counted(files.size(), "image")
                                                                : QString()),
                 QDir::toNativeSeparators(folder));
    }

    QList<Scope> m_scopes;
    QButtonGroup* m_scopeButtons;
    QLineEdit* m_name = nullptr;
};

} // namespace

void exportCharts(Document& document, const ChartChoice& choice, QWidget* parent) {
    (new ChartExportDialog(document, choice, parent))->open();
}

} // namespace benchloupe
