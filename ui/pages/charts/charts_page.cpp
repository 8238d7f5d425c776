#include "ui/pages/charts/charts_page.h"

#include "models/document/document.h"
#include "ui/pages/charts/gallery_model.h"
#include "ui/pages/charts/gallery_view.h"
#include "ui/pages/charts/jump_list.h"
#include "ui/pages/parts/empty_notice.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QSplitter>

#include <algorithm>

namespace benchloupe {

ChartsPage::ChartsPage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_model(new GalleryModel(this)), m_jumpList(new JumpList(this)),
      m_gallery(new GalleryView(*m_model, this)), m_notice(new EmptyNotice(document, this)),
      m_splitter(new QSplitter(this)) {
    m_splitter->setHandleWidth(1);
    m_splitter->addWidget(m_jumpList);
    m_splitter->addWidget(m_gallery);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setCollapsible(1, false);
    m_gallery->setMinimumWidth(360);
    auto* layout = newLayout<QGridLayout>(this);
    layout->addWidget(m_splitter, 0, 0);
    layout->addWidget(m_notice, 0, 0);
    m_notice->raise();
    setRows(m_gallery);

    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_isListWidthChosen = true; });
    connect(&document, &Document::exportSettingsChanged, this, &ChartsPage::showAgain);
    connect(m_jumpList, &JumpList::jumpRequested, this, &ChartsPage::selectRow);
    connect(m_jumpList, &JumpList::toggleRequested, this, &ChartsPage::toggleRows);
    connect(m_gallery, &GalleryView::rowSelectionChanged, this,
            [this] { m_jumpList->markSelected(m_gallery->selectedRows()); });
    connect(m_gallery->verticalScrollBar(), &QScrollBar::valueChanged, this, &ChartsPage::markTestInSight);
    connect(m_gallery, &GalleryView::rowSelectionChanged, this, &ResultPage::selectionChanged);
    connect(m_gallery, &GalleryView::opened, this, &ChartsPage::enlargeCurrentChart);
    connect(m_gallery, &GalleryView::dragStarted, this, &ChartsPage::dragSelectedCharts);
    connect(m_gallery, &GalleryView::menuRequested, this, [this](const QPoint& position) {
        if (m_gallery->selectionModel()->hasSelection()) {
            popUpChartMenu(*newMenu(), position);
        }
    });
}

void ChartsPage::showView(const View& view) {
    const bool isOtherSet = view.set != m_model->view().set;
    m_gallery->keepingPlace([&] {
        m_model->setView(view, exportSettingsFrom(document().exportSettings()));
        m_jumpList->setTitles(m_model->titles(), [this](int chart) { return m_model->optionsOf(chart); });
    });
    if (isOtherSet) {
        m_neededListWidth = m_jumpList->neededWidth();
        fitJumpList();
    }
    markTestInSight();
    m_notice->refresh();
}

void ChartsPage::resizeEvent(QResizeEvent* event) {
    ResultPage::resizeEvent(event);
    fitJumpList();
}

void ChartsPage::fitJumpList() {
    if (!m_isListWidthChosen) {
        const int listWidth = std::min(std::max(m_neededListWidth, width() / 6), width() / 4);
        m_splitter->setSizes({listWidth, width() - listWidth});
    }
}

void ChartsPage::markTestInSight() {
    m_jumpList->follow(m_gallery->firstInSight());
    // With nothing selected, scrolling changes the current chart.
    if (const int leading = m_gallery->leadingRow(); std::exchange(m_leadingRow, leading) != leading) {
        emit selectionChanged();
    }
}

void ChartsPage::selectChartOf(RowIndex viewRow) {
    selectRow(m_model->chartShowing(viewRow));
}

void ChartsPage::selectChart(const ChartRef& chart) {
    selectRow(m_model->rowOf(chart));
}

void ChartsPage::selectRow(int row) {
    if (row >= 0) {
        m_gallery->selectionModel()->setCurrentIndex(m_model->index(row),
                                                     QItemSelectionModel::ClearAndSelect);
        m_gallery->jumpTo(row);
        m_jumpList->follow(row);
    }
}

void ChartsPage::toggleRows(const QList<int>& rows) {
    QItemSelectionModel& selection = *m_gallery->selectionModel();
    const bool areSelected = std::ranges::all_of(rows, [&](int row) { return selection.isRowSelected(row); });
    QItemSelection changed;
    std::ranges::for_each(rows, [&](int row) { changed.select(m_model->index(row), m_model->index(row)); });
    selection.select(changed, areSelected ? QItemSelectionModel::Deselect : QItemSelectionModel::Select);
    m_gallery->jumpTo(rows.first());
}

QList<ChartRef> ChartsPage::selectedCharts() const {
    return listOf(m_gallery->selectedRows(), [&](int row) { return m_model->chart(row); });
}

std::optional<ChartRef> ChartsPage::currentChart() const {
    const int row = m_gallery->leadingRow();
    return row < 0 ? std::nullopt : std::optional(m_model->chart(row));
}

} // namespace benchloupe
