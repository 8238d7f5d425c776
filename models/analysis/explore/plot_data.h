#pragma once

#include "models/analysis/explore/plot_fields.h"
#include "models/analysis/options/value_options.h"

namespace benchloupe {

enum class PlotShape : std::uint8_t { Bars, Curves, Scatter, HeatMap, Cumulative, Histogram };

struct PlotPoint : PlotCell {
    std::optional<double> x; ///< Unless it is against words.
    /// Places among the values of PlotData's factors, or -1. A heat map's rows are `column`, and its columns
    /// `series`.
    int column = -1;
    int series = -1;
    int panel = -1;
    QString label; ///< What else tells it apart: "level 3".
    bool isOnFrontier = false;
    int averaged = 1; ///< How many measurements it is the geometric mean of.
};

/// A factor that is neither on an axis nor a series or a panel.
struct LeftOver {
    Factor factor;
    QList<int> values; ///< Those that it could be held at.
    QString choice;    ///< One of them, PlotRequest::average or PlotRequest::each.
};

struct PlotData {
    QString problem;     ///< Why there is no plot.
    PlotRequest request; ///< With all that was chosen for the user.
    PlotShape shape = PlotShape::Bars;
    QString test; ///< Where the metric has only one, with a name of its own.
    PlotMetric y;
    PlotMetric x; ///< In a scatter plot.
    /// Each has no values where the plot does not use it.
    Factor column;
    Factor series;
    Factor panels;
    QList<LeftOver> leftOvers;
    QList<PlotPoint> points; ///< By panel, by series, and from left to right.
};

/// The plot that the view's options ask for.
PlotData plotOf(const View& view);

/// Whether the view has enough to choose from for the Explore tab.
bool invitesExploring(const View& view);
/// Whether it is one run of one test at many settings, which only a plot makes sense of.
bool isSweep(const View& view);

} // namespace benchloupe
