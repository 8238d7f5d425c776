#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <optional>

namespace benchloupe::html {

struct Item {
    QString text;
    double x = 0;
    double y = 0;
    QString anchor; ///< "start", "middle" or "end".
    QString fill;
    QString link;
};

struct Box {
    QRectF area;
    QString fill;
};

/// The texts and rectangles of one inline SVG image, in the order in which they were drawn.
struct SvgImage {
    QList<Item> items;
    QList<Box> boxes;
    qsizetype watermark = -1; ///< Its place among the items.
};

/// Nothing if the markup is broken.
std::optional<SvgImage> parseSvgImage(const QString& svg);

/// The place of the item that is nearest along one coordinate, or -1 if there are none.
qsizetype nearest(const QList<Item>& items, double Item::*coordinate, double place);

} // namespace benchloupe::html
