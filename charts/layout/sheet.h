#pragma once

#include "charts/layout/scene.h"

namespace benchloupe {

/// A scene being laid out from top to bottom, with helpers for placing text and small marks.
struct Sheet {
    static constexpr double margin = 18;

    Typesetter& type;
    const ChartTheme& theme;
    const RenderOptions& options;
    double left = 0;
    double right = 0;
    double y = 0;       ///< The top of the space that is still free.
    double stretch = 0; ///< Height that the plot is asked to gain, or to lose when negative.
    bool isClean = false;
    Scene scene;
    QList<ReferenceLine> lines; ///< The user's reference lines. Value axes are extended to include them.

    double width() const { return right - left; }
    /// The height of each of `count` rows: `natural` plus an equal share of `stretch`, in whole pixels and
    /// clamped to `least`..`most`.
    double stretched(double natural, qsizetype count, double least, double most) const;

    void put(const TextBlock& block, double x, double top);
    /// putFrom() starts the block at `x`, and putUpTo() ends it there. Both centre it vertically on `middle`.
    void putFrom(const TextBlock& block, double x, double middle) {
        put(block, x, middle - block.height / 2);
    }
    void putUpTo(const TextBlock& block, double x, double middle) { putFrom(block, x - block.width, middle); }
    void putCentred(const TextBlock& block, double centre, double top) {
        put(block, centre - block.width / 2, top);
    }
    /// Places the block rotated, so that it reads upward from `bottom`.
    void putTurned(const TextBlock& block, double centre, double bottom);
    /// Wraps the text to the sheet's width, places it at `y`, and moves `y` below it.
    void paragraph(const StyledText& text);

    void rule(const QPointF& from, const QPointF& to, const QColor& colour);
    void swatch(double x, double middle, const QColor& colour);
    /// A point on a line. Its shape tells lines apart without their colours.
    void marker(const QPointF& centre, int shape, const QColor& colour);
    void highlight(const QRectF& rect, const Ink& ink);

    /// Labels the ticks of a horizontal axis at `y`, leaving out any that would touch, and moves down.
    void labelTicksBelow(const Scale& scale);
    void labelTicksLeftOf(const Scale& scale, double x);
    double widestTick(const Scale& scale);

    StyledText plain(const QString& text, TextStyle style) const { return {text, style, theme.text}; }
    StyledText muted(const QString& text, TextStyle style = TextStyle::Small) const {
        return {text, style, theme.mutedText};
    }
};

/// Black or white, whichever can be read on `fill`.
QColor legibleOn(const QColor& fill);

} // namespace benchloupe
