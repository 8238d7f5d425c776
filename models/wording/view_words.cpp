#include "models/wording/view_words.h"

#include "models/analysis/factors/factors.h"
#include "models/analysis/options/value_options.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <algorithm>
#include <cmath>

#include <QSet>

namespace benchloupe {

namespace {

QString timesRunWords(int fewest, int most) {
    return most <= 1        ? "once"
           : fewest == most ? (most == 2 ? QString("twice") : displayNumber(most) + " times")
                            : displayNumber(fewest) + " to " + displayNumber(most) + " times";
}

/// `times` is "once", or "5 times".
QString repeatsSentence(const QString& times, qsizetype otherRuns) {
    return "Each system was run " + times +
           (otherRuns > 0      ? ", and the noise is taken from " + counted(otherRuns, "other run") + '.'
            : times == u"once" ? ", with several samples per test, so small differences may be noise."
                               : ".");
}

} // namespace

int barCount(const ResultSet& set) {
    return int(std::ranges::count(set.results, ResultKind::Bar, &Result::kind));
}

int shownBarCount(const View& view) {
    return int(std::count_if(view.rows.begin(), view.rows.end(), [&](ResultPosition position) {
        return view.set->results[position].kind == ResultKind::Bar;
    }));
}

QString resultCountWords(const View& view) {
    const int bars = shownBarCount(view);
    return displayNumber(bars, 0) + " of " + counted(barCount(*view.set), "result") +
           (view.rows.size() > bars ? " and " + counted(view.rows.size() - bars, "other row") : QString());
}

QString disclosure(const View& view, int used) {
    const int bars = barCount(*view.set);
    QStringList parts = {used < bars ? QString::number(used) + " of " + counted(bars, "result")
                                     : counted(used, "result")};
    if (const QStringList hidden = hiddenKinds(view);
        !hidden.isEmpty() &&
        (view.rows.size() < view.set->results.size() || !view.arranged->droppedValues.isEmpty())) {
        parts.append("hidden: " + hidden.join(", "));
    }
    if (const qsizetype hiddenRuns = view.allRuns.size() - view.runs.size(); hiddenRuns > 0) {
        parts.append(counted(hiddenRuns, "run") + " hidden");
    }
    if (view.options.removeOutliers && !view.hasStatistic) {
        parts.append("outliers removed");
    }
    if (const QString statistic = statisticWords(view); !statistic.isEmpty()) {
        parts.append(statistic);
    }
    return parts.join("; ");
}

QString meanDisclosure(const View& view, int used) {
    QStringList parts = {disclosure(view, used)};
    if (shownBarCount(view) > view.voters.size()) {
        const QSet<ResultPosition> voters(view.voters.begin(), view.voters.end());
        const QList<ResultPosition> others = itemsWhere(view.rows, [&](ResultPosition result) {
            return view.set->results[result].kind == ResultKind::Bar && !voters.contains(result);
        });
        parts.append("not in the mean: " + metricsWords(view, others));
    }
    if (const qsizetype lacking = view.voters.size() - used; lacking > 0) {
        parts.append(counted(lacking, "lacks", "lack") + " a figure to compare for some run");
    }
    return parts.join("; ");
}

QString tableDisclosure(const View& view) {
    const bool leavesOut = view.rows.size() < view.set->results.size() ||
                           view.runs.size() < view.allRuns.size() || view.options.removeOutliers ||
                           !statisticWords(view).isEmpty();
    return leavesOut ? disclosure(view, shownBarCount(view)) : QString();
}

QString meanWords(const View& view, int used) {
    const SetFacts& facts = *view.tables->facts;
    static const QStringList votes = {"", ", weighting each workload equally",
                                      ", weighting each test equally"};
    if (!view.voters.isEmpty() && roleAt(view, view.voters.first()) != MetricRole::Performance) {
        return (used == 1 ? "From " : "Geometric mean of ") + counted(used, "result") + " in " +
               meanSubject(view) + ", as no performance result is shown";
    }
    const auto candidates = int(std::ranges::count_if(facts.results, [](const SetFacts::OfResult& result) {
        return result.metric >= 0 && result.role == MetricRole::Performance;
    }));
    const QString noun = candidates < barCount(*view.set) ? "performance result" : "result";
    if (candidates == 1) {
        return "From the only " + noun;
    }
    const QString results = used < candidates ? QString::number(used) + " of " + counted(candidates, noun)
                            : candidates == 2 ? "both " + noun + 's'
                                              : "all " + counted(candidates, noun);
    return "Geometric mean of " + results + votes[int(view.options.weight)];
}

QString metricsWords(const View& view, const QList<ResultPosition>& results) {
    return listed(
        distinctTextsOf(results, [&](ResultPosition at) { return metricNameOf(view.set->results[at]); }));
}

QString meanSubject(const View& view) {
    const SetFacts& facts = *view.tables->facts;
    QStringList names;
    for (const ResultPosition result : view.voters) {
        if (facts.results[result].role == MetricRole::Performance) {
            return {};
        }
        names.append(facts.metrics[facts.results[result].metric].name);
    }
    names.removeDuplicates();
    return listed(names);
}

QString marginWords(const View& view) {
    return exactNumber(view.options.marginPercent) + '%';
}

QString baselineWords(const View& view) {
    return factorValueWords(view, view.options.compareBy, view.baselineName()) +
           (view.isGrouped() ? " in the same group" : "");
}

QString footingSentence(const View& view) {
    const SetFacts& facts = *view.tables->facts;
    SetFacts::RepeatRange all;
    for (const ViewRun& run : view.runs) {
        if (const SetFacts::RepeatRange& own = facts.runRepeats[run.position]; own.most > 0) {
            all.add(own.fewest);
            all.add(own.most);
        }
    }
    return facts.hasSpread || facts.otherRunCount > 0
               ? repeatsSentence(timesRunWords(all.fewest, all.most), facts.otherRunCount)
               : "Each system was run once.";
}

QString footingSentence(const View& view, RowIndex row, RunIndex run) {
    const auto repeatsOf = [&](RunIndex side) {
        const Measured* measured = view.measurement(row, side).measured();
        return measured != nullptr ? measured->repeatCount() : 1;
    };
    const int own = repeatsOf(run);
    const int theirs = repeatsOf(view.runs[run].baseline);
    return repeatsSentence(timesRunWords(std::min(own, theirs), std::max(own, theirs)),
                           view.result(row).otherRuns.size());
}

bool isTimeTaken(const Metric& metric) {
    return metric.direction == Direction::Lower && Unit::of(metric.unit).isTime;
}

QString multipleWords(double ratio, bool isTime) {
    return timesText(ratio) + (isTime ? " the time" : " as high");
}

QString valueChangeWords(const Metric& metric, double ratio) {
    const bool isTime = isTimeTaken(metric);
    const double ofValues = metric.ratioOfValues(ratio);
    if (ofValues > largestPercentRatio) {
        return multipleWords(ofValues, isTime);
    }
    const QString amount = displayPercent(std::abs(ofValues - 1));
    if (isTime) {
        return amount + (ofValues < 1 ? " less time" : " more time");
    }
    return amount + (ofValues < 1 ? " lower" : " higher");
}

IndexedList<RunIndex, double> largestValueRatios(const View& view) {
    IndexedList<RunIndex, double> largest(view.runs.size());
    if (view.rows.isEmpty()) {
        return largest;
    }
    const VisibleFigures figures(view);
    for (const ResultPosition result : view.rows) {
        figures.forEach(result, [&](RunIndex run, const Figure& own) {
            if (!view.runs[run].isCompared() || !own.hasRatio) {
                return;
            }
            if (const Figure& baseline = figureOf(view, result, view.runs[run].baseline); baseline.hasRatio) {
                largest[run] =
                    std::max(largest[run], view.options.normalize ? std::exp(own.score - baseline.score)
                                                                  : own.value / baseline.value);
            }
        });
    }
    return largest;
}

QString valueIntervalText(const Metric& metric, Interval ratios, Notation notation) {
    const auto [low, high] =
        std::minmax({metric.ratioOfValues(ratios.low), metric.ratioOfValues(ratios.high)});
    return valueChangeText(low, notation) + " to " + valueChangeText(high, notation);
}

QString factorValueWords(const View& view, const QString& factor, const QString& value) {
    const Factor* known = factor.isEmpty() || !view.factors ? nullptr : view.factors->named(factor);
    const bool isBareNumber = parseNumber(value).has_value();
    return known != nullptr && known->isNamed && known->kind != Factor::Kind::Run && isBareNumber
               ? known->name + ' ' + value
               : value;
}

QString variantWords(const View& view, RunIndex run) {
    return factorValueWords(view, view.options.compareBy, view.runs[run].variant);
}

QString groupWords(const View& view, RunIndex run) {
    return factorValueWords(view, view.options.groupBy, view.runs[run].group);
}

QString runName(const View& view, RunIndex run) {
    static const QStringList quantities = {"all", "none", "both",    "some",
                                           "any", "each", "nothing", "everything"};
    const ViewRun& shown = view.runs[run];
    if (quantities.contains(shown.name, Qt::CaseInsensitive)) {
        return quoted(shown.name);
    }
    const QString variant = variantWords(view, run);
    const QString group = groupWords(view, run);
    return variant == shown.variant && group == shown.group ? shown.name
           : group.isEmpty()                                ? variant
                                                            : group + ": " + variant;
}

QString resultWords(const View& view, RowIndex row) {
    const SetFacts& facts = *view.tables->facts;
    const SetFacts::OfResult& own = view.factsOf(row);
    const QString metric = own.metric >= 0 ? facts.metrics[own.metric].name : QString();
    const bool isNamed =
        own.role != MetricRole::Performance ||
        (facts.workloadSizes.value(own.workload) > 1 && view.result(row).metric.name.isEmpty());
    const QString& title = view.result(row).title;
    const bool addsMetric =
        isNamed && !own.shortOptions.contains(metric) && title.compare(metric, Qt::CaseInsensitive) != 0;
    const QStringList details = nonEmptyTexts({own.shortOptions, addsMetric ? metric : QString()});
    return title + (details.isEmpty() ? QString() : " (" + details.join(", ") + ')');
}

QString lossVerb(const View& view, const Loss& loss) {
    return !loss.isFailure ? " lacks "
           : failureOf(view.measurement(loss.row, loss.run)) == Failure::Partial
               ? " failed in some samples of "
               : " failed ";
}

QString baselineSentence(const View& view) {
    static const QStringList reasons = {
        "as chosen", "going by its name", "going by its name, which is that of a main branch",
        "going by a word such as “old” or “base” in its name", "which comes first"};
    return "The baseline is " + view.baselineName() + ", " + reasons[int(view.baselineReason)] + '.';
}

QString statisticWords(const View& view) {
    return view.hasStatistic ? statisticName(view.options.statistic) + " of the samples" : QString();
}

} // namespace benchloupe
