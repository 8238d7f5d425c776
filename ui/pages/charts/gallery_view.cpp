#include "ui/pages/charts/gallery_view.h"

#include "charts/paint/live_plot.h"
#include "models/items/item_roles.h"
#include "ui/chart_views/drawn_chart.h"
#include "ui/pages/charts/gallery_model.h"
#include "ui/theme/colours.h"

#include <QAbstractItemDelegate>
#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int cardGap = 12;
constexpr int cardBorder = 3;
/// On a wider card it is hard to see which value belongs to which run's name.
constexpr int widestCard = 1200;
constexpr int costliestChart = DrawnChart::bandHeight * DrawnChart::keptBands;

QMargins marginsAroundChart(int rowWidth, int row) {
    const int side = std::max(cardGap + 2, (rowWidth - widestCard) / 2);
    return QMargins(side, row == 0 ? cardGap : 0, side, cardGap) + cardBorder;
}

QRect chartRectInRow(const QRect& rowRect, int row) {
    return rowRect - marginsAroundChart(rowRect.width(), row);
}

/// Paints each chart on a card, with one renderer for all. Recently shown charts are cached with their
/// pixels.
class GalleryDelegate : public QAbstractItemDelegate {
public:
    GalleryDelegate(const GalleryModel& model, QObject* parent)
        : QAbstractItemDelegate(parent), m_model(model),
          m_charts(costliestChart + 2 * DrawnChart::bandHeight) {
        connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_charts.clear(); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QMargins margins = marginsAroundChart(option.rect.width(), index.row());
        const int width = std::max(1, option.rect.width() - margins.left() - margins.right());
        return QSize(width, chartAt(index, width).heightFor(width)).grownBy(margins);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const QRect chart = chartRectInRow(option.rect, index.row());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus) &&
                              option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
        const double pen = isSelected ? 2 : 1;
        const double reach = cardBorder - pen / 2;
        // Paint over the highlight colour with which the view has filled a selected row.
        painter->fillRect(option.rect, colours.canvas);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isSelected || hasFocus ? colours.accent : colours.rule, pen));
        painter->setBrush(colours.paper);
        painter->drawRoundedRect(QRectF(chart).adjusted(-reach, -reach, reach, reach), 5, 5);
        painter->restore();
        chartAt(index, chart.width()).paint(*painter, chart, option.widget->rect(), option.palette);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        QStringList lines;
        if (index.isValid() && event->type() == QEvent::ToolTip) {
            const QRect rect = chartRectInRow(option.rect, index.row());
            const DrawnChart& chart = chartAt(index, rect.width());
            lines = chart.detailsOf(m_model.view(), chart.targetAt(rect, event->pos()));
            if (isZoomable(chart.spec()) && rect.contains(event->pos())) {
                lines.append("Double-click to zoom.");
            }
        }
        QToolTip::showText(event->globalPos(), toolTipOf(lines), view);
        return !lines.isEmpty();
    }

private:
    /// The row's chart, built if it is not cached. The next call may evict it and invalidate the reference.
    DrawnChart& chartAt(const QModelIndex& index, int width) const {
        const int row = index.row();
        if (!m_charts.contains(row)) {
            auto* chart = new DrawnChart(m_renderer, buildChart(m_model.view(), m_model.chart(row)),
                                         m_model.settings());
            m_charts.insert(row, chart, std::min(chart->heightFor(width), costliestChart));
        }
        return *m_charts[row];
    }

    const GalleryModel& m_model;
    mutable ChartRenderer m_renderer;
    mutable QCache<int, DrawnChart> m_charts; ///< By row. The cache cost of a chart is its height in pixels.
};

} // namespace

GalleryView::GalleryView(GalleryModel& model, QWidget* parent) : FittedRowsView(parent) {
    setObjectName("gallery");
    setAccessibleName("Charts");
    setItemDelegate(new GalleryDelegate(model, this));
    setModel(&model);
    setDragDropMode(DragOnly);
}

QRect GalleryView::chartRect(int row) const {
    return chartRectInRow(visualRect(model()->index(row, 0)), row);
}

void GalleryView::jumpTo(int row) {
    // Leave the gap above the card visible. That gap is part of the previous row.
    placeRow(row, 12);
}

void GalleryView::fitColumns(int width) {
    setColumnWidth(0, width);
}

void GalleryView::paintEvent(QPaintEvent* event) {
    QPainter(viewport()).fillRect(event->rect(), Colours(palette()).canvas);
    FittedRowsView::paintEvent(event);
}

void GalleryView::startDrag(Qt::DropActions /*actions*/) {
    emit dragStarted(viewport()->grab(chartRect(currentIndex().row()) & viewport()->rect()));
}

} // namespace benchloupe
