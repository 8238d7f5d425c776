#include "models/analysis/summaries/effects.h"

#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/statistics/welch.h"

namespace benchloupe {
namespace {

/// A design factor in the view. It varies between runs or, after arranging, between the results' options.
struct Dimension {
    QString name;
    bool isNamed = true;
    bool isOfRuns = true;
    QStringList values;
    QList<int> valueOf; ///< An index into `values` for each run, or for each voter.

    void add(const QString& value) {
        if (!value.isEmpty() && !values.contains(value)) {
            values.append(value);
        }
        valueOf.append(int(values.indexOf(value)));
    }
};

/// Totals over the pairs of measurements that share one setting of the factors, and so come from the same two
/// runs. A pair is a measurement and its counterpart at the baseline's value of one factor.
struct Cluster {
    QList<int> setting; ///< A value index for each dimension.
    int pairs = 0;
    int tested = 0;
    double weight = 0;
    double sum = 0; ///< Weighted.
    IndependentErrors errors;
    int workload = -1;
    Uncertainty ofWorkload = noUncertainty; ///< Of the current workload, whose results err together.

    void closeWorkload() { errors.add(std::exchange(ofWorkload, noUncertainty)); }
};

/// The geometric mean ratio over the clusters. Its interval comes from the samples, or from the scatter
/// between clusters if that is larger than the samples explain or some pairs have no error data.
Ratio ratioOver(const QList<const Cluster*>& clusters) {
    Cluster all;
    for (const Cluster* cluster : clusters) {
        all.pairs += cluster->pairs;
        all.tested += cluster->tested;
        all.weight += cluster->weight;
        all.sum += cluster->sum;
        all.errors.add(cluster->errors.total());
    }
    const double mean = all.sum / all.weight;
    const auto freedom = double(clusters.size() - 1);
    double scatter = 0;
    for (const Cluster* cluster : clusters) {
        scatter +=
            std::pow(cluster->sum - cluster->weight * mean, 2) * (freedom + 1) / std::max(freedom, 1.0);
    }
    // Wilson and Hilferty's approximation of the 90% quantile of chi-squared over its degrees of freedom.
    const double chance = std::pow(1 - 2 / (9 * freedom) + 1.2816 * std::sqrt(2 / (9 * freedom)), 3);
    const bool isTested = all.tested == all.pairs;
    Ratio ratio{std::exp(mean)};
    if (freedom > 0 && (!isTested || scatter > chance * all.errors.variance)) {
        ratio.interval =
            intervalAround(ratio.ratio, Uncertainty{std::sqrt(scatter) / all.weight, freedom}.reach());
    } else if (isTested) {
        ratio.interval = intervalAround(ratio.ratio, all.errors.total().reach() / all.weight);
    }
    return ratio;
}

class EffectFinder {
public:
    explicit EffectFinder(const View& view) : m_view(view), m_voters(view.voters) {
        std::ranges::stable_sort(m_voters, {}, [&](ResultPosition result) {
            return view.tables->facts->results[result].workload;
        });
        m_weights = weightsOf(view, m_voters, view.options.weight);
    }

    QList<Effect> find() {
        findDimensions();
        QList<QList<Effect>> byFactor;
        for (int dimension = 0; dimension < m_dimensions.size() && m_dimensions.size() > 1; ++dimension) {
            if (QList<Effect> effects = effectsOfDimension(dimension); !effects.isEmpty()) {
                byFactor.append(effects);
            }
        }
        const auto reach = [](const QList<Effect>& effects) {
            const auto [worst, best] =
                std::ranges::minmax(effects, {}, [](const Effect& one) { return one.ratio.ratio; });
            return std::max(best.ratio.ratio, 1.0) / std::min(worst.ratio.ratio, 1.0);
        };
        std::ranges::stable_sort(byFactor, std::greater(), reach);
        return std::accumulate(byFactor.begin(), byFactor.end(), QList<Effect>());
    }

private:
    void findDimensions() {
        QList<Dimension> all;
        for (const RunIndex run : m_view.runs.indexes()) {
            const QList<Property> design = designOf(m_view, run);
            all.resize(design.size());
            for (qsizetype at = 0; at < design.size(); ++at) {
                all[at].name = design[at].name;
                all[at].add(design[at].value);
            }
        }
        for (const Factor& factor : m_view.arranged->designOptions) {
            Dimension& dimension = all.emplaceBack(Dimension{.name = factor.name, .isOfRuns = false});
            for (const ResultPosition result : std::as_const(m_voters)) {
                const QList<Property>& options = m_view.set->results[result].options.items();
                dimension.add(options.value(optionPlace(result, factor.name)).value);
            }
        }
        for (Dimension& dimension : all) {
            const Factor* factor = m_view.factors->named(dimension.name);
            dimension.isNamed = factor == nullptr || factor->isNamed;
            const auto twin = std::ranges::find_if(m_dimensions, [&](const Dimension& other) {
                return other.isOfRuns == dimension.isOfRuns && other.valueOf == dimension.valueOf;
            });
            if (twin != m_dimensions.end()) {
                twin->name += " and " + dimension.name;
                for (qsizetype at = 0; at < twin->values.size(); ++at) {
                    twin->values[at] += ", " + dimension.values[at];
                }
            } else if (dimension.values.size() > 1) {
                m_dimensions.append(dimension);
            }
        }
    }

