#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// One measurement of a metric, in that metric's unit.
struct PlotCell {
    RowIndex row;
    RunIndex run;
    double value = 0;
    std::optional<Interval> whisker;
};

struct PlotMetric {
    QString name; ///< With its unit, where two unlike metrics share a name.
    Metric metric;
    QList<RowIndex> rows;
};

/// What a view has to plot. Only what is shown counts.
struct PlotFields {
    explicit PlotFields(const View& shown);

    /// Null if there is none.
    const PlotMetric* metricNamed(const QString& name) const;
    const Factor* factorNamed(const QString& name) const;
    QList<PlotCell> cellsOf(const PlotMetric& metric) const;
    /// The factors that tell these cells apart. The runs count once: by their design, or by name if that is
    /// wanted or needed.
    QList<const Factor*> factorsOf(const QList<PlotCell>& cells, bool wantsRunNames) const;

    const View& view;
    QList<PlotMetric> metrics; ///< Performance comes first.
    QList<Factor> factors;     ///< With a value for each of the view's runs or rows.
    bool hasPrices = false;
};

/// A place in the factor's values, or -1.
inline int valueIn(const Factor& factor, const PlotCell& cell) {
    return factor.valueOf[factor.isOfRuns() ? int(cell.run) : int(cell.row)];
}
/// The places of the values that these cells have, ascending.
QList<int> valuesAmong(const Factor& factor, const QList<PlotCell>& cells);
/// As it is typed and shown: "tool" for the runs of a table with that heading.
QString plotName(const Factor& factor);
/// "level 3", "gcc"
QString settingWords(const Factor& factor, int value);

} // namespace benchloupe
