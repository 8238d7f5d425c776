#include "models/analysis/explore/factor_effects.h"

#include "models/statistics/samples.h"

#include <cmath>

namespace benchloupe {
namespace {

/// For each combination of the other factors' values, the metric's logarithm at each value of one factor.
using Slices = QHash<QList<int>, QMap<int, double>>;

QList<double> differencesOf(const Slices& slices, int value, int against) {
    QList<double> differences;
    for (const QMap<int, double>& slice : slices) {
        if (slice.contains(value) && slice.contains(against)) {
            differences.append(slice[value] - slice[against]);
        }
    }
    std::ranges::sort(differences);
    return differences;
}

std::optional<FactorEffect> effectOf(const Factor& factor, const QList<const Factor*>& all,
                                     const QList<PlotCell>& cells) {
    Slices slices;
    for (const PlotCell& cell : cells) {
        if (cell.value > 0 && valueIn(factor, cell) >= 0) {
            slices[listOf(all, [&](const Factor* other) {
                return other == &factor ? 0 : valueIn(*other, cell);
            })].insert(valueIn(factor, cell), std::log(cell.value));
        }
    }
    const QList<int> values = valuesAmong(factor, cells);
    QMultiMap<double, int> byLevel;
    for (const int value : values) {
        if (const QList<double> differences = differencesOf(slices, value, values.first());
            !differences.isEmpty()) {
            byLevel.insert(mean(differences), value);
        }
    }
    const QList<double> differences =
        byLevel.size() < 2 ? QList<double>() : differencesOf(slices, byLevel.last(), byLevel.first());
    if (differences.isEmpty()) {
        return std::nullopt;
    }
    return FactorEffect{plotName(factor),
                        factor.values[byLevel.last()],
                        factor.values[byLevel.first()],
                        std::exp(mean(differences)),
                        {std::exp(differences.first()), std::exp(differences.last())},
                        int(differences.size())};
}

} // namespace

QList<FactorEffect> factorEffectsOf(const View& view, const QString& metric) {
    const PlotFields fields(view);
    const PlotMetric* found = fields.metricNamed(metric);
    const QList<PlotCell> cells = found == nullptr ? QList<PlotCell>() : fields.cellsOf(*found);
    const QList<const Factor*> factors = fields.factorsOf(cells, false);
    QList<FactorEffect> effects;
    for (const Factor* factor : factors) {
        // Different tests do different work, so a ratio between them means nothing.
        if (const auto effect =
                factor->kind == Factor::Kind::Test ? std::nullopt : effectOf(*factor, factors, cells)) {
            effects.append(*effect);
        }
    }
    std::ranges::stable_sort(effects, std::greater(), &FactorEffect::ratio);
    return effects;
}

} // namespace benchloupe