    /// The index of a design factor among the result's options. Arranging appends these factors last, but a
    /// formula's result has one more option after them: its own name.
    qsizetype optionPlace(ResultPosition position, const QString& factor) const {
        const QList<Factor>& added = m_view.arranged->designOptions;
        const Result& result = m_view.set->results[position];
        const QList<Property>& options = result.options.items();
        const bool endsInOwnName = !options.isEmpty() && options.last() == Property{{}, result.metric.name};
        return options.size() - (endsInOwnName ? 1 : 0) -
               (added.end() - std::ranges::find(added, factor, &Factor::name));
    }

    int baselineOf(const Dimension& dimension) const {
        if (const auto chosen = dimension.values.indexOf(m_view.baselineName()); chosen >= 0) {
            return int(chosen);
        }
        // Candidates are in the source's order, so that sorting the runs cannot change the baseline.
        const Factor* factor = m_view.factors->named(dimension.name);
        QList<BaselineCandidate> candidates;
        for (const QString& value : factor != nullptr ? factor->values : dimension.values) {
            if (dimension.values.contains(value)) {
                candidates.append({value, m_view.runData(0).isNamedByPath});
            }
        }
        return candidates.isEmpty()
                   ? 0
                   : int(dimension.values.indexOf(candidates[likeliestBaseline(candidates).first].name));
    }

    /// For each run or voter, the one that differs from it only in having the baseline's value, or -1.
    QList<int> partnersIn(int dimension, int baseline) const {
        const Dimension& own = m_dimensions[dimension];
        QStringList keys;
        QHash<std::pair<QString, int>, QList<int>> places;
        for (int at = 0; at < own.valueOf.size(); ++at) {
            QString& key = keys.emplaceBack();
            if (own.isOfRuns) {
                for (const Dimension& other : m_dimensions) {
                    key += other.isOfRuns && &other != &own ? QString::number(other.valueOf[at]) + ' '
                                                            : QString();
                }
            } else {
                const Result& result = m_view.set->results[m_voters[at]];
                const qsizetype place = optionPlace(m_voters[at], own.name.section(" and ", 0, 0));
                const QString others = result.options.without(std::max<qsizetype>(place, 0)).text();
                key = QStringList{result.title, result.version, result.arguments, result.metric.unit, others}
                          .join('\n');
            }
            places[{key, own.valueOf[at]}].append(at);
        }
        QList<int> partners;
        for (int at = 0; at < keys.size(); ++at) {
            // A partner must be unique: runs with equal factor values differ in something unknown.
            const QList<int> found = places.value({keys[at], baseline});
            partners.append(own.valueOf[at] >= 0 && own.valueOf[at] != baseline && found.size() == 1 &&
                                    places.value({keys[at], own.valueOf[at]}).size() == 1
                                ? found[0]
                                : -1);
        }
        return partners;
    }

    QList<Cluster> clustersOf(int dimension, int baseline) const {
        const bool isOfRuns = m_dimensions[dimension].isOfRuns;
        const QList<int> partners = partnersIn(dimension, baseline);
        const VisibleFigures figures(m_view);
        QHash<QList<int>, qsizetype> starts;
        QList<Cluster> clusters;
        for (int voter = 0; voter < m_voters.size(); ++voter) {
            const QList<int> setting = listOf(
                m_dimensions, [&](const Dimension& one) { return one.isOfRuns ? 0 : one.valueOf[voter]; });
            const qsizetype start = *starts.insert(setting, starts.value(setting, clusters.size()));
            clusters.resize(std::max(clusters.size(), start + m_view.runs.size()));
            figures.forEach(m_voters[voter], [&](RunIndex run, const Figure& figure) {
                if (const int partner = partners[isOfRuns ? int(run) : voter]; partner >= 0) {
                    Cluster& cluster = clusters[start + run];
                    for (qsizetype at = cluster.setting.size(); at < setting.size(); ++at) {
                        cluster.setting.append(m_dimensions[at].isOfRuns ? m_dimensions[at].valueOf[run]
                                                                         : setting[at]);
                    }
                    addPair(cluster, voter, figure,
                            isOfRuns ? figureOf(m_view, m_voters[voter], RunIndex(partner))
                                     : figureOf(m_view, m_voters[partner], run));
                }
            });
        }
        clusters.removeIf([](const Cluster& cluster) { return cluster.pairs == 0; });
        std::ranges::for_each(clusters, &Cluster::closeWorkload);
        return clusters;
    }

