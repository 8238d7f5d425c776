#include "models/analysis/explore/plot_data.h"

#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"

#include <cmath>
#include <map>

namespace benchloupe {
namespace {

constexpr qsizetype mostSeries = 40;
constexpr qsizetype mostPanels = 12;

struct NoPlot {
    QString problem;
};

/// Marks the points that no other beats in both metrics.
void markFrontier(QList<PlotPoint>& points, Direction across, Direction upright) {
    const auto gains = [&](const PlotPoint& point) {
        return std::pair(point.x.value_or(0) * (across == Direction::Lower ? -1 : 1),
                         point.value * (upright == Direction::Lower ? -1 : 1));
    };
    std::ranges::stable_sort(points, std::greater(), gains);
    std::map<int, std::pair<double, double>> bestOfPanel;
    for (PlotPoint& point : points) {
        const auto [best, isFirst] = bestOfPanel.try_emplace(point.panel, gains(point));
        point.isOnFrontier =
            isFirst || gains(point).second > best->second.second || gains(point) == best->second;
        best->second = point.isOnFrontier ? gains(point) : best->second;
    }
}

QStringList plotNames(const QList<const Factor*>& factors) {
    return listOf(factors, [](const Factor* one) { return plotName(*one); });
}

class PlotMaker {
public:
    PlotMaker(const View& view, PlotData& data) : m_fields(view), m_data(data), m_request(data.request) {}

    void make() {
        // Ignore a factor in the request if the filters have left it with only one value.
        const auto isSettled = [&](const QString& name) {
            return m_fields.factorNamed(name) == nullptr && m_fields.view.factors->named(name) != nullptr;
        };
        m_request.held.removeIf([&](const auto& entry) { return isSettled(entry.key()); });
        for (QString* name : {&m_request.series, &m_request.panels}) {
            *name = isSettled(*name) ? PlotRequest::none : *name;
        }
        chooseMetric();
        chooseAcross();
        // Drop cells that lack an axis factor. They belong to other tests, and would distort the choice of
        // default values below.
        for (const Factor* factor : {m_column, m_series}) {
            m_cells.removeIf(
                [&](const PlotCell& cell) { return factor != nullptr && valueIn(*factor, cell) < 0; });
        }
        for (const QString* name : {&m_request.series, &m_request.panels}) {
            if (!name->isEmpty() && *name != PlotRequest::none) {
                take(factorNamed(*name), name == &m_request.panels ? m_panels : m_series);
            }
        }
        for (const auto& [name, choice] : m_request.held.asKeyValueRange()) {
            m_choices.insert(factorNamed(name), choice);
        }
        m_request.held.clear();
        settleLeftOvers([](const Factor& factor) { return factor.kind == Factor::Kind::Test; });
        chooseSeries();
        settleLeftOvers([](const Factor&) { return true; });
        makePoints();
    }

private:
    const Factor* factorNamed(const QString& name) const {
        const Factor* factor = m_fields.factorNamed(name);
        if (factor == nullptr) {
            throw NoPlot{"The plot cannot use " + quoted(name) +
                         ", as no factor of that name varies. The factors are " +
                         listed(plotNames(m_fields.factorsOf(m_cells, false)), 20) + ", and the metrics " +
                         listed(listOf(m_fields.metrics, &PlotMetric::name), 20) + '.'};
        }
        return factor;
    }

    void take(const Factor* factor, const Factor*& use) {
        if (use != nullptr || factor == m_column || factor == m_series || factor == m_panels) {
            throw NoPlot{use != nullptr ? "A heat map has no series. Use panels."
                                        : "The plot uses " + quoted(plotName(*factor)) + " twice."};
        }
        use = factor;
        m_free.removeAll(factor);
    }

