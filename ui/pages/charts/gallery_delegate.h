#pragma once

#include "ui/chart_views/drawn_chart.h"
#include "ui/pages/charts/gallery_model.h"

#include <QAbstractItemDelegate>

namespace benchloupe {

/// Paints each chart on a card, with one renderer for all. Recently shown charts are cached with their
/// pixels.
class GalleryDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    GalleryDelegate(const GalleryModel& model, QObject* parent);

    /// Where the chart lies in its row.
    static QRect chartRect(const QRect& rowRect, int row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    /// The row's chart, built if it is not cached. The next call may evict it and invalidate the reference.
    DrawnChart& chartAt(const QModelIndex& index, int width) const;

    const GalleryModel& m_model;
    mutable ChartRenderer m_renderer;
    mutable QCache<int, DrawnChart> m_charts; ///< By row. The cache cost of a chart is its height in pixels.
};

} // namespace benchloupe
