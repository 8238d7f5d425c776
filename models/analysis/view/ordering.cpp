#include "models/analysis/view/ordering.h"

#include "models/analysis/facts/suites.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/normalization.h"
#include "models/analysis/view/run_selection.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"

#include <QHash>

namespace benchloupe {
namespace {

/// Sorts by a key, with the items that have none last in either direction.
template <typename Item, typename KeyOf, typename Less>
void sortWithBlanksLast(QList<Item>& items, bool isReversed, KeyOf keyOf, Less less) {
    using Key = typename std::invoke_result_t<KeyOf, const Item&>::value_type;
    std::vector<std::pair<Key, Item>> keyed;
    QList<Item> blanks;
    for (const Item& item : std::as_const(items)) {
        if (auto key = keyOf(item)) {
            keyed.emplace_back(std::move(*key), item);
        } else {
            blanks.append(item);
        }
    }
    std::stable_sort(keyed.begin(), keyed.end(), [&](const auto& left, const auto& right) {
        return isReversed ? less(right.first, left.first) : less(left.first, right.first);
    });
    items = listOf(keyed, &std::pair<Key, Item>::second) + blanks;
}

/// A score for each run, by RunPosition, over the results that all runs share. If they share none, a run's
/// score is its average lead over the mean of each result that it has.
QHash<int, double> performanceByPosition(const View& view) {
    QHash<int, double> scores;
    if (const GeomeanBasis basis(view, view.voters, view.options.weight); !basis.isEmpty()) {
        const ByRun<double> means = basis.scores();
        for (const RunIndex run : view.runs.indexes()) {
            scores.insert(view.runs[run].position, means[run]);
        }
        return scores;
    }
    QHash<int, int> counts;
    for (const ResultPosition result : view.voters) {
        QList<RunIndex> present;
        double total = 0;
        for (const RunIndex run : view.runs.indexes()) {
            if (figureOf(view, result, run).hasRatio) {
                present.append(run);
                total += figureOf(view, result, run).score;
            }
        }
        for (const RunIndex run : std::as_const(present)) {
            const RunPosition position = view.runs[run].position;
            const double advantage = figureOf(view, result, run).score - total / double(present.size());
            double& score = scores[position];
            score += (advantage - score) / ++counts[position];
        }
    }
    return scores;
}

std::optional<double> numericSortKey(const View& view, ResultPosition result, RunIndex run) {
    const ResultOrder order = view.options.resultOrder;
    if (order == ResultOrder::Spread) {
        return spreadOf(view, result);
    }
    if (order == ResultOrder::Duration) {
        return view.tables->facts->results[result].duration;
    }
    if (run < 0) {
        return std::nullopt;
    }
    const Figure& figure = figureOf(view, result, run);
    if (order == ResultOrder::Value && !view.options.normalize) {
        return figure.hasValue ? std::optional(figure.value) : std::nullopt;
    }
    const RunIndex reference =
        order == ResultOrder::Change ? view.runs[run].baseline : referenceRun(view, run, [&](RunIndex other) {
            const Figure& one = figureOf(view, result, other);
            return one.hasRatio ? std::optional(one.score) : std::nullopt;
        });
    return reference >= 0 && figure.hasRatio && figureOf(view, result, reference).hasRatio
               ? std::optional(figure.score - figureOf(view, result, reference).score)
               : std::nullopt;
}

std::optional<QString> textSortKey(const View& view, ResultPosition position) {
    const Result& result = view.set->results[position];
    const SetFacts::OfResult& facts = view.tables->facts->results[position];
    const QString title = result.title + '\t' + facts.shortOptions;
    if (view.options.resultOrder == ResultOrder::Title) {
        return title;
    }
    if (view.options.resultOrder == ResultOrder::Unit) {
        return result.metric.unit.isEmpty()
                   ? std::nullopt
                   : std::optional(QString::number(int(result.metric.direction)) + '\t' + result.metric.unit);
    }
    const auto largest = std::ranges::max_element(
        facts.suites, {}, [&](int suite) { return view.tables->facts->allSuites[suite].size; });
    return largest == facts.suites.end()
               ? std::nullopt
               : std::optional(view.tables->facts->allSuites[*largest].title + '\t' + title);
}

} // namespace

void sortRuns(View& view) {
    const bool isReversed = view.options.reverseRuns;
    if (view.options.runOrder == RunOrder::Performance) {
        const QHash<int, double> scores = performanceByPosition(view);
        const auto scoreOf = [&](const ViewRun& run) {
            return scores.contains(run.position) ? std::optional(scores[run.position]) : std::nullopt;
        };
        sortWithBlanksLast(view.allRuns, isReversed, scoreOf, std::greater<>());
    } else if (view.options.runOrder == RunOrder::Name || view.options.runOrder == RunOrder::Date) {
        const bool isByDate = view.options.runOrder == RunOrder::Date;
        const auto textOf = [&](const ViewRun& run) {
            const QString text =
                isByDate ? view.set->runs[run.position].time.moment().toString(Qt::ISODate) : run.name;
            return text.isEmpty() ? std::nullopt : std::optional(text);
        };
        sortWithBlanksLast(view.allRuns, isReversed, textOf, naturalLess);
    } else if (isReversed) {
        std::reverse(view.allRuns.begin(), view.allRuns.end());
    } else {
        return;
    }
    adoptRunOrder(view);
}

void sortRows(View& view) {
    const QList<SetFacts::OfResult>& facts = view.tables->facts->results;
    std::vector<bool> isShown(size_t(facts.size()));
    for (const ResultPosition result : std::as_const(view.rows)) {
        isShown[size_t(result)] = true;
    }
    QList<ResultPosition> leaders = view.rows;
    leaders.removeIf([&](ResultPosition result) {
        return facts[result].parent >= 0 && isShown[size_t(facts[result].parent)];
    });

    const ResultOrder order = view.options.resultOrder;
    const bool isReversed = view.options.reverseResults;
    if (order == ResultOrder::Title || order == ResultOrder::Unit || order == ResultOrder::Suite) {
        sortWithBlanksLast(
            leaders, isReversed, [&](ResultPosition result) { return textSortKey(view, result); },
            naturalLess);
    } else if (order != ResultOrder::File) {
        const RunIndex named = view.runNamed(view.options.sortRun);
        const RunIndex run = named >= 0              ? named
                             : view.comparedRun >= 0 ? view.comparedRun
                                                     : RunIndex(view.runs.size() - 1);
        sortWithBlanksLast(
            leaders, isReversed, [&](ResultPosition result) { return numericSortKey(view, result, run); },
            std::greater<>());
    } else if (isReversed) {
        std::reverse(leaders.begin(), leaders.end());
    }

    view.rows.clear();
    for (const ResultPosition result : std::as_const(leaders)) {
        view.rows.append(result);
        for (const ResultPosition child : facts[result].children) {
            if (isShown[size_t(child)]) {
                view.rows.append(child);
            }
        }
    }
}

bool chartsPutBestFirst(const View& view) {
    constexpr int mostRunsInFileOrder = 4;
    const ViewOptions& options = view.options;
    // Ids ascend in reading order, so unsorted ids mean that the user ordered the runs by hand.
    return options.runOrder == RunOrder::Performance ||
           (options.runOrder == RunOrder::Auto && view.runs.size() > mostRunsInFileOrder &&
            !view.isGrouped() && !options.reverseRuns && !options.lineGraphs &&
            std::ranges::is_sorted(view.runs, {}, &ViewRun::id));
}

} // namespace benchloupe
