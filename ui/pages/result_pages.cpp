#include "ui/pages/result_pages.h"

#include "charts/article/article.h"
#include "models/analysis/explore/plot_data.h"
#include "models/document/document.h"
#include "ui/pages/article/article_page.h"
#include "ui/pages/charts/charts_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/history/history_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/systems/systems_page.h"
#include "ui/pages/table/table_page.h"
#include "ui/theme/colours.h"
#include "ui/widgets/actions.h"

#include <QPainter>
#include <QTabBar>

namespace benchloupe {
namespace {

/// Flat tabs that join the page below them, in any widget style.
class PageTabBar : public QTabBar {
public:
    explicit PageTabBar(QWidget* parent) : QTabBar(parent) { setAttribute(Qt::WA_Hover); }

protected:
    QSize tabSizeHint(int index) const override {
        const QFontMetrics metrics(scaledFont(font(), 1, QFont::DemiBold));
        return {metrics.horizontalAdvance(tabText(index)) + 36, metrics.height() + 16};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours(palette());
        const QColor line = colours.theme.tint(colours.text, 0.18);
        QPainter painter(this);
        painter.fillRect(0, height() - 1, width(), 1, line);
        for (int index = 0; index < count(); ++index) {
            const QRect tab = tabRect(index);
            const bool isCurrent = index == currentIndex();
            if (isCurrent) {
                painter.fillRect(tab.adjusted(0, 0, 0, -1), colours.paper);
                painter.fillRect(tab.x(), tab.y(), tab.width(), 2, colours.accent);
            } else if (underMouse() && tab.contains(mapFromGlobal(QCursor::pos()))) {
                painter.fillRect(tab.adjusted(0, 0, 0, -1), colours.band);
            }
            QFont label = scaledFont(font(), 1, isCurrent ? QFont::DemiBold : QFont::Normal);
            label.setUnderline(isCurrent && hasFocus() &&
                               window()->testAttribute(Qt::WA_KeyboardFocusChange));
            painter.setFont(label);
            painter.setPen(isCurrent ? colours.text : palette().windowText().color());
            painter.drawText(tab, Qt::AlignCenter, tabText(index));
        }
    }
};

} // namespace

ResultPages::ResultPages(Document& document, QWidget* parent) : QTabWidget(parent), m_document(document) {
    setTabBar(new PageTabBar(this));
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(false);
    setAccessibleName("Views of the results");
    // Connected before the pages exist, so the tab switches first and the page that is being left does not
    // update for nothing.
    connect(&document, &Document::viewChanged, this, [this] {
        setTabVisible(int(Page::History), m_document.view().history != nullptr);
        setTabVisible(int(Page::Explore), invitesExploring(m_document.view()) ||
                                              (currentPage() == Page::Explore && !m_document.isOpening()));
        if (m_document.isOpening()) {
            setCurrentIndex(int(openingPage()));
        }
    });
    auto* overview = new OverviewPage(document, this);
    connect(overview, &OverviewPage::systemsRequested, this, [this] { showPage(Page::Systems); });
    connect(overview, &OverviewPage::samplesRequested, this, [this](RowIndex row) {
        showChartOf(row);
        emit samplesRequested();
    });
    connect(overview, &OverviewPage::moreRunsRequested, this, &ResultPages::moreRunsRequested);
    // The pages are created in tab order, because the order of creation is also the focus order.
    m_charts = new ChartsPage(document, this);
    addTab(overview, "Overview");
    addTab(m_charts, "Charts");
    addTab(new TablePage(document, this), "Table");
    addTab(new SystemsPage(document, this), "Systems");
    auto* history = new HistoryPage(document, this);
    addTab(history, "History");
    connect(history, &HistoryPage::comparisonRequested, this, &ResultPages::comparisonRequested);

    auto* explore = new ExplorePage(document, this);
    addTab(explore, "Explore");
    setTabVisible(int(Page::Explore), invitesExploring(document.view()));
    m_article = new ArticlePage(document, this);
    addTab(m_article, "Article");
    nowAndOn(&document, &Document::exportSettingsChanged, this, [this] {
        const qsizetype pins = pinCount(m_document.exportSettings());
        if (pins == 0 && currentPage() == Page::Article) {
            setCurrentIndex(int(Page::Charts));
        }
        setTabText(int(Page::Article), pins > 0 ? QString("Article %1").arg(pins) : "Article");
        setTabVisible(int(Page::Article), pins > 0);
    });

    setTabVisible(int(Page::History), document.view().history != nullptr);
    // The minimum size of these large pages must not keep the window large while another tab is shown.
    for (QWidget* large : std::initializer_list<QWidget*>{history, explore, m_article}) {
        nowAndOn(this, &QTabWidget::currentChanged, large, [this, large] {
            const QSizePolicy::Policy policy =
                currentWidget() == large ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            large->setSizePolicy(policy, policy);
        });
    }
    for (int index = 0; index < count(); ++index) {
        connect(&page(index), &ResultPage::selectionChanged, this, &ResultPages::selectionChanged);
        connect(&page(index), &ResultPage::statusMessage, this, &ResultPages::statusMessage);
        connect(&page(index), &ResultPage::chartRequested, this, &ResultPages::showChartOf);
    }
    connect(this, &QTabWidget::currentChanged, this, &ResultPages::selectionChanged);
    connect(&document, &Document::opened, this, &ResultPages::showOpeningPage);
    showOpeningPage();
}

ResultPages::~ResultPages() {
    // Disconnect the pages, because one that loses the focus during destruction still emits signals.
    for (int index = 0; index < count(); ++index) {
        page(index).disconnect(this);
    }
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

ResultPage& ResultPages::pageInSight() const {
    page(currentIndex()).catchUp();
    return page(currentIndex());
}

void ResultPages::showPage(Page page) {
    setCurrentIndex(int(page));
    this->page(int(page)).focusMainControl();
}

ResultPages::Page ResultPages::openingPage() const {
    const View& view = m_document.view();
    return view.isPlainHistory()                           ? Page::History
           : isSweep(view) || !view.options.plot.isEmpty() ? Page::Explore
           : view.runs.size() == 1                         ? Page::Charts
                                                           : Page::Overview;
}

void ResultPages::showOpeningPage() {
    for (int index = 0; index < count(); ++index) {
        page(index).forgetPlace();
    }
    setCurrentIndex(int(openingPage()));
    emit selectionChanged();
}

void ResultPages::showChartOf(RowIndex row) {
    showPage(Page::Charts);
    m_charts->catchUp();
    m_charts->selectChartOf(row);
}

void ResultPages::showChart(const ChartRef& chart) {
    const ChartKind::Place place = chart.kind->place;
    showPage(place == ChartKind::Place::Explore       ? Page::Explore
             : place == ChartKind::Place::Overview    ? Page::Overview
             : chart.kind == &chart_kind::systemTable ? Page::Systems
             : place == ChartKind::Place::OnRequest   ? Page::Table
                                                      : Page::Charts);
    if (currentPage() == Page::Charts) {
        m_charts->catchUp();
        m_charts->selectChart(chart);
    }
}

void ResultPages::setContextActions(const QList<QAction*>& actions) {
    for (int index = 0; index < count(); ++index) {
        page(index).setContextActions(actions);
    }
}

} // namespace benchloupe
