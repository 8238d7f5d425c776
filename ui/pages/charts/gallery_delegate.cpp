#include "ui/pages/charts/gallery_delegate.h"

#include "charts/paint/live_plot.h"
#include "models/items/item_roles.h"
#include "ui/theme/colours.h"

#include <QAbstractItemView>
#include <QHelpEvent>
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

} // namespace

GalleryDelegate::GalleryDelegate(const GalleryModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model), m_charts(costliestChart + 2 * DrawnChart::bandHeight) {
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_charts.clear(); });
}

QRect GalleryDelegate::chartRect(const QRect& rowRect, int row) {
    return rowRect - marginsAroundChart(rowRect.width(), row);
}

DrawnChart& GalleryDelegate::chartAt(const QModelIndex& index, int width) const {
    const int row = index.row();
    if (!m_charts.contains(row)) {
        auto* chart =
            new DrawnChart(m_renderer, buildChart(m_model.view(), m_model.chart(row)), m_model.settings());
        m_charts.insert(row, chart, std::min(chart->heightFor(width), costliestChart));
    }
    return *m_charts[row];
}

QSize GalleryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QMargins margins = marginsAroundChart(option.rect.width(), index.row());
    const int width = std::max(1, option.rect.width() - margins.left() - margins.right());
    return QSize(width, chartAt(index, width).heightFor(width)).grownBy(margins);
}

void GalleryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Colours colours(option.palette);
    const QRect chart = chartRect(option.rect, index.row());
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

bool GalleryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                const QStyleOptionViewItem& option, const QModelIndex& index) {
    QStringList lines;
    if (index.isValid() && event->type() == QEvent::ToolTip) {
        const QRect rect = chartRect(option.rect, index.row());
        const DrawnChart& chart = chartAt(index, rect.width());
        lines = chart.detailsOf(m_model.view(), chart.targetAt(rect, event->pos()));
        if (isZoomable(chart.spec()) && rect.contains(event->pos())) {
            lines.append("Double-click to zoom.");
        }
    }
    QToolTip::showText(event->globalPos(), toolTipOf(lines), view);
    return !lines.isEmpty();
}

} // namespace benchloupe
