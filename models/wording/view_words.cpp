#include "models/wording/view_words.h"

#include "models/analysis/view/filters.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {

namespace {

QString repeatWords(int repeats) {
    return repeats > 1 ? counted(repeats, "repeat") : QString("one run");
}

QString otherRunWords(qsizetype count) {
    return count > 0 ? ", with the noise of " + counted(count, "other run") : QString();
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

QString disclosure(const View& view, int used) {
    const int bars = barCount(*view.set);
    QStringList parts = {used < bars ? QString::number(used) + " of " + counted(bars, "result")
                                     : counted(used, "result")};
    if (const QStringList hidden = hiddenKinds(view); !hidden.isEmpty()) {
        parts.append("hidden: " + hidden.join(", "));
    }
    if (const qsizetype hiddenRuns = view.allRuns.size() - view.runs.size(); hiddenRuns > 0) {
        parts.append(counted(hiddenRuns, "run") + " hidden");
    }
    if (view.options.removeOutliers) {
        parts.append("outliers removed");
    }
    return parts.join("; ");
}

QString meanDisclosure(const View& view, int used) {
    QStringList parts = {disclosure(view, used)};
    if (const qsizetype others = shownBarCount(view) - view.voters.size(); others > 0) {
        const bool areUndirected = std::ranges::any_of(view.rows, [&](ResultPosition result) {
            return view.set->results[result].kind == ResultKind::Bar &&
                   !view.set->results[result].metric.hasDirection();
        });
        parts.append(counted(others, "measures", "measure") + " something else" +
                     (areUndirected ? ", or in no known direction" : ""));
    }
    if (const qsizetype lacking = view.voters.size() - used; lacking > 0) {
        parts.append(counted(lacking, "lacks", "lack") + " a figure to compare for some run");
    }
    return parts.join("; ");
}

QString tableDisclosure(const View& view) {
    const bool leavesOut = view.rows.size() < view.set->results.size() ||
                           view.runs.size() < view.allRuns.size() || view.options.removeOutliers;
    return leavesOut ? disclosure(view, shownBarCount(view)) : QString();
}

QString meanWords(const View& view, int used) {
    const SetFacts& facts = *view.tables->facts;
    static const QStringList votes = {"", " with one vote per workload", " with one vote per test"};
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
    return listed(names, 3);
}

QString baselineWords(const View& view) {
    return view.baselineName() + (view.isGrouped() ? " in the same group" : "");
}

QString changeIntervalText(const Interval& ratios) {
    return displayChange(ratios.low - 1) + " to " + displayChange(ratios.high - 1);
}

QString footingWords(const View& view) {
    const SetFacts& facts = *view.tables->facts;
    SetFacts::RepeatRange all;
    for (const ViewRun& run : view.runs) {
        if (const SetFacts::RepeatRange& own = facts.runRepeats[run.position]; own.most > 0) {
            all.add(own.fewest);
            all.add(own.most);
        }
    }
    return (all.fewest == all.most ? QString() : QString::number(all.fewest) + " to ") +
           repeatWords(all.most) + " a side" + otherRunWords(facts.otherRunCount);
}

QString footingWords(const View& view, RowIndex row, RunIndex run) {
    const auto repeatsOf = [&](RunIndex side) {
        const Measured* measured = view.measurement(row, side).measured();
        return measured != nullptr ? measured->repeatCount() : 1;
    };
    const int own = repeatsOf(run);
    const int theirs = repeatsOf(view.runs[run].baseline);
    return repeatWords(own) + (own == theirs ? " a side" : " against " + repeatWords(theirs)) +
           otherRunWords(view.result(row).otherRuns.size());
}

QString timesText(double ratio) {
    return (ratio < 0.1 ? displayRatio(ratio)
                        : displayNumber(ratio, std::abs(ratio - 1) < 0.1 ? 3
                                               : ratio < 10              ? 2
                                                                         : 0)) +
           "×";
}

QString changeOrTimes(double change) {
    return change + 1 > largestPercentRatio ? displayNumber(change + 1, change < 8.95 ? 1 : 0) + "×"
                                            : displayChange(change);
}

bool isTimeTaken(const Metric& metric) {
    return metric.direction == Direction::Lower && Unit::of(metric.unit).isTime;
}

QString differenceWords(double ratio, bool isTime) {
    const QString amount = displayPercent(std::abs(ratio - 1));
    if (isTime) {
        return amount + (ratio < 1 ? " less" : " more");
    }
    return amount + (ratio < 1 ? " lower" : " higher");
}

QString multipleWords(double ratio, bool isTime) {
    return timesText(ratio) + (isTime ? " the time" : " as high");
}

QString shownChange(const View& view, double ratio) {
    return view.options.normalize ? timesText(ratio) : changeOrTimes(ratio - 1);
}

QString gapWords(const View& view, double ratio) {
    return view.options.normalize
               ? "at " + timesText(ratio) + " the performance of "
               : displayPercent(std::abs(ratio - 1)) + (ratio >= 1 ? " ahead of " : " behind ");
}

QString resultWords(const View& view, RowIndex row) {
    const SetFacts& facts = *view.tables->facts;
    const SetFacts::OfResult& own = view.factsOf(row);
    const QString metric = own.metric >= 0 ? facts.metrics[own.metric].name : QString();
    const bool isNamed =
        own.role != MetricRole::Performance ||
        (facts.workloadSizes.value(own.workload) > 1 && view.result(row).metric.name.isEmpty());
    QStringList details = {own.shortOptions,
                           isNamed && !own.shortOptions.contains(metric) &&
                                   view.result(row).title.compare(metric, Qt::CaseInsensitive) != 0
                               ? metric
                               : QString()};
    details.removeAll(QString());
    return view.result(row).title + (details.isEmpty() ? QString() : " (" + details.join(", ") + ')');
}

QString lossVerb(const View& view, const Loss& loss) {
    return !loss.isFailure ? " lacks "
           : failureOf(view.measurement(loss.row, loss.run)) == Failure::Partial
               ? " failed in some samples of "
               : " failed ";
}

QString baselineSentence(const View& view) {
    static const QStringList reasons = {"it was chosen", "it is named as a baseline is",
                                        "it is named as a main branch is",
                                        "only its name reads like a baseline's", "it comes first"};
    return "The baseline is " + view.baselineName() + ", because " + reasons[int(view.baselineReason)] + '.';
}

} // namespace benchloupe