    void chooseMetric() {
        const PlotMetric* metric = m_request.y.isEmpty() && !m_fields.metrics.isEmpty()
                                       ? &m_fields.metrics.first()
                                       : m_fields.metricNamed(m_request.y);
        if (metric == nullptr) {
            throw NoPlot{m_fields.metrics.isEmpty()
                             ? "No shown result is a number to plot."
                             : "No shown metric is called " + quoted(m_request.y) + ". They are " +
                                   listed(listOf(m_fields.metrics, &PlotMetric::name), 20) + '.'};
        }
        m_data.y = *metric;
        m_request.y = metric->name;
        m_cells = m_fields.cellsOf(*metric);
        const QStringList named =
            m_request.x.split('*') + QStringList{m_request.series, m_request.panels} + m_request.held.keys();
        m_free = m_fields.factorsOf(m_cells, std::ranges::any_of(named, [&](const QString& name) {
                                        const Factor* factor = m_fields.factorNamed(name.trimmed());
                                        return factor != nullptr && factor->kind == Factor::Kind::Run;
                                    }));
        const Result& first = m_fields.view.result(metric->rows.first());
        const bool hasOwnName = first.title != first.metric.name &&
                                !commandMetricTitles.contains(first.title) && first.title != u"Benchmark";
        m_data.test = hasOwnName && std::ranges::count(m_free, Factor::Kind::Test, &Factor::kind) == 0
                          ? first.title
                          : QString();
    }

    bool isNamedInRequest(const Factor* factor) const {
        return std::ranges::any_of(QStringList{m_request.series, m_request.panels} + m_request.held.keys(),
                                   [&](const QString& name) { return m_fields.factorNamed(name) == factor; });
    }

    /// The default x axis. A numeric factor with three or more values is preferred, then a non-numeric factor
    /// of runs; ties go to the one with the most values.
    const Factor* defaultXFactor() const {
        QList<const Factor*> factors = m_free;
        factors.removeIf([&](const Factor* factor) { return isNamedInRequest(factor); });
        const auto best = std::ranges::max_element(factors, {}, [&](const Factor* factor) {
            const qsizetype values = valuesAmong(*factor, m_cells).size();
            return std::tuple(factor->isNumeric && values > 2, !factor->isNumeric && factor->isOfRuns(),
                              values);
        });
        return best == factors.end() ? nullptr : *best;
    }

    void chooseAcross() {
        QString& name = m_request.x;
        const Factor* usual = name.isEmpty() ? defaultXFactor() : nullptr;
        name = !name.isEmpty() ? name : usual != nullptr ? plotName(*usual) : PlotRequest::samples;
        if (const Factor* factor = m_fields.factorNamed(name)) {
            take(factor, m_column);
            m_data.shape = factor->isNumeric ? PlotShape::Curves : PlotShape::Bars;
        } else if (const PlotMetric* metric = m_fields.metricNamed(name)) {
            m_data.shape = PlotShape::Scatter;
            m_data.x = *metric;
            name = metric->name;
            for (const PlotCell& cell : m_fields.cellsOf(*metric)) {
                m_across.insert({workloadOf(cell), cell.run}, cell.value);
            }
        } else if (name == PlotRequest::price) {
            m_data.shape = PlotShape::Scatter;
            m_data.x = {name, {.direction = Direction::Lower}};
        } else if (name == PlotRequest::samples || name == PlotRequest::histogram) {
            m_data.shape = name == PlotRequest::samples ? PlotShape::Cumulative : PlotShape::Histogram;
        } else {
            take(factorNamed(name.section('*', 0, 0).trimmed()), m_column);
            take(factorNamed(name.section('*', 1).trimmed()), m_series);
            m_data.shape = PlotShape::HeatMap;
        }
        m_cells.removeIf(
            [&](const PlotCell& cell) { return m_data.shape == PlotShape::Scatter && !acrossOf(cell); });
        if (m_cells.isEmpty()) {
            throw NoPlot{"No shown measurement has both " + m_request.y + " and " + name + '.'};
        }
    }

    int workloadOf(const PlotCell& cell) const { return m_fields.view.factsOf(cell.row).workload; }

    std::optional<double> acrossOf(const PlotCell& cell) const {
        if (m_data.shape == PlotShape::Curves) {
            return optionAmount(m_column->values[valueIn(*m_column, cell)]);
        }
        const std::pair key(workloadOf(cell), int(cell.run));
        return m_data.shape != PlotShape::Scatter ? std::nullopt
               : m_data.x.rows.isEmpty()          ? m_fields.view.runs[cell.run].price
               : m_across.contains(key)           ? std::optional(m_across[key])
                                                  : std::nullopt;
    }

