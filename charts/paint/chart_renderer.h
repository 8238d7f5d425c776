#pragma once

#include "charts/layout/render_options.h"
#include "charts/spec/chart_spec.h"
#include "charts/spec/chart_theme.h"

#include <QImage>
#include <QRectF>

#include <memory>

class QPainter;

namespace benchloupe {

struct PlacedLabel {
    QString text;
    QRectF rect;
    double lineHeight = 0;
};

struct Scene;

/// A chart laid out at one size, for painting more than once.
struct ChartLayout {
    QSizeF size;
    double scale = 1; ///< The factor from scene coordinates to those of `size`.
    ChartTheme theme;
    QImage logo;
    std::shared_ptr<const Scene> scene;

    /// The bar, cell or line at a point of the chart painted at `topLeft`; row and run are -1 for none.
    ChartTarget targetAt(const QPointF& topLeft, const QPointF& point) const;
    /// The rectangle of the first pair of axes, or an empty one if the chart has none.
    QRectF plotArea() const;
    /// Every piece of text that is drawn.
    QList<PlacedLabel> labels(const QPointF& topLeft = {}) const;
    /// These two find a rewritable text, by position or by key. The label's `text` is the rewrite key, not
    /// the visible words.
    std::optional<PlacedLabel> wordsAt(const QPointF& point) const;
    std::optional<PlacedLabel> wordsOfKey(const QString& key) const;
    /// Whether painting needs QCustomPlot, which is a widget and so works only on the GUI thread.
    bool needsWindowThread() const;
};

/// The size of an exported image, before its scale.
struct Canvas {
    QSize size;
    /// If false, the height is only a maximum, and each image is as tall as it needs to be.
    bool isFixed = false;
};

/// Draws charts with one reused QCustomPlot, so painting needs a QApplication and the GUI thread. Lengths are
/// in the painter's logical pixels: give an SVG or PDF device a resolution of 96.
class ChartRenderer {
public:
    ChartRenderer();
    ~ChartRenderer();
    Q_DISABLE_COPY_MOVE(ChartRenderer)

    /// Lays out the chart at its natural height, margins included.
    ChartLayout layOut(const ChartSpec& spec, int width, const ChartTheme& theme,
                       const RenderOptions& options = {});
    /// Lays out the chart to fill `size` exactly. With spare height the plot stretches. With too little, the
    /// rows move closer and then the whole chart shrinks. Nothing is cut off.
    ChartLayout layOut(const ChartSpec& spec, const QSizeF& size, const ChartTheme& theme,
                       const RenderOptions& options = {});
    /// Text outside the painter's clip is skipped, so painting a small part of a long chart is quick.
    void paint(QPainter& painter, const ChartLayout& layout, const QPointF& topLeft);

    int heightFor(const ChartSpec& spec, int width, const RenderOptions& options = {});
    void paint(QPainter& painter, const ChartSpec& spec, const QRectF& rect, const ChartTheme& theme,
               const RenderOptions& options = {});

    /// Lays out the chart for export: one image, or several with the same axis if it is too long to be
    /// legible in one.
    QList<ChartLayout> images(const ChartSpec& spec, const Canvas& canvas, const ChartTheme& theme,
                              RenderOptions options = {});

private:
    struct Tools;
    std::unique_ptr<Tools> m_tools;
};

} // namespace benchloupe
