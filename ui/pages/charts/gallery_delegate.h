#pragma once

#include "ui/chart_views/drawn_chart.h"

#include <QAbstractItemDelegate>

namespace benchloupe {

/// Paints each chart on a card, with one renderer for all. The charts last seen keep their pixels.
class GalleryDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    GalleryDelegate(const QAbstractItemModel& model, QObject* parent);

    /// Where the chart lies in its row.
    static QRect chartRect(const QRect& rowRect, int row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    /// Valid until the next call.
    DrawnChart& chartAt(const QModelIndex& index, int width) const;

    mutable ChartRenderer m_renderer;
    mutable QCache<int, DrawnChart> m_charts; ///< A chart costs its height in pixels.
};

} // namespace benchloupe