    void addPair(Cluster& cluster, int voter, const Figure& one, const Figure& other) const {
        const ResultPosition result = m_voters[voter];
        if (!one.hasRatio || !other.hasRatio) {
            return;
        }
        // A slow repeat moves all results at once, so with repeats all workloads err together.
        if (const int workload = m_view.tables->facts->results[result].workload;
            std::exchange(cluster.workload, workload) != workload && !(one.hasRepeats && other.hasRepeats)) {
            cluster.closeWorkload();
        }
        ++cluster.pairs;
        const double weight = m_weights[voter];
        cluster.weight += weight;
        cluster.sum += weight * (one.score - other.score);
        if (const std::optional<Uncertainty> known = m_view.tables->shown->uncertainty(result, one, other);
            known && !one.isTrimmed && !other.isTrimmed) {
            ++cluster.tested;
            cluster.ofWorkload =
                cluster.ofWorkload.togetherWith({weight * known->standardError, known->degreesOfFreedom});
        }
    }

    std::optional<Effect::Reversal> reversalAmong(const QList<const Cluster*>& clusters,
                                                  int dimension) const {
        std::optional<Effect::Reversal> clearest;
        const auto size = [](const Effect::Reversal& one) { return std::min(one.gain, 1 / one.loss); };
        for (int other = 0; other < m_dimensions.size(); ++other) {
            QMap<int, QList<const Cluster*>> byValue;
            for (const Cluster* cluster : other == dimension ? QList<const Cluster*>() : clusters) {
                byValue[cluster->setting[other]].append(cluster);
            }
            Effect::Reversal found;
            for (const auto& [value, some] : byValue.asKeyValueRange()) {
                const Ratio ratio = ratioOver(some);
                if (!ratio.interval || ratio.interval->contains(1)) {
                    continue;
                }
                if (ratio.ratio > found.gain) {
                    found.gainWith = m_dimensions[other].values.value(value);
                    found.gain = ratio.ratio;
                }
                if (ratio.ratio < found.loss) {
                    found.lossWith = m_dimensions[other].values.value(value);
                    found.loss = ratio.ratio;
                }
            }
            if (std::log(size(found)) > m_view.tables->logMargin &&
                (!clearest || size(found) > size(*clearest))) {
                clearest = found;
            }
        }
        return clearest;
    }

    QList<Effect> effectsOfDimension(int dimension) const {
        const Dimension& own = m_dimensions[dimension];
        const int baseline = baselineOf(own);
        const QList<Cluster> clusters = clustersOf(dimension, baseline);
        QMap<int, QList<const Cluster*>> byValue;
        for (const Cluster& cluster : clusters) {
            byValue[cluster.setting[dimension]].append(&cluster);
        }
        QList<Effect> effects;
        for (const auto& [value, some] : byValue.asKeyValueRange()) {
            const int pairs = std::accumulate(some.begin(), some.end(), 0,
                                              [](int sum, const Cluster* one) { return sum + one->pairs; });
            effects.append({own.name, own.isNamed, own.values[value], own.values[baseline], ratioOver(some),
                            pairs, reversalAmong(some, dimension)});
        }
        std::ranges::stable_sort(effects, std::greater(), [](const Effect& one) { return one.ratio.ratio; });
        return effects;
    }

    const View& m_view;
    QList<ResultPosition> m_voters;
    QList<double> m_weights; ///< For each of m_voters.
    QList<Dimension> m_dimensions;
};

} // namespace

QList<Property> designOf(const View& view, RunIndex run) {
    if (view.arranged->hasOwnRuns) {
        return view.runData(run).factors;
    }
    QList<Property> design;
    const RunPosition position =
        view.set == view.source ? view.runs[run].position : view.source->positionOf(view.runs[run].id);
    for (const Factor& factor : view.factors->all) {
        if (factor.kind == Factor::Kind::Design) {
            design.append({factor.name, factor.valueAt(position)});
        }
    }
    return design;
}

QList<Effect> effectsOf(const View& view) {
    const bool hasDesign =
        !view.runs.isEmpty() && designOf(view, 0).size() + view.arranged->designOptions.size() > 1;
    return hasDesign ? EffectFinder(view).find() : QList<Effect>();
}

QList<Factor> shownFactors(const View& view) {
    ResultSet shown;
    for (const RunIndex run : view.runs.indexes()) {
        shown.runs.emplaceBack(view.runData(run)).factors = designOf(view, run);
    }
    shown.results = listOf(view.allRows(), [&](RowIndex row) { return view.result(row); });
    QList<Factor> factors = Factors(shown).all;
    factors.removeIf(
        [](const Factor& factor) { return factor.kind != Factor::Kind::Design && factor.values.size() < 2; });
    return factors;
}

} // namespace benchloupe
