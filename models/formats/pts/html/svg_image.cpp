#include "models/formats/pts/html/svg_image.h"

#include "models/formats/pts/page/page_words.h"
#include "models/results/limits.h"

#include <pugixml.hpp>

#include <cmath>

namespace benchloupe::html {
namespace {

double coordinateOf(const pugi::xml_node& node, const char* name) {
    const double value = QByteArray(node.attribute(name).value()).toDouble();
    return std::isfinite(value) ? value : 0;
}

QString textWithin(const pugi::xml_node& node, int depth) {
    QString text;
    for (const pugi::xml_node& child : node.children()) {
        if (child.type() != pugi::node_element) {
            text += QString::fromUtf8(child.value());
        } else if (depth < limits::nesting && std::string_view(child.name()) != "title") {
            text += textWithin(child, depth + 1);
        }
    }
    return text;
}

void collectShapes(const pugi::xml_node& node, Item style, int depth, SvgImage& image) {
    const auto inherit = [&](const char* name, QString& value) {
        if (const pugi::xml_attribute attribute = node.attribute(name)) {
            value = QString::fromUtf8(attribute.value());
        }
    };
    inherit("text-anchor", style.anchor);
    inherit("fill", style.fill);
    inherit("xlink:href", style.link);
    style.x = coordinateOf(node, "x");
    style.y = coordinateOf(node, "y");
    const std::string_view name = node.name();
    if (name == "text") {
        style.text = textWithin(node, depth).simplified();
        image.items.append(style);
    } else if (name == "rect") {
        image.boxes.append(
            {{style.x, style.y, coordinateOf(node, "width"), coordinateOf(node, "height")}, style.fill});
    } else if (depth < limits::nesting) {
        for (const pugi::xml_node& child : node.children()) {
            collectShapes(child, style, depth + 1, image);
        }
    }
}

} // namespace

std::optional<SvgImage> parseSvgImage(const QString& svg) {
    const QByteArray markup = svg.toUtf8().replace("&nbsp;", " ");
    pugi::xml_document document;
    if (!document.load_buffer(markup.constData(), std::size_t(markup.size()), pugi::parse_default,
                              pugi::encoding_utf8)) {
        return std::nullopt;
    }
    SvgImage image;
    collectShapes(document, {.anchor = "start"}, 0, image);
    // Require right alignment, since a run's name may have the same text as the watermark.
    for (qsizetype index = 0; index < image.items.size() && image.watermark < 0; ++index) {
        const Item& item = image.items[index];
        image.watermark = item.anchor == "end" && page::isWatermark(item.text) ? index : -1;
    }
    return image;
}

qsizetype nearest(const QList<Item>& items, double Item::*coordinate, double place) {
    const auto found = std::ranges::min_element(
        items, {}, [&](const Item& item) { return std::abs(item.*coordinate - place); });
    return found == items.end() ? -1 : found - items.begin();
}

} // namespace benchloupe::html
