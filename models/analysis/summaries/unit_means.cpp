#include "models/analysis/summaries/unit_means.h"

#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/units/unit.h"

#include <cmath>

namespace benchloupe {

std::optional<UnitMean> unitMeanOf(const View& view, const QList<ResultPosition>& results) {
    if (results.isEmpty()) {
        return std::nullopt;
    }
    UnitMean mean{view.set->results[results.first()].metric};
    mean.metric.name = metricNameOf(view.set->results[results.first()]);
    const Unit unit = Unit::of(mean.metric.unit);
    const auto isAlike = [&](ResultPosition result) {
        const Metric& metric = view.set->results[result].metric;
        return metric.direction == mean.metric.direction &&
               (metric.unit == unit.text || Unit::of(metric.unit).family == unit.family);
    };
    if (!std::ranges::all_of(results, isAlike)) {
        return std::nullopt;
    }
    const GeomeanBasis basis(view, results, view.options.weight);
    if (basis.isEmpty()) {
        return std::nullopt;
    }
    const double logScale = basis.meanOf([&](ResultPosition result) {
        return std::log(Unit::of(view.set->results[result].metric.unit).converted(1, unit));
    });
    for (const RunIndex run : view.runs.indexes()) {
        mean.values.append(std::exp(logScale + basis.meanOf([&](ResultPosition result) {
            return std::log(figureOf(view, result, run).value);
        })));
    }
    return mean;
}

QList<UnitMean> detailMeansOf(const View& view, const QList<ResultPosition>& results) {
    const QSet<ResultPosition> shown(view.rows.begin(), view.rows.end());
    QStringList names;
    QHash<QString, QList<ResultPosition>> detailsNamed;
    for (const ResultPosition result : results) {
        for (const ResultPosition detail : view.tables->facts->results[result].details) {
            const QString name = metricNameOf(view.set->results[detail]);
            names += detailsNamed.contains(name) ? QStringList() : QStringList{name};
            detailsNamed[name] += shown.contains(detail) ? QList{detail} : QList<ResultPosition>();
        }
    }
    QList<UnitMean> means;
    for (const QString& name : std::as_const(names)) {
        // Require the metric in every result, so that a mean 1% low covers the same games as the mean FPS.
        const QList<ResultPosition>& details = detailsNamed[name];
        if (const std::optional<UnitMean> mean = unitMeanOf(view, details);
            mean && GeomeanBasis(view, details, view.options.weight).size() == results.size()) {
            means.append(*mean);
        }
    }
    return means;
}

} // namespace benchloupe
