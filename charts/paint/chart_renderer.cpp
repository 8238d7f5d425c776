#include "charts/paint/chart_renderer.h"

#include "charts/layout/layouts.h"
#include "charts/paint/plot_canvas.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace benchloupe {
namespace {

/// A narrower chart is laid out at this width and scaled down.
constexpr double leastLayoutWidth = 400;
constexpr double tightestStretch = -1e9;

double layoutScale(double width, const RenderOptions& options) {
    return std::min(std::clamp(options.fontScale, 0.25, 8.0), std::max(width, 1.0) / leastLayoutWidth);
}

QTransform fromScene(const ChartLayout& layout, const QPointF& topLeft) {
    return QTransform::fromTranslate(topLeft.x(), topLeft.y()).scale(layout.scale, layout.scale);
}

void paintPatches(QPainter& painter, const QList<Patch>& patches, const QRectF& visible) {
    painter.setPen(Qt::NoPen);
    for (const Patch& patch : patches) {
        if (patch.rect.intersects(visible)) {
            painter.setBrush(patch.colour);
            if (patch.radius > 0) {
                painter.drawRoundedRect(patch.rect, patch.radius, patch.radius);
            } else {
                painter.drawRect(patch.rect);
            }
        }
    }
}

void paintTexts(QPainter& painter, const QList<TextPiece>& texts, const Typesetter& type,
                const QRectF& visible) {
    const QFont* font = nullptr;
    for (const TextPiece& piece : texts) {
        if (!piece.rect.intersects(visible)) {
            continue;
        }
        if (const QFont* wanted = &type.fontFor(piece); wanted != font) {
            font = wanted;
            painter.setFont(*font);
        }
        painter.setPen(piece.colour);
        const QPointF baseline(0, Typesetter::baseline(piece.style));
        if (piece.isTurned) {
            painter.save();
            painter.translate(piece.rect.bottomLeft());
            painter.rotate(-90);
            painter.drawText(baseline, piece.text);
            painter.restore();
        } else {
            painter.drawText(piece.rect.topLeft() + baseline, piece.text);
        }
    }
}

/// The rewrite key and bounding box of the whole wrapped text that `piece` belongs to.
PlacedLabel wholeTextAround(const ChartLayout& layout, QList<TextPiece>::const_iterator piece) {
    const QList<TextPiece>& texts = layout.scene->texts;
    const QString key = piece->key;
    QRectF rect = piece->rect;
    const auto isSameText = [&](const TextPiece& other) {
        return other.key == key && other.rect.adjusted(-8, -2, 8, 2).intersects(rect);
    };
    for (; piece != texts.begin() && isSameText(*(piece - 1)); --piece) {
        rect |= (piece - 1)->rect;
    }
    const TextStyle style = piece->style;
    for (; piece != texts.end() && isSameText(*piece); ++piece) {
        rect |= piece->rect;
    }
    return {key, fromScene(layout, {}).mapRect(rect), Typesetter::lineHeight(style) * layout.scale};
}

} // namespace

QRectF ChartLayout::plotArea() const {
    return scene->panels.isEmpty()
               ? QRectF()
               : QTransform::fromScale(scale, scale).mapRect(scene->panels.first().rect());
}

bool ChartLayout::needsWindowThread() const {
    return !scene->panels.isEmpty();
}

ChartTarget ChartLayout::targetAt(const QPointF& topLeft, const QPointF& point) const {
    const QPointF at = fromScene(*this, topLeft).inverted().map(point);
    for (auto hit = scene->hits.crbegin(); hit != scene->hits.crend(); ++hit) {
        if (hit->rect.contains(at) && (hit->path.isEmpty() || hit->path.contains(at))) {
            return hit->target;
        }
    }
    return {};
}

QList<PlacedLabel> ChartLayout::labels(const QPointF& topLeft) const {
    return listOf(scene->texts, [&](const TextPiece& piece) {
        return PlacedLabel{piece.text, fromScene(*this, topLeft).mapRect(piece.rect)};
    });
}

std::optional<PlacedLabel> ChartLayout::wordsAt(const QPointF& point) const {
    const QPointF at = fromScene(*this, {}).inverted().map(point);
    const auto hit = std::ranges::find_if(scene->texts, [&](const TextPiece& piece) {
        return !piece.key.isEmpty() && piece.rect.adjusted(-2, -1, 2, 1).contains(at);
    });
    return hit == scene->texts.end() ? std::nullopt : std::optional(wholeTextAround(*this, hit));
}

std::optional<PlacedLabel> ChartLayout::wordsOfKey(const QString& key) const {
    const auto first = std::ranges::find(scene->texts, key, &TextPiece::key);
    return first == scene->texts.end() ? std::nullopt : std::optional(wholeTextAround(*this, first));
}

struct ChartRenderer::Tools {
    Typesetter& typeOf(const QString& family) { return types.try_emplace(family, family).first->second; }

    std::map<QString, Typesetter> types;
    PlotCanvas canvas;
};

ChartRenderer::ChartRenderer() : m_tools(std::make_unique<Tools>()) {}

ChartRenderer::~ChartRenderer() = default;

ChartLayout ChartRenderer::layOut(const ChartSpec& spec, int width, const ChartTheme& theme,
                                  const RenderOptions& options) {
    const double scale = layoutScale(width, options);
    const auto scene = std::make_shared<const Scene>(
        layOutChart(spec, {std::max(width, 1) / scale}, m_tools->typeOf(options.font), theme, options));
    return {QSizeF(width, std::ceil(scene->height * scale)), scale, theme, options.logo, scene};
}

