#include "models/analysis/view/filters.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/suites.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/text_filter.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"

#include <bitset>

namespace benchloupe {
namespace {

/// Keeps a figure that is exactly at a threshold on the side that the rule gives it.
constexpr double thresholdSlack = 1e-9;

using VerdictSet = std::bitset<allVerdicts.size()>;

bool hasLittleChange(const View& view, ResultPosition result, const QList<int>& groupEnds) {
    const double threshold = view.options.littleChangePercent / 100 * (1 - thresholdSlack);
    RunIndex run = 0;
    for (const int end : groupEnds) {
        std::optional<Interval> range;
        for (; run < end; ++run) {
            if (const Figure& figure = figureOf(view, result, run); figure.hasValue) {
                range =
                    range ? Interval{std::min(range->low, figure.value), std::max(range->high, figure.value)}
                          : Interval{figure.value, figure.value};
            }
        }
        if (range && range->high > range->low &&
            range->high - range->low >= threshold * std::abs(range->low)) {
            return false;
        }
    }
    return true;
}

bool firstBeatsSecond(const View& view, ResultPosition result, RunIndex winner, RunIndex loser) {
    const Figure& one = figureOf(view, result, winner);
    const Figure& other = figureOf(view, result, loser);
    return one.hasRatio && other.hasRatio && one.score > other.score;
}

/// Where each group of runs ends.
QList<int> groupEndsOf(const View& view) {
    QList<int> ends;
    for (RunIndex run = 1; run <= view.runs.size(); ++run) {
        if (run == view.runs.size() || view.runs[run].group != view.runs[run.previous()].group) {
            ends.append(run);
        }
    }
    return ends;
}

/// Whether the result is of the chosen suites and metrics.
class ScopeFilter {
public:
    explicit ScopeFilter(const View& view) : m_view(view), m_metricTerms(termsOf(view.options.metricTerms)) {
        const QList<NamedSet> sets = namedSets(view.options);
        for (const QString& name : view.options.suites) {
            if (const auto set = std::ranges::find(sets, name, &NamedSet::name); set != sets.end()) {
                m_sets.emplace_back(view, set->terms);
            } else if (const int suite = suiteNamed(name); suite >= 0) {
                m_suites.append(suite);
            }
        }
    }

    bool passes(ResultPosition result) const {
        const SetFacts& facts = *m_view.tables->facts;
        const SetFacts::OfResult& own = facts.results[result];
        const bool isMember =
            std::ranges::find_first_of(own.suites, m_suites) != own.suites.end() ||
            std::ranges::any_of(m_sets, [&](const TextFilter& set) { return set.matches(result); });
        return (isMember || (m_suites.isEmpty() && m_sets.empty())) &&
               (own.metric < 0 || !m_view.options.hiddenMetrics.contains(facts.metrics[own.metric].name,
                                                                         Qt::CaseInsensitive)) &&
               (m_metricTerms.isEmpty() || metricMatches(m_view.set->results[result], m_metricTerms));
    }

private:
    const View& m_view;
    QStringList m_metricTerms;
    QList<int> m_suites;
    std::vector<TextFilter> m_sets;
};

bool isAttemptedByAny(const View& view, ResultPosition result) {
    for (const RunIndex run : view.runs.indexes()) {
        if (figureOf(view, result, run).isAttempted()) {
            return true;
        }
    }
    return false;
}

Verdict verdictWanted(VerdictFilter filter) {
    return allVerdicts[size_t(filter) - 1];
}

} // namespace

bool isIncomplete(const View& view, ResultPosition result) {
    for (const RunIndex run : view.runs.indexes()) {
        if (!figureOf(view, result, run).succeeded) {
            return true;
        }
    }
    return false;
}

bool isNoisy(const View& view, ResultPosition result) {
    const double threshold = view.options.noisyPercent / 100 * (1 + thresholdSlack);
    int attempted = 0;
    int noisy = 0;
    for (const RunIndex run : view.runs.indexes()) {
        const Figure& figure = figureOf(view, result, run);
        attempted += figure.isAttempted() ? 1 : 0;
        noisy += figure.deviation > threshold * std::abs(figure.value) ? 1 : 0;
    }
    return noisy > (attempted > 5 ? (attempted + 4) / 5 : 0);
}

/// What the filters ask of each result. Switching a filter on or off changes none of it.
struct ResultTraits {
    struct OfResult {
        bool isAttempted = false;
        bool isNoisy = false;
        bool isIncomplete = false;
        bool hasLittleChange = false;
        bool isUnclear = true;
        VerdictSet verdicts; ///< Of the runs that the verdict filter is about.
    };