    /// Picks the series if the request has none: an unused non-numeric factor of runs, or else the factor
    /// with the most values, up to eight.
    void chooseSeries() {
        constexpr qsizetype mostColours = 8;
        const Factor* best = nullptr;
        std::pair<bool, qsizetype> bestRank;
        for (const Factor* factor :
             m_request.series.isEmpty() && m_series == nullptr ? m_free : QList<const Factor*>()) {
            const qsizetype values = valuesAmong(*factor, m_cells).size();
            const std::pair rank(factor->isOfRuns() && !factor->isNumeric, values);
            if (values > 1 && values <= (rank.first ? mostSeries : mostColours) &&
                !m_choices.contains(factor) && rank > bestRank) {
                best = factor;
                bestRank = rank;
            }
        }
        if (best != nullptr) {
            take(best, m_series);
        }
        m_request.series = m_series == nullptr || m_data.shape == PlotShape::HeatMap ? PlotRequest::none
                                                                                     : plotName(*m_series);
    }

    /// The factor's value that the most cells have. A tie goes to the first value, or the largest if numeric.
    int fullestValue(const Factor& factor) const {
        QList<int> counts(factor.values.size() + 1);
        std::ranges::for_each(m_cells, [&](const PlotCell& cell) { ++counts[valueIn(factor, cell) + 1]; });
        const int most = *std::max_element(counts.begin() + 1, counts.end());
        return int(factor.isNumeric ? counts.lastIndexOf(most) : counts.indexOf(most, 1)) - 1;
    }

    void settleLeftOvers(const std::function<bool(const Factor&)>& isDue) {
        for (const Factor* factor : QList(m_free)) {
            const QList<int> values = valuesAmong(*factor, m_cells);
            if (!isDue(*factor) || !m_free.removeOne(factor) || values.isEmpty()) {
                continue;
            }
            const bool takesEach = m_data.shape == PlotShape::Scatter && values.size() > 1;
            QString choice = m_choices.value(factor, takesEach ? PlotRequest::each
                                                               : factor->values[fullestValue(*factor)]);
            if (const qsizetype value = factor->placeOfValue(choice); values.contains(value)) {
                choice = factor->values[value];
                m_cells.removeIf([&](const PlotCell& cell) { return valueIn(*factor, cell) != value; });
            } else if (choice == PlotRequest::average && m_data.shape < PlotShape::Cumulative) {
                m_averaged.append(factor);
            } else if (choice == PlotRequest::each && m_data.shape == PlotShape::Scatter) {
                m_labelled.append(factor);
            } else {
                throw NoPlot{"In this plot, " + plotName(*factor) + " cannot be " + quoted(choice) +
                             ". It can be " +
                             listed(listOf(values, [&](int one) { return factor->values[one]; }), 12) + '.'};
            }
            m_request.held.insert(plotName(*factor), choice);
            m_data.leftOvers.append({*factor, values, choice});
        }
    }

    PlotPoint pointOf(const PlotCell& cell) const {
        const auto placeIn = [&](const Factor* factor) {
            return factor == nullptr ? -1 : valueIn(*factor, cell);
        };
        QStringList settings;
        for (const Factor* factor : m_labelled) {
            if (const int value = valueIn(*factor, cell); value >= 0) {
                settings.append(settingWords(*factor, value));
            }
        }
        return {cell,
                acrossOf(cell),
                placeIn(m_column),
                placeIn(m_series),
                placeIn(m_panels),
                settings.join(", ")};
    }

    /// Averages each point over m_averaged, using only the settings that every point has. Otherwise a point
    /// would look better for lacking the slow settings.
    QList<PlotPoint> averagedPoints() const {
        using Place = std::tuple<int, int, int, QString>;
        std::map<Place, QHash<QList<int>, PlotPoint>> groups;
        QHash<QList<int>, size_t> groupsWith;
        for (const PlotCell& cell : m_cells) {
            const PlotPoint point = pointOf(cell);
            const QList<int> setting =
                listOf(m_averaged, [&](const Factor* factor) { return valueIn(*factor, cell); });
            auto& group = groups[{point.panel, point.series, point.column, point.label}];
            if (point.value > 0 && (m_data.shape != PlotShape::Scatter || point.x > 0.0) &&
                !group.contains(setting)) {
                group.insert(setting, point);
                ++groupsWith[setting];
            }
        }
        QList<QList<int>> shared = groupsWith.keys(groups.size());
        std::ranges::sort(shared, std::less());
        if (shared.isEmpty()) {
            throw NoPlot{"The points share no " + listed(plotNames(m_averaged)) +
                         " with values above zero, so their averages could not be compared."};
        }
        QList<PlotPoint> points;
        for (const auto& [place, group] : groups) {
            PlotPoint& mean = points.emplace_back(group.value(shared.first()));
            double across = 0;
            double upright = 0;
            for (const QList<int>& setting : std::as_const(shared)) {
                across += std::log(group[setting].x.value_or(1)) / double(shared.size());
                upright += std::log(group[setting].value) / double(shared.size());
            }
            mean.x = m_data.shape == PlotShape::Scatter ? std::exp(across) : mean.x;
            mean.value = std::exp(upright);
            mean.whisker.reset();
            mean.averaged = int(shared.size());
        }
        return points;
    }