ChartLayout ChartRenderer::layOut(const ChartSpec& spec, const QSizeF& size, const ChartTheme& theme,
                                  const RenderOptions& options) {
    double scale = layoutScale(size.width(), options);
    const double height = std::max(size.height(), 1.0);
    Room room;
    const auto stretchedBy = [&](double stretch) {
        room = {std::max(size.width(), 1.0) / scale, stretch};
        return layOutChart(spec, room, m_tools->typeOf(options.font), theme, options);
    };
    Scene scene = stretchedBy(0);
    if (const double spare = height / scale - scene.height; spare < -0.01 || spare > 2) {
        scene = stretchedBy(std::floor(spare));
    }
    if (scene.height * scale > height + 0.01) {
        // A smaller scale gives a wider layout, which wraps less and so gets shorter. Each step therefore
        // shrinks by only the square root of the ratio needed.

        scene = stretchedBy(tightestStretch);
        for (int step = 0; step < 4 && scene.height * scale > height; ++step) {
            scale *= std::max(std::sqrt(height / (scene.height * scale)) * 0.99, 0.5);
            scene = stretchedBy(tightestStretch);
        }
        scale = std::min(scale, height / scene.height);
    }
    if (room.padding = std::floor(height / scale - scene.height); room.padding > 2) {
        scene = layOutChart(spec, room, m_tools->typeOf(options.font), theme, options);
    }
    return {size, scale, theme, options.logo, std::make_shared<const Scene>(std::move(scene))};
}

int ChartRenderer::heightFor(const ChartSpec& spec, int width, const RenderOptions& options) {
    return int(layOut(spec, width, ChartTheme::light(), options).size.height());
}

void ChartRenderer::paint(QPainter& painter, const ChartSpec& spec, const QRectF& rect,
                          const ChartTheme& theme, const RenderOptions& options) {
    paint(painter, layOut(spec, rect.size(), theme, options), rect.topLeft());
}

void ChartRenderer::paint(QPainter& painter, const ChartLayout& layout, const QPointF& topLeft) {
    const Scene& scene = *layout.scene;
    const ChartTheme& theme = layout.theme;
    const QRectF rect(topLeft, layout.size);
    const QTransform toRect = fromScene(layout, topLeft);
    painter.save();
    if (theme.background.alpha() > 0) {
        painter.fillRect(rect, theme.background);
    }
    const QRectF visible =
        toRect.inverted().mapRect(painter.hasClipping() ? painter.clipBoundingRect() : rect);
    painter.setTransform(toRect, true);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.setLayoutDirection(Qt::LeftToRight);

    paintPatches(painter, scene.backdrops, visible);
    for (const Panel& panel : scene.panels) {
        m_tools->canvas.paint(painter, panel, theme);
    }
    paintPatches(painter, scene.patches, visible);
    for (const Shape& shape : scene.shapes) {
        painter.setPen(shape.outline.isValid() ? QPen(shape.outline, 1) : QPen(Qt::NoPen));
        painter.setBrush(shape.colour);
        painter.drawPath(shape.path);
    }
    paintTexts(painter, scene.texts, m_tools->typeOf(scene.font), visible);
    if (!scene.logo.isEmpty()) {
        painter.drawImage(scene.logo, layout.logo);
    }
    painter.restore();
}

QList<ChartLayout> ChartRenderer::images(const ChartSpec& spec, const Canvas& canvas, const ChartTheme& theme,
                                         RenderOptions options) {
    const double wanted = layoutScale(canvas.size.width(), options);
    const double height = canvas.size.height();
    const auto sceneOf = [&](const ChartSpec& part) {
        return layOutChart(part,
                           {canvas.size.width() / options.fontScale, canvas.isFixed ? tightestStretch : 0},
                           m_tools->typeOf(options.font), theme, options);
    };
    const auto heightOf = [&](const ChartSpec& part) {
        return std::ceil(sceneOf(part).height * options.fontScale);
    };
    // To fit a fixed canvas in one image, text may shrink by up to 20%, but not below a scale of 0.85, at
    // which the footer is just over nine pixels high.
    const double least = canvas.isFixed ? std::max(wanted * 0.8, std::min(wanted, 0.85)) : wanted;
    for (const double scale : {wanted, (wanted + least) / 2, least}) {
        options.fontScale = scale;
        if (!canvas.isFixed) {
            if (ChartLayout whole = layOut(spec, canvas.size.width(), theme, options);
                whole.size.height() <= height) {
                return {whole};
            }
            break;
        }
        if (heightOf(spec) <= height) {
            return {layOut(spec, QSizeF(canvas.size), theme, options)};
        }
    }
    QList<ChartLayout> layouts;
    for (const ChartSpec& part : partsForImages(spec, height, heightOf)) {
        if (heightOf(part) <= height) {
            layouts.append(canvas.isFixed ? layOut(part, QSizeF(canvas.size), theme, options)
                                          : layOut(part, canvas.size.width(), theme, options));
            continue;
        }
        for (const Scene& slice : slicesOf(sceneOf(part), height / least)) {
            const double scale = std::min(least, height / slice.height);
            layouts.append(
                {QSizeF(canvas.size.width(),
                        canvas.isFixed ? height : std::min(height, std::ceil(slice.height * scale))),
                 scale, theme, options.logo, std::make_shared<const Scene>(slice)});
        }
    }
    return layouts;
}

} // namespace benchloupe
