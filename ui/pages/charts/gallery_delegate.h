#pragma once

#include "ui/chart_views/drawn_chart.h"
#include "ui/pages/charts/gallery_model.h"

#include <QAbstractItemDelegate>

namespace benchloupe {

/// Paints each chart on a card, with one renderer for all. The charts last seen keep their pixels.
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
    /// Valid until the next call.
    DrawnChart& chartAt(const QModelIndex& index, int width) const;

    const GalleryModel& m_model;
    mutable ChartRenderer m_renderer;
    mutable QCache<int, DrawnChart> m_charts; ///< A chart costs its height in pixels.
};

} // namespace benchloupe
