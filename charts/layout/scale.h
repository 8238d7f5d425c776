#pragma once

#include "charts/spec/plots.h"

#include <cstdint>

namespace benchloupe {

enum class TickStyle : std::uint8_t { Number, Whole, Change, Lead };

/// An axis: a range of values laid between two pixel positions.
struct Scale {
    Interval range{0, 1};
    bool isLogarithmic = false;
    double from = 0; ///< The pixel of range.low.
    double to = 1;
    QList<AxisTick> ticks;

    /// For bars: from zero, or from a power of ten below the smallest value.
    static Scale forBars(Interval span, bool isLogarithmic);
    /// For points and lines: the span with a little room at both ends.
    static Scale around(Interval span, bool isLogarithmic);
    /// An identity scale, whose values are pixel positions.
    static Scale ofPixels(double from, double to);

    /// Sets the pixel positions of the ends, and chooses round ticks at least about `spacing` pixels apart.
    void place(double newFrom, double newTo, double spacing, TickStyle style = TickStyle::Number);
    double clamped(double value) const { return std::clamp(value, range.low, range.high); }
    /// The pixel position of a value, clamped to the range.
    double pixel(double value) const;
    /// Where bars start.
    double origin() const { return isLogarithmic ? range.low : clamped(0); }
};

} // namespace benchloupe
