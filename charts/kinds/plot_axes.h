#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/explore/plot_data.h"
#include "models/units/unit.h"

namespace benchloupe {

/// The part of a plot that one chart shows. Units, axes and colours are those of the whole, so that panels
/// can be compared.
struct PlotPanel {
    PlotPanel(const View& shown, const PlotData& whole, const QString& name);

    Ink inkOf(const PlotPoint& point) const;
    bool isHighlighted(const PlotPoint& point) const { return view.runs[point.run].isHighlighted; }
    /// The point's whisker, scaled by `scale`. Nothing if whiskers are off or the plot's shape has none.
    std::optional<Interval> whiskerOf(const PlotPoint& point) const;
    /// "time in ms"
    static QString axisName(const PlotMetric& metric, const UnitScale& scale);

    const View& view;
    const PlotData& plot;
    QList<PlotPoint> points;
    UnitScale scale; ///< Converts the y values to a readable unit.
};

/// Curves, or a scatter plot.
void drawPoints(ChartSpec& spec, const PlotPanel& panel);
/// A cumulative curve or a histogram for each series.
void drawDistributions(ChartSpec& spec, const PlotPanel& panel);

} // namespace benchloupe
