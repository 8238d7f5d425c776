#include "ui/export/export_actions.h"

#include "charts/export/chart_files.h"
#include "models/document/document.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_preview.h"
#include "ui/export/remembered_settings.h"
#include "ui/export/settings_form.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

#include <set>

namespace benchloupe {
namespace {

/// Exports charts as a folder of images.
class ChartExportDialog : public ExportDialog {
public:
    ChartExportDialog(Document& document, const ChartChoice& choice, QWidget* parent)
        : ExportDialog(document, parent), m_scopeButtons(new QButtonGroup(this)) {
        setWindowTitle("Export charts");
        const auto chartsOf = [&](ChartSet set) {
            ExportSettings settings = m_remembered;
            settings.charts = set;
            return chartsToExport(m_view, settings);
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
                     m_remembered.chosenCharts.isEmpty() ? QList<ChartRef>() : chartsOf(ChartSet::Chosen),
                     nullptr}};

        if (choice.table && choice.selected.isEmpty() && choice.table->kind == &chart_kind::systemTable) {
            addScopeButtons("thisTable");
        } else if (!choice.selected.isEmpty()) {
            addScopeButtons(choice.selected == current ? "thisChart" : "selectedCharts");
        } else if (m_remembered.charts == ChartSet::Chosen) {
            addScopeButtons("lastCharts");
        } else {
            addScopeButtons(m_remembered.charts == ChartSet::Summaries ? "summaryCharts" : "allCharts");
        }
        addTickList(chartsOf(ChartSet::All));
        completeForm("&Folder:", suggestedChartFolder(m_title));
        connect(m_scopeButtons, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
            if (isChecked) {
                tickScope(index);
            }
        });
        m_scopeButtons->checkedButton()->setFocus();
        tickScope(m_scopeButtons->checkedId());
    }

private:
    struct Scope {
        QString label;
        const char* name = nullptr;
        ChartSet set = ChartSet::All;
        QList<ChartRef> charts;
        const char* whyEmpty = nullptr; ///< Null for a scope that is not offered when it is empty.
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
        m_form->addRow("Charts:", column);
    }

    /// Adds a check box for each chart of the Overview and the gallery. The radio buttons above set the
    /// ticks, and the user can then change single ones.
    void addTickList(const QList<ChartRef>& shown) {
        m_offered = shown;
        for (const Scope& offered : std::as_const(m_scopes)) {
            std::ranges::copy_if(offered.set == ChartSet::Chosen ? offered.charts : QList<ChartRef>(),
                                 std::back_inserter(m_offered),
                                 [&](const ChartRef& chart) { return !m_offered.contains(chart); });
        }
        m_ticks->setObjectName("chartTicks");
        m_ticks->setAccessibleName("Charts to export");
        m_ticks->setUniformItemSizes(true);
        m_ticks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_ticks->setTextElideMode(Qt::ElideMiddle);
        m_ticks->setMinimumHeight(fontMetrics().height() * 7);
        for (const ChartRef& chart : std::as_const(m_offered)) {
            const ChartHeading heading = chartHeading(m_view, chart);
            m_ticks->addItem(joinedWords({heading.title, heading.subtitle}));
        }
        m_form->addRow(m_ticks);
        connect(m_ticks, &QListWidget::itemChanged, this, &ChartExportDialog::takeTicks);
    }

    void tickScope(int index) {
        m_chosen = m_scopes.at(index);
        std::set<std::tuple<const ChartKind*, int, QString>> ticked;
        std::ranges::for_each(m_chosen.charts, [&](const ChartRef& chart) {
            ticked.insert({chart.kind, chart.row, chart.name});
        });
        const QSignalBlocker quiet(m_ticks);
        for (int row = 0; row < m_offered.size(); ++row) {
            const ChartRef& chart = m_offered.at(row);
            m_ticks->item(row)->setCheckState(
                ticked.contains({chart.kind, chart.row, chart.name}) ? Qt::Checked : Qt::Unchecked);
        }
        m_ticks->scrollToItem(m_ticks->item(int(m_offered.indexOf(m_chosen.charts.value(0)))));
        refresh();
    }

    void takeTicks() {
        m_chosen = {.set = ChartSet::Chosen};
        for (int row = 0; row < m_offered.size(); ++row) {
            m_chosen.charts += m_ticks->item(row)->checkState() == Qt::Checked ? QList{m_offered.at(row)}
                                                                               : QList<ChartRef>();
        }
        if (QAbstractButton* button = m_scopeButtons->checkedButton()) {
            m_scopeButtons->setExclusive(false);
            button->setChecked(false);
            m_scopeButtons->setExclusive(true);
        }
        refresh();
    }

    void refresh() final {
        const QList<ChartRef>& charts = m_chosen.charts;
        m_preview->showCharts(charts, m_settingsForm->settings(), true);
        m_export->setText("&Export " + counted(charts.size(), "chart"));
        m_export->setEnabled(!charts.isEmpty());
    }

    void configureChooser(QFileDialog& chooser) const override {
        chooser.setFileMode(QFileDialog::Directory);
        chooser.setOption(QFileDialog::ShowDirsOnly);
        chooser.setDirectory(QFileInfo(destination()).isDir() ? destination() : rememberedFolder());
    }

    Plan plan(const QStringList& taken) const override {
        return [taken, shown = m_view, charts = m_chosen.charts, settings = m_settingsForm->settings(),
                folder = destination()] {
            return keepingBoth(chartFiles(shown, charts, settings, folder), taken);
        };
    }

    ExportSettings settingsToKeep() const override {
        ExportSettings settings = m_settingsForm->settings();
        settings.charts = m_chosen.set;
        settings.chosenCharts =
            m_chosen.set == ChartSet::Chosen ? choiceOfCharts(m_view, m_chosen.charts) : QStringList();
        return settings;
    }

    QString conclude(const QList<OutputFile>& files) override {
        const QString folder = destination();
        rememberChartFolder(m_title, folder);
        return QString("Exported %1 to %2.")
            .arg(counted(m_chosen.charts.size(), "chart") + (files.size() > m_chosen.charts.size()
                                                                 ? " in " + counted(files.size(), "image")
                                                                 : QString()),
                 QDir::toNativeSeparators(folder));
    }

    QList<Scope> m_scopes;
    QButtonGroup* m_scopeButtons;
    Scope m_chosen;
    QList<ChartRef> m_offered;
    QListWidget* m_ticks = new QListWidget;
};

} // namespace

void exportCharts(Document& document, const ChartChoice& choice, QWidget* parent) {
    (new ChartExportDialog(document, choice, parent))->open();
}

} // namespace benchloupe
