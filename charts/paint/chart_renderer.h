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
    double scale = 1; ///< From the scene to `size`.
    ChartTheme theme;
    QImage logo;
    std::shared_ptr<const Scene> scene;

    /// The bar, cell or line at a point of the chart painted at `topLeft`; row and run are -1 for none.
    ChartTarget targetAt(const QPointF& topLeft, const QPointF& point) const;
    /// Within the first pair of axes, or empty.
    QRectF plotArea() const;
    /// Every piece of text that is drawn.
    QList<PlacedLabel> labels(const QPointF& topLeft = {}) const;
    /// A text that can be rewritten, with its key in place of its words.
    std::optional<PlacedLabel> wordsAt(const QPointF& point) const;
    std::optional<PlacedLabel> wordsOfKey(const QString& key) const;
    /// Whether painting it takes QCustomPlot, which is a widget.
    bool needsWindowThread() const;
};

/// The size of an exported image, before its scale.
struct Canvas {
    QSize size;
    bool isFixed = false; ///< Otherwise the height is only the most that an image may have.
};

/// Draws charts with one reused QCustomPlot, so painting needs a QApplication and the GUI thread. Lengths are
/// in the painter's logical pixels: give an SVG or PDF device a resolution of 96.
class ChartRenderer {
public:
    ChartRenderer();
    ~ChartRenderer();
    Q_DISABLE_COPY_MOVE(ChartRenderer)

    /// At the height that the chart wants, margins included.
    ChartLayout layOut(const ChartSpec& spec, int width, const ChartTheme& theme,
                       const RenderOptions& options = {});
    /// Fills `size` and stays inside it. In a taller one the plot stretches; in a shorter one its rows close
    /// up, and then the whole chart shrinks. Nothing is cut off.
    ChartLayout layOut(const ChartSpec& spec, const QSizeF& size, const ChartTheme& theme,
                       const RenderOptions& options = {});
    /// Text outside the painter's clip costs nothing.
    void paint(QPainter& painter, const ChartLayout& layout, const QPointF& topLeft);

    int heightFor(const ChartSpec& spec, int width, const RenderOptions& options = {});
    void paint(QPainter& painter, const ChartSpec& spec, const QRectF& rect, const ChartTheme& theme,
               const RenderOptions& options = {});

    /// One image, or where the chart cannot be read in one, several on the same axis.
    QList<ChartLayout> images(const ChartSpec& spec, const Canvas& canvas, const ChartTheme& theme,
                              RenderOptions options = {});

private:
    struct Tools;
    std::unique_ptr<Tools> m_tools;
};

} // namespace benchloupe
