#include "ui/pages/table/table_page.h"

#include "charts/kinds/table_charts.h"
#include "models/analysis/options/option_table.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/result_table_model.h"
#include "models/text/phrases.h"
#include "ui/pages/parts/empty_notice.h"
#include "ui/pages/table/result_table_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

namespace benchloupe {

TablePage::TablePage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_model(new ResultTableModel(this)),
      m_table(new ResultTableView(*m_model, this)),
      m_legend(new TextLabel(Tone::Footnote, "tableLegend", this)),
      m_detailed(new QCheckBox("Details", this)), m_notice(new EmptyNotice(document, this)) {
    m_detailed->setObjectName("detailedTable");
    m_detailed->setToolTip(toolTipOf({optionNamed("detailed-table").help}));
    auto* foot = newLayout<QHBoxLayout>(nullptr, {.margins = {10, 5, 10, 5}, .spacing = 12});
    foot->addWidget(m_legend, 1);
    foot->addWidget(m_detailed, 0, Qt::AlignRight);
    auto* layout = newLayout<QGridLayout>(this, {.spacing = 0});
    layout->addWidget(m_table, 0, 0);
    layout->addLayout(foot, 1, 0);
    layout->addWidget(m_notice, 0, 0, 2, 1);
    layout->setRowStretch(0, 1);
    setRows(m_table);

    connect(m_detailed, &QCheckBox::clicked, this, [&document](bool isChecked) {
        document.changeOptions([isChecked](ViewOptions& options) { options.detailedTable = isChecked; });
    });
    connect(m_table, &ResultTableView::headingClicked, this, &TablePage::sortBy);
    connect(m_table, &ResultTableView::headingMenuRequested, this,
            [this](int column, const QPoint& position) {
                QMenu* menu = newMenu();
                addSortEntries(*menu, column);
                menu->popup(position);
            });
    connect(m_table, &RowsView::rowSelectionChanged, this, &ResultPage::selectionChanged);
    connect(m_table, &RowsView::menuRequested, this, &TablePage::showMenu);
    connect(m_table, &RowsView::opened, this,
            [this](const QModelIndex& index) { emit chartRequested(RowIndex(index.row())); });
}

void TablePage::showView(const View& view) {
    m_table->showView(view);
    m_legend->display(tableLegend(view));
    m_detailed->setChecked(view.options.detailedTable);
    m_notice->refresh();
}

QList<RowIndex> TablePage::selectedRows() const {
    const QList<int> rows = m_table->selectedRows();
    return {rows.begin(), rows.end()};
}

QList<ChartRef> TablePage::selectedCharts() const {
    return listOf(selectedRows(),
                  [](RowIndex row) { return ChartRef{.kind = &chart_kind::result, .row = row}; });
}

std::optional<ChartRef> TablePage::currentChart() const {
    const RowIndex row(m_table->leadingRow());
    return row < 0 ? std::nullopt : std::optional(ChartRef{.kind = &chart_kind::result, .row = row});
}

RunIndex TablePage::currentRun() const {
    const int column = m_table->currentIndex().column();
    return column < 0 ? RunIndex(-1) : m_model->columns()[column].run;
}

void TablePage::copyAs(CopyAs form) {
    const QList<RowIndex> rows = selectedRows();
    const bool isWhole = rows.isEmpty() || rows.size() == m_model->rowCount();
    const QString message = "Copied " + (isWhole ? "the table" : counted(rows.size(), "result")) + '.';
    copyText(textOfRows(m_model->view(), isWhole ? std::nullopt : std::optional(rows), form), this,
             [this, message](const QString&) { emit statusMessage(message); });
}

void TablePage::sortBy(int column) {
    document().setOptions(m_model->optionsSortedBy(column));
}

void TablePage::addSortEntries(QMenu& menu, int column) {
    const ViewOptions& options = m_model->view().options;
    if (column >= 0 && m_model->sorting().column != column) {
        menu.addAction("&Sort by " + asPlainCaption(columnName(m_model->view(), m_model->columns()[column])),
                       this, [this, column] { sortBy(column); });
    }
    menu.addAction("Re&verse the order", this, [this] {
        document().changeOptions(
            [](ViewOptions& changed) { changed.reverseResults = !changed.reverseResults; });
    });
    if (options.resultOrder != ResultOrder::File || options.reverseResults) {
        menu.addAction("Order as in the &file", this, [this] {
            document().changeOptions([](ViewOptions& changed) {
                changed.resultOrder = ResultOrder::File;
                changed.reverseResults = false;
                changed.sortRun.clear();
            });
        });
    }
}

void TablePage::showMenu(const QPoint& position) {
    QMenu* menu = newMenu();
    if (const RowIndex row(m_table->leadingRow()); !selectedRows().isEmpty()) {
        menu->addAction("&Open chart", this, [this, row] { emit chartRequested(row); });
        menu->addSeparator();
    }
    menu->addAction("&Copy for a spreadsheet", this, &TablePage::copy);
    menu->addAction("Copy as Mar&kdown", this, [this] { copyAs(CopyAs::Markdown); });
    menu->addAction("Copy as &image", this, [this] {
        copyChart(document(), tableChart(document().view(), selectedRows()), this,
                  [this] { emit statusMessage("Copied the table as an image."); });
    });
    menu->addSeparator();
    addSortEntries(*menu, m_table->currentIndex().column());
    addContextActions(*menu);
    menu->popup(position);
}

} // namespace benchloupe
