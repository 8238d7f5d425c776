#include "ui/pages/charts/gallery_view.h"

#include "ui/pages/charts/gallery_delegate.h"
#include "ui/pages/charts/gallery_model.h"
#include "ui/theme/colours.h"

#include <QPaintEvent>
#include <QPainter>

namespace benchloupe {

GalleryView::GalleryView(GalleryModel& model, QWidget* parent) : FittedRowsView(parent) {
    setObjectName("gallery");
    setAccessibleName("Charts");
    setItemDelegate(new GalleryDelegate(model, this));
    setModel(&model);
    setDragDropMode(DragOnly);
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
    const QRect chart = GalleryDelegate::chartRect(visualRect(currentIndex()), currentIndex().row());
    emit dragStarted(viewport()->grab(chart & viewport()->rect()));
}

} // namespace benchloupe
