#include "models/analysis/explore/plot_fields.h"

#include "models/analysis/summaries/effects.h"
#include "models/analysis/values/values.h"
#include "models/analysis/view/shown_result.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"

#include <numeric>

namespace benchloupe {
namespace {

QList<PlotMetric> metricsOf(const View& view) {
    QList<PlotMetric> metrics;
    QHash<std::pair<int, QString>, int> ofUnits;
    QHash<QString, int> ofFamilies;
    QHash<QString, int> namesakes;
    for (const RowIndex row : view.rows.indexes()) {
        const Result& result = view.result(row);
        const std::pair key(view.factsOf(row).metric,
                            result.metric.unit + QString::number(int(result.metric.direction)));
        if (result.kind != ResultKind::Bar) {
            continue;
        }
        if (!ofUnits.contains(key)) {
            const QString name = metricNameOf(result);
            ofUnits[key] = numberOf(ofFamilies, name + '\n' + Unit::of(result.metric.unit).family +
                                                    QString::number(int(result.metric.direction)));
            if (ofUnits[key] == metrics.size()) {
                metrics.append(
                    {namesakes[name]++ == 0 ? name : name + " (" + displayUnit(result.metric.unit) + ')',
                     result.metric});
            }
        }
        metrics[ofUnits[key]].rows.append(row);
    }
    std::ranges::stable_sort(metrics, {}, [&](const PlotMetric& one) {
        const bool isPerformance = std::ranges::any_of(one.rows.mid(0, 50), [&](RowIndex row) {
            return view.factsOf(row).role == MetricRole::Performance;
        });
        return std::pair(!isPerformance, isPerformance ? -one.rows.size() : 0);
    });
    return metrics;
}

} // namespace

PlotFields::PlotFields(const View& shown)
    : view(shown), metrics(metricsOf(shown)), factors(shownFactors(shown)),
      hasPrices(std::ranges::any_of(shown.runs, [](const ViewRun& run) { return run.price.has_value(); })) {
    factors.removeIf([](const Factor& factor) {
        return factor.kind == Factor::Kind::Recorded || factor.kind == Factor::Kind::FirstWord ||
               factor.kind == Factor::Kind::Class;
    });
    if (!factors.isEmpty() && factors.first().kind == Factor::Kind::Run) {
        factors.first().heading = propertyValue(shown.set->metadata, runHeadingKey);
    }
}

const PlotMetric* PlotFields::metricNamed(const QString& name) const {
    auto found = std::ranges::find(metrics, name, &PlotMetric::name);
    found = found != metrics.end() ? found : std::ranges::find_if(metrics, [&](const PlotMetric& one) {
        return namesMetric(name, view.result(one.rows.first()));
    });
    return found == metrics.end() ? nullptr : &*found;
}

const Factor* PlotFields::factorNamed(const QString& name) const {
    const auto found = std::ranges::find_if(factors, [&](const Factor& factor) {
        return factor.name.compare(name, Qt::CaseInsensitive) == 0 ||
               factor.label().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == factors.end() ? nullptr : &*found;
}

QList<PlotCell> PlotFields::cellsOf(const PlotMetric& metric) const {
    QList<PlotCell> cells;
    for (const RowIndex row : metric.rows) {
        const QString& unit = view.result(row).metric.unit;
        const double factor =
            unit == metric.metric.unit ? 1 : Unit::of(unit).converted(1, Unit::of(metric.metric.unit));
        for (const RunIndex run : view.runs.indexes()) {
            const Measured* read = view.measurement(row, run).measured();
            if (read == nullptr) {
                continue;
            }
            const std::optional<Measured> trimmed =
                figureOf(view, view.rows[row], run).isTrimmed ? withoutOutliers(*read) : std::nullopt;
            const Measured& measured = trimmed ? *trimmed : *read;
            // Use the median wherever the table does, so that both show the same figure.
            const bool isOfMedians = view.tables->showsMedians.value(view.rows[row]);
            const std::optional<Interval> whisker =
                isOfMedians ? std::nullopt : whiskerOf(measured, view.options.whiskers);
            cells.append({row, run, (isOfMedians ? medianOf(measured) : measured.value) * factor,
                          whisker ? std::optional(Interval{whisker->low * factor, whisker->high * factor})
                                  : std::nullopt});
        }
    }
    return cells;
}

QList<const Factor*> PlotFields::factorsOf(const QList<PlotCell>& cells, bool wantsRunNames) const {
    QSet<QList<int>> designs;
    for (const RunIndex run : view.runs.indexes()) {
        designs.insert(listOf(factors, [&](const Factor& factor) {
            return factor.kind == Factor::Kind::Design ? factor.valueOf[run] : 0;
        }));
    }
    const auto weightOf = [](const Factor& factor) {
        return factor.kind != Factor::Kind::Design ? 0 : factor.isNamed || factor.isNumeric ? 2 : 1;
    };
    const QList<int> weights = listOf(factors, weightOf);
    // The weights must add up to 2, as a single unnamed part of the run names says no more than the names.
    const bool isByDesign = !wantsRunNames && designs.size() == view.runs.size() &&
                            std::accumulate(weights.begin(), weights.end(), 0) >= 2;
    QList<const Factor*> varying;
    for (const Factor& factor : factors) {
        if (factor.kind != (isByDesign ? Factor::Kind::Run : Factor::Kind::Design) &&
            std::ranges::any_of(cells, [&](const PlotCell& cell) {
                return valueIn(factor, cell) != valueIn(factor, cells.first());
            })) {
            varying.append(&factor);
        }
    }
    return varying;
}

QList<int> valuesAmong(const Factor& factor, const QList<PlotCell>& cells) {
    std::vector<bool> isThere(size_t(factor.values.size() + 1));
    std::ranges::for_each(cells,
                          [&](const PlotCell& cell) { isThere[size_t(valueIn(factor, cell)) + 1] = true; });
    QList<int> values;
    for (int value = 0; value < factor.values.size(); ++value) {
        values += isThere[size_t(value) + 1] ? QList{value} : QList<int>();
    }
    return values;
}

QString plotName(const Factor& factor) {
    return factor.heading.isEmpty() ? factor.name : factor.heading;
}

QString settingWords(const Factor& factor, int value) {
    const bool needsName =
        factor.isNamed &&
        (factor.isNumeric || (factor.kind == Factor::Kind::Option && !factor.name.startsWith("Option")));
    return value < 0   ? "no " + plotName(factor)
           : needsName ? factor.name + ' ' + factor.values[value]
                       : factor.values[value];
}

} // namespace benchloupe