    void makePoints() {
        for (const auto& [factor, most] :
             {std::pair{m_series, m_data.shape == PlotShape::HeatMap ? 5 * mostSeries : mostSeries},
              {m_panels, mostPanels}}) {
            if (factor != nullptr && valuesAmong(*factor, m_cells).size() > most) {
                throw NoPlot{quoted(plotName(*factor)) + " has more than " + counted(most, "value") +
                             ", too many to tell apart in this way."};
            }
        }
        m_cells.removeIf(
            [&](const PlotCell& cell) { return m_panels != nullptr && valueIn(*m_panels, cell) < 0; });
        if (m_cells.isEmpty()) {
            throw NoPlot{"No shown measurement has all that the plot asks for."};
        }
        m_data.points = m_averaged.isEmpty()
                            ? listOf(m_cells, [&](const PlotCell& cell) { return pointOf(cell); })
                            : averagedPoints();
        if (m_data.shape == PlotShape::Scatter && m_data.x.metric.hasDirection() &&
            m_data.y.metric.hasDirection()) {
            markFrontier(m_data.points, m_data.x.metric.direction, m_data.y.metric.direction);
        }
        std::ranges::stable_sort(m_data.points, {}, [](const PlotPoint& point) {
            return std::tuple(point.panel, point.series, point.column, point.x);
        });
        m_data.column = m_column == nullptr ? Factor() : *m_column;
        m_data.series = m_series == nullptr ? Factor() : *m_series;
        m_data.panels = m_panels == nullptr ? Factor() : *m_panels;
    }

    const PlotFields m_fields;
    PlotData& m_data;
    PlotRequest& m_request;
    QList<PlotCell> m_cells;
    QHash<std::pair<int, int>, double> m_across; ///< A scatter plot's x values, by workload and run.
    QList<const Factor*> m_free;
    const Factor* m_column = nullptr;
    const Factor* m_series = nullptr;
    const Factor* m_panels = nullptr;
    QHash<const Factor*, QString> m_choices;
    QList<const Factor*> m_averaged;
    QList<const Factor*> m_labelled;
};

QList<const Factor*> settingsOf(const View& view) {
    QList<const Factor*> settings =
        view.factors->ofKind(Factor::Kind::Design) + view.factors->ofKind(Factor::Kind::Option);
    // An option that under half of the results have belongs to one test, not to the whole file.
    settings.removeIf(
        [](const Factor* factor) { return factor->valueOf.count(-1) * 2 > factor->valueOf.size(); });
    return settings;
}

} // namespace

PlotData plotOf(const View& view) {
    PlotData data{.request = PlotRequest::parse(view.options.plot).value_or(PlotRequest())};
    try {
        PlotMaker(view, data).make();
    } catch (const NoPlot& failure) {
        data.problem = failure.problem;
    }
    return data;
}

bool invitesExploring(const View& view) {
    if (view.set->results.isEmpty()) {
        return false;
    }
    const SetFacts& facts = *view.tables->facts;
    const bool hasTwoMetrics =
        std::ranges::max(facts.workloadSizes) > 1 && facts.workloadCount * view.set->runs.size() > 2;
    return !view.options.plot.isEmpty() || !view.options.formulas.isEmpty() || isSweep(view) ||
           (!view.isPlainHistory() &&
            (hasTwoMetrics || (view.source->runs.size() > 2 && !settingsOf(view).isEmpty())));
}

bool isSweep(const View& view) {
    constexpr int fewestSettings = 6;
    if (view.allRuns.size() != 1 || view.arranged->hasOwnRuns ||
        view.tables->facts->workloadCount < fewestSettings) {
        return false;
    }
    return std::ranges::any_of(settingsOf(view), [](const Factor* factor) {
        return factor->isNumeric && factor->values.size() > 2 && !factor->valueOf.contains(-1);
    });
}

} // namespace benchloupe
