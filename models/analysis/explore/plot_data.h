#pragma once

#include "models/analysis/explore/plot_fields.h"
#include "models/analysis/options/value_options.h"

namespace benchloupe {

enum class PlotShape : std::uint8_t { Bars, Curves, Scatter, HeatMap, Cumulative, Histogram };

struct PlotPoint : PlotCell {
    std::optional<double> x; ///< Set for curves and scatter plots only.
    /// Indexes into the values of PlotData's column, series and panels factors, or -1. In a heat map,
    /// `column` selects the row and `series` the column.
    int column = -1;
    int series = -1;
    int panel = -1;
    QString label;             ///< The values of the factors set to "each", such as "level 3".
    bool isOnFrontier = false; ///< No other point of a scatter plot beats it in both metrics.
    int averaged = 1;          ///< How many measurements it is the geometric mean of.
};

/// A factor that is neither on an axis nor a series or a panel.
struct LeftOver {
    Factor factor;
    QList<int> values; ///< The values that it could be held at, as indexes into Factor::values.
    QString choice;    ///< The text of one value, PlotRequest::average or PlotRequest::each.
};

struct PlotData {
    QString problem;     ///< Why there is no plot.
    PlotRequest request; ///< The request with every omitted choice filled in.
    PlotShape shape = PlotShape::Bars;
    QString test; ///< The test's title, if the metric comes from one test with a meaningful title.
    PlotMetric y;
    PlotMetric x; ///< Set for a scatter plot only.
    /// A factor that the plot does not use has no values.
    Factor column;
    Factor series;
    Factor panels;
    QList<LeftOver> leftOvers;
    QList<PlotPoint> points; ///< Sorted by panel, by series, and from left to right.
};

/// The plot that the view's options ask for.
PlotData plotOf(const View& view);

/// Whether the view has enough to choose from for the Explore tab.
bool invitesExploring(const View& view);
/// Whether the view is one run measured at many values of a numeric setting, which is best shown as a plot.
bool isSweep(const View& view);

} // namespace benchloupe
