#include "models/analysis/view/filters.h"

#include "models/analysis/facts/comparison.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/text_filter.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"

#include <bitset>

namespace benchloupe {

/// The properties of each result that filters test. They are cached, as toggling a filter changes none.
struct ResultTraits {
    struct OfResult {
        bool isAttempted = false;
        bool isNoisy = false;
        bool isIncomplete = false;
        bool hasLittleChange = false;
        bool isUnclear = true;
        /// Which verdicts occur in the chosen run, or in any run if none is chosen.
        std::bitset<allVerdicts.size()> verdicts;
    };

    std::tuple<QList<ViewRun>, QString, bool, double, double, double> judgedBy;
    IndexedList<ResultPosition, OfResult> results;
};

namespace {

/// Stops floating-point rounding from pushing a value that is exactly at a threshold to the wrong side.
constexpr double thresholdSlack = 1e-9;

/// Whether the values lie close together within each group of runs. `groups` has each run's group number.
bool hasLittleChange(const View& view, const VisibleFigures& figures, ResultPosition result,
                     const ByRun<int>& groups) {
    const double threshold = view.options.littleChangePercent / 100 * (1 - thresholdSlack);
    // Runs without a group have a number too, though View::groups does not list them.
    QVarLengthArray<std::optional<Interval>> ranges(view.groups.size() + 1);
    figures.forEach(result, [&](RunIndex run, const Figure& figure) {
        if (std::optional<Interval>& range = ranges[groups[run]]; figure.hasValue) {
            range = range ? Interval{std::min(range->low, figure.value), std::max(range->high, figure.value)}
                          : Interval{figure.value, figure.value};
        }
    });
    return std::ranges::none_of(ranges, [&](const std::optional<Interval>& range) {
        return range && range->high > range->low &&
               range->high - range->low >= threshold * std::abs(range->low);
    });
}

bool isNoisyAmong(const View& view, const VisibleFigures& figures, ResultPosition result) {
    const double threshold = view.options.noisyPercent / 100 * (1 + thresholdSlack);
    int attempted = 0;
    int noisy = 0;
    figures.forEach(result, [&](RunIndex, const Figure& figure) {
        ++attempted;
        noisy += figure.deviation > threshold * std::abs(figure.value) ? 1 : 0;
    });
    return noisy > (attempted > 5 ? (attempted + 4) / 5 : 0);
}

Filter::Test outsideSuites(const View& view) {
    const QList<NamedSet> named = namedSets(view.options);
    QList<int> suites;
    std::vector<TextFilter> sets;
    for (const QString& name : view.options.suites) {
        if (const auto set = std::ranges::find(named, name, &NamedSet::name); set != named.end()) {
            sets.emplace_back(view, set->terms);
        } else if (const int suite = view.tables->facts->suiteNamed(name); suite >= 0) {
            suites.append(suite);
        }
    }
    return [&view, suites, sets](ResultPosition, ResultPosition owner) {
        const QList<int>& own = view.tables->facts->results[owner].suites;
        return !(suites.isEmpty() && sets.empty()) && std::ranges::find_first_of(own, suites) == own.end() &&
               std::ranges::none_of(sets, [&](const TextFilter& set) { return set.matches(owner); });
    };
}

Filter::Test ofOtherMetrics(const View& view) {
    return [&view, terms = termsOf(view.options.metricTerms)](ResultPosition, ResultPosition owner) {
        const SetFacts& facts = *view.tables->facts;
        const int metric = facts.results[owner].metric;
        return (metric >= 0 &&
                view.options.hiddenMetrics.contains(facts.metrics[metric].name, Qt::CaseInsensitive)) ||
               (!terms.isEmpty() && !metricMatches(view.set->results[owner], terms));
    };
}

/// Show matching and Hide matching. A series matches if its own text or its parent's does.
Filter::Test byName(const View& view) {
    return [wanted = TextFilter(view, view.arranged->hasTakenMatch ? QString() : view.options.match),
            unwanted = TextFilter(view, view.options.exclude)](ResultPosition result, ResultPosition owner) {
        return (!wanted.isEmpty() && !wanted.matches(result) && !wanted.matches(owner)) ||
               (!unwanted.isEmpty() && (unwanted.matches(result) || unwanted.matches(owner)));
    };
}

Filter::Test whereNotBeaten(const View& view) {
    return [&view, winner = view.runNamed(view.options.winner),
            loser = view.runNamed(view.options.loser)](ResultPosition, ResultPosition owner) {
        const std::optional<double> other = shownMeritOf(view, owner, loser);
        return !other || shownMeritOf(view, owner, winner) <= other;
    };
}

Verdict verdictWanted(VerdictFilter filter) {
    return allVerdicts[size_t(filter) - 1];
}

template <bool ResultTraits::OfResult::*trait>
Filter::Test withTrait(const View& view) {
    return
        [&view](ResultPosition, ResultPosition owner) { return view.tables->traits->results[owner].*trait; };
}

/// Hides the results that lack the wanted verdict. Child series, which have no verdict, are hidden too, so
/// that the number of rows equals the count of verdicts that the user clicked.
Filter::Test ofOtherVerdicts(const View& view) {
    return [&view, wanted = size_t(verdictWanted(view.options.onlyVerdict))](ResultPosition result,
                                                                             ResultPosition owner) {
        return owner != result || !view.tables->traits->results[owner].verdicts[wanted];
    };
}

QString wordsIf(bool isOn, const QString& words) {
    return isOn ? words : QString();
}

} // namespace

bool isIncomplete(const View& view, ResultPosition result) {
    return std::ranges::any_of(view.runs, [&](const ViewRun& run) {
        return !view.tables->shown->at(result, run.position).succeeded;
    });
}

bool isNoisy(const View& view, ResultPosition result) {
    return view.tables->traits->results[result].isNoisy;
}

void judgeResults(ViewTables& tables, const View& view) {
    const ViewOptions& options = view.options;
    ResultTraits traits{{view.runs, options.comparedRun, options.removeOutliers, options.noisyPercent,
                         options.littleChangePercent, options.marginPercent}};
    if (tables.traits && tables.traits->judgedBy == traits.judgedBy) {
        return;
    }
    const VisibleFigures figures(view);
    QHash<QString, int> groupNumbers;
    const ByRun<int> groups =
        listOf(view.runs, [&](const ViewRun& run) { return numberOf(groupNumbers, run.group); });
    const RunIndex chosen = view.runNamed(options.comparedRun);
    const bool isAboutAll = chosen < 0 || !view.runs[chosen].isCompared();
    traits.results.resize(view.set->results.size());
    const auto judge = [&](int at) {
        const ResultPosition result(at);
        ResultTraits::OfResult one{.isNoisy = isNoisyAmong(view, figures, result),
                                   .isIncomplete = isIncomplete(view, result),
                                   .hasLittleChange = hasLittleChange(view, figures, result, groups)};
        bool someFailed = false;
        bool someSucceeded = false;
        figures.forEach(result, [&](RunIndex run, const Figure& figure) {
            one.isAttempted = true;
            someFailed = someFailed || (figure.hasFailure && !figure.succeeded);
            someSucceeded = someSucceeded || figure.succeeded;
            if (const std::optional<Verdict> verdict = verdictOf(view, result, run)) {
                one.isUnclear = one.isUnclear && !isRealDifference(verdict);
                if (isAboutAll || chosen == run) {
                    one.verdicts.set(size_t(*verdict));
                }
            }
        });
        // A test that fails in one run and works in another has changed as much as a test can.
        if (someFailed && someSucceeded) {
            one.hasLittleChange = one.isUnclear = false;
        }
        return one;
    };
    fillInParallel(traits.results, judge, {traits.results.size() * view.runs.size()});
    tables.traits = std::make_shared<ResultTraits>(std::move(traits));
}

const QList<Filter>& filterTable() {
    using enum Filter::Stage;
    using Traits = ResultTraits::OfResult;
    static const QList<Filter> table = {
        {{"hide-noisy"},
         ByQuality,
         [](const View& view) { return wordsIf(view.options.hideNoisy, "noisy"); },
         withTrait<&Traits::isNoisy>,
         "Noisy"},
        {{"hide-incomplete"},
         ByQuality,
         [](const View& view) { return wordsIf(view.options.hideIncomplete, "incomplete"); },
         withTrait<&Traits::isIncomplete>,
         "Incomplete"},
        {{"hide-little-change"},
         ByOutcome,
         [](const View& view) {
             return wordsIf(view.options.hideLittleChange,
                            "under " + exactNumber(view.options.littleChangePercent) + "% change");
         },
         withTrait<&Traits::hasLittleChange>,
         "Little changed"},
        {{"hide-unclear"},
         ByOutcome,
         [](const View& view) { return wordsIf(view.options.hideUnclear, "not clearly different"); },
         withTrait<&Traits::isUnclear>,
         "Neither better nor worse"},
        {{"only"},
         ByVerdict,
         [](const View& view) {
             const VerdictFilter only = view.options.onlyVerdict;
             return only == VerdictFilter::Any ? QString() : "those not " + verdictWord(verdictWanted(only));
         },
         ofOtherVerdicts},
        {{"where", "beats"},
         ByOutcome,
         [](const View& view) {
             const ViewOptions& options = view.options;
             return wordsIf(view.runNamed(options.winner) >= 0 && view.runNamed(options.loser) >= 0,
                            "where " + options.winner + " does not beat " + options.loser);
         },
         whereNotBeaten},
        // The description omits the terms, which would tell readers of an export what was hidden.
        {{"match", "exclude"},
         ByName,
         [](const View& view) {
             return wordsIf(!termsOf(view.options.match + ',' + view.options.exclude).isEmpty(),
                            "some by name");
         },
         byName},
        {{"metric", "hide-metric"},
         ByName,
         [](const View& view) {
             return wordsIf(!termsOf(view.options.metricTerms).isEmpty() ||
                                !view.options.hiddenMetrics.isEmpty(),
                            "other metrics");
         },
         ofOtherMetrics},
        {{"suite"},
         ByName,
         [](const View& view) {
             return wordsIf(!view.options.suites.isEmpty(), "outside " + listed(view.options.suites));
         },
         outsideSuites},
    };
    return table;
}

Filtered applyFilters(const View& view) {
    const auto& facts = view.tables->facts->results;
    Filtered filtered{facts.allIndexes()};
    filtered.shown.removeIf(
        [&](ResultPosition result) { return !view.tables->traits->results[result].isAttempted; });
    const auto hiddenBy = [&](const Filter& filter) {
        return [&facts, hides = filter.hides(view)](ResultPosition result) {
            return hides(result, facts[result].parent >= 0 ? facts[result].parent : result);
        };
    };
    const QList<ResultPosition> bars =
        itemsWhere(filtered.shown, [&](ResultPosition result) { return facts[result].parent < 0; });
    for (const Filter& filter : filterTable()) {
        if (!filter.panelLabel.isEmpty()) {
            filtered.counts.insert(filter.options.first(),
                                   int(std::ranges::count_if(bars, hiddenBy(filter))));
        }
    }
    const auto applyStage = [&](Filter::Stage stage) {
        for (const Filter& filter : filterTable()) {
            if (filter.stage == stage && !filter.words(view).isEmpty()) {
                filtered.shown.removeIf(hiddenBy(filter));
            }
        }
        return filtered.shown;
    };
    applyStage(Filter::Stage::ByName);
    filtered.ofAnyOutcome = applyStage(Filter::Stage::ByQuality);
    filtered.ofAnyVerdict = applyStage(Filter::Stage::ByOutcome);
    applyStage(Filter::Stage::ByVerdict);
    return filtered;
}

ViewOptions withoutFilters(ViewOptions options) {
    for (const Filter& filter : filterTable()) {
        for (const QString& name : filter.options) {
            resetOption(options, optionNamed(name));
        }
    }
    return options;
}

bool usesFilterOf(const View& view, Filter::Stage stage) {
    return std::ranges::any_of(filterTable(), [&](const Filter& filter) {
        return filter.stage == stage && !filter.words(view).isEmpty();
    });
}

bool selectsByOutcome(const View& view) {
    return usesFilterOf(view, Filter::Stage::ByOutcome) || usesFilterOf(view, Filter::Stage::ByVerdict);
}

QStringList hiddenKinds(const View& view) {
    QStringList kinds = listOf(filterTable(), [&](const Filter& filter) { return filter.words(view); });
    kinds.removeAll(QString());
    return kinds;
}

} // namespace benchloupe
