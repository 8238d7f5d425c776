#include "charts/layout/layouts.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// The y coordinates, ascending, at which the scene can be cut without dividing a text, panel or shape.
QList<double> cutPositionsIn(const Scene& scene) {
    QList<QRectF> solids = listOf(scene.texts, &TextPiece::rect);
    solids += listOf(scene.panels, [](const Panel& panel) { return panel.rect().adjusted(0, 0, 0, 8); });
    solids += listOf(scene.shapes, [](const Shape& shape) { return shape.path.boundingRect(); });
    std::ranges::sort(solids, {}, &QRectF::top);
    QList<double> gaps;
    double reach = 0;
    for (const QRectF& solid : std::as_const(solids)) {
        if (solid.top() >= reach && reach > scene.headingHeight) {
            gaps.append(std::floor((reach + solid.top()) / 2));
        }
        reach = std::max(reach, solid.bottom());
    }
    return gaps << std::ceil(reach);
}

Scene sliceOf(Scene scene, double from, double to) {
    const double shift = scene.headingHeight - from;
    const auto keep = [&](auto& items, const auto& rectOf, const auto& move) {
        items.removeIf([&](const auto& item) {
            const double middle = rectOf(item).center().y();
            return middle >= scene.headingHeight && (middle < from || middle >= to);
        });
        for (auto& item : items) {
            if (rectOf(item).center().y() >= scene.headingHeight) {
                move(item);
            }
        }
    };
    const auto ownRect = [](const auto& item) { return item.rect; };
    const auto moveRect = [&](auto& item) { item.rect.translate(0, shift); };
    keep(scene.backdrops, ownRect, moveRect);
    keep(scene.patches, ownRect, moveRect);
    keep(scene.texts, ownRect, moveRect);
    keep(scene.hits, ownRect, [&](HitArea& hit) {
        hit.rect.translate(0, shift);
        hit.path.translate(0, shift);
    });
    keep(
        scene.shapes, [](const Shape& shape) { return shape.path.boundingRect(); },
        [&](Shape& shape) { shape.path.translate(0, shift); });
    keep(
        scene.panels, [](const Panel& panel) { return panel.rect(); },
        [&](Panel& panel) {
            Scale& upright = panel.valuesRunAcross ? panel.keys : panel.values;
            upright.from += shift;
            upright.to += shift;
        });
    scene.logo = scene.logo.top() < scene.headingHeight ? scene.logo : QRectF();
    scene.height = to + shift + 12;
    return scene;
}

} // namespace

QList<Scene> slicesOf(const Scene& scene, double height) {
    const QList<double> gaps = cutPositionsIn(scene);
    const double room = std::max(height - scene.headingHeight - 12, height / 3);
    QList<Scene> slices;
    double from = scene.headingHeight;
    for (auto gap = gaps.begin(); gap != gaps.end(); ++gap) {
        gap = std::max(gap, std::upper_bound(gap, gaps.end(), from + room) - 1);
        slices.append(sliceOf(scene, from, *gap));
        from = *gap;
    }
    return slices;
}

} // namespace benchloupe
