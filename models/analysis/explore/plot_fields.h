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
    QString name; ///< Includes the unit if an earlier, different metric has the same name.
    Metric metric;
    QList<RowIndex> rows;
};

/// The metrics and factors that can be plotted, taken from the shown runs and results only.
struct PlotFields {
    explicit PlotFields(const View& shown);

    /// Null if there is none.
    const PlotMetric* metricNamed(const QString& name) const;
    const Factor* factorNamed(const QString& name) const;
    QList<PlotCell> cellsOf(const PlotMetric& metric) const;
    /// The factors that vary among these cells. The runs are represented either by their design factors or by
    /// the factor "run", never both. "run" is used if it is wanted, or if the design does not tell the runs
    /// apart.
    QList<const Factor*> factorsOf(const QList<PlotCell>& cells, bool wantsRunNames) const;

    const View& view;
    QList<PlotMetric> metrics; ///< Performance metrics come first.
    QList<Factor> factors;     ///< Factor::valueOf is indexed by the view's runs or rows here.
    bool hasPrices = false;
};

/// The cell's index into the factor's values, or -1.
inline int valueIn(const Factor& factor, const PlotCell& cell) {
    return factor.valueIndex(cell.run, cell.row);
}
/// The indexes of the factor's values that occur in these cells, ascending.
QList<int> valuesAmong(const Factor& factor, const QList<PlotCell>& cells);
/// The factor's name in plots. For runs from a table column headed "tool", it is "tool" rather than "run".
QString plotName(const Factor& factor);
/// A value for display, with the factor's name where needed: "level 3", but "gcc".
QString settingWords(const Factor& factor, int value);

} // namespace benchloupe
