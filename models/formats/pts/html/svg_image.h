#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <optional>

namespace benchloupe::html {

/// One <text> element.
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
    qsizetype watermark = -1; ///< Index of the watermark in `items`, or -1.
};

/// Collects an image's texts and rectangles. Nothing if the markup is broken.
std::optional<SvgImage> parseSvgImage(const QString& svg);

/// The index of the item whose x or y is nearest to `place`, or -1 if there are no items.
qsizetype nearest(const QList<Item>& items, double Item::*coordinate, double place);

} // namespace benchloupe::html