    std::tuple<QList<ViewRun>, QString, bool, double, double, double> judgedBy;
    IndexedList<ResultPosition, OfResult> results;
};

void judgeResults(ViewTables& tables, const View& view) {
    const ViewOptions& options = view.options;
    ResultTraits traits{{view.runs, options.comparedRun, options.removeOutliers, options.noisyPercent,
                         options.littleChangePercent, options.marginPercent}};
    if (tables.traits && tables.traits->judgedBy == traits.judgedBy) {
        return;
    }
    const QList<int> groupEnds = groupEndsOf(view);
    const RunIndex chosen = view.runNamed(options.comparedRun);
    const bool isAboutAll = chosen < 0 || !view.runs[chosen].isCompared();
    traits.results.resize(view.set->results.size());
    const auto judge = [&](int at) {
        const ResultPosition result(at);
        ResultTraits::OfResult one{isAttemptedByAny(view, result), isNoisy(view, result),
                                   isIncomplete(view, result), hasLittleChange(view, result, groupEnds)};
        for (const RunIndex run : view.runs.indexes()) {
            if (const std::optional<Verdict> verdict = verdictOf(view, result, run)) {
                one.isUnclear = one.isUnclear && !isRealDifference(verdict);
                if (isAboutAll || chosen == run) {
                    one.verdicts.set(size_t(*verdict));
                }
            }
        }
        return one;
    };
    fillInParallel(traits.results, judge, {traits.results.size() * view.runs.size()});
    tables.traits = std::make_shared<ResultTraits>(std::move(traits));
}

Filtered applyFilters(const View& view) {
    const ViewOptions& options = view.options;
    const auto& facts = view.tables->facts->results;
    const auto& traits = view.tables->traits->results;
    const ScopeFilter scope(view);
    const TextFilter wanted(view, options.match);
    const TextFilter unwanted(view, options.exclude);
    const RunIndex winner = view.runNamed(options.winner);
    const RunIndex loser = view.runNamed(options.loser);
    Filtered filtered;
    for (const ResultPosition result : facts.indexes()) {
        if (!traits[result].isAttempted) {
            continue;
        }
        // A series follows its result, but can also be found or hidden by its own words.
        const ResultPosition owner = facts[result].parent >= 0 ? facts[result].parent : result;
        const auto mentions = [&](const TextFilter& filter) {
            return filter.matches(result) || filter.matches(owner);
        };
        const ResultTraits::OfResult& one = traits[owner];
        filtered.counts.noisy += one.isNoisy ? 1 : 0;
        filtered.counts.incomplete += one.isIncomplete ? 1 : 0;
        filtered.counts.littleChange += one.hasLittleChange ? 1 : 0;
        filtered.counts.unclear += one.isUnclear ? 1 : 0;
        if (!scope.passes(owner) || (options.hideNoisy && one.isNoisy) ||
            (options.hideIncomplete && one.isIncomplete) || (!wanted.isEmpty() && !mentions(wanted)) ||
            (!unwanted.isEmpty() && mentions(unwanted))) {
            continue;
        }
        filtered.unselected.append(result);
        if ((options.hideLittleChange && one.hasLittleChange) || (options.hideUnclear && one.isUnclear) ||
            (winner >= 0 && loser >= 0 && !firstBeatsSecond(view, owner, winner, loser))) {
            continue;
        }
        filtered.ofAnyVerdict.append(result);
        // Series have no verdict, and would make the rows outnumber the count that was clicked.
        if (options.onlyVerdict == VerdictFilter::Any ||
            (owner == result && one.verdicts[size_t(verdictWanted(options.onlyVerdict))])) {
            filtered.shown.append(result);
        }
    }
    return filtered;
}

bool selectsByOutcome(const View& view) {
    const ViewOptions& options = view.options;
    return options.hideLittleChange || options.hideUnclear || options.onlyVerdict != VerdictFilter::Any ||
           (view.runNamed(options.winner) >= 0 && view.runNamed(options.loser) >= 0);
}

QStringList hiddenKinds(const View& view) {
    const ViewOptions& options = view.options;
    QStringList kinds;
    const auto add = [&](bool isActive, const QString& words) {
        if (isActive) {
            kinds.append(words);
        }
    };
    add(options.hideNoisy, "noisy");
    add(options.hideIncomplete, "incomplete");
    add(options.hideLittleChange, "under " + exactNumber(options.littleChangePercent) + "% change");
    add(options.hideUnclear, "not clearly different");
    if (options.onlyVerdict != VerdictFilter::Any) {
        kinds.append("those not " + verdictWord(verdictWanted(options.onlyVerdict)));
    }
    add(view.runNamed(options.winner) >= 0 && view.runNamed(options.loser) >= 0,
        "where " + options.winner + " does not beat " + options.loser);
    // These words are printed on exported charts, and the terms would tell what was hidden.
    add(!termsOf(options.match).isEmpty() || !termsOf(options.exclude).isEmpty(), "some by name");
    add(!termsOf(options.metricTerms).isEmpty() || !options.hiddenMetrics.isEmpty(), "other metrics");
    add(!options.suites.isEmpty(), "outside " + listed(options.suites, 3));
    return kinds;
}

} // namespace benchloupe
