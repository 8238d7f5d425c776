#pragma once

#include "ui/widgets/fitted_rows_view.h"

namespace benchloupe {

class GalleryModel;

/// The scrolling list of charts.
class GalleryView : public FittedRowsView {
    Q_OBJECT

public:
    GalleryView(GalleryModel& model, QWidget* parent);

    /// Where the chart of a row lies in the viewport.
    QRect chartRect(int row) const;
    /// Brings a chart to the top.
    void jumpTo(int row);

signals:
    void dragStarted(const QPixmap& picture);

protected:
    void fitColumns(int width) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
};

} // namespace benchloupe
