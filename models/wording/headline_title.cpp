#include "models/wording/headline_title.h"

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

QString marginWords(const View& view) {
    return exactNumber(view.options.marginPercent) + '%';
}

QString verbOf(const Ratio& ratio) {
    return ratio.interval ? " is " : " measured ";
}

/// ", but only because of Boot Time", where leaving one test out undoes the lead.
QString dependenceClause(const View& view, const GeomeanBasis& basis, const Gap& gap, Story& story) {
    const double logRatio = std::log(gap.ratio);
    const auto influence = basis.testCount() >= 3
                               ? basis.mostInfluentialTest(story.pair->run, story.pair->reference)
                               : std::nullopt;
    if (!influence || std::abs(logRatio) <= view.tables->logMargin ||
        std::log(influence->ratioWithout) / logRatio >= 0.5) {
        return {};
    }
    story.dependsOn = influence->name;
    const double left = std::log(influence->ratioWithout) * (logRatio < 0 ? -1 : 1);
    return (left <= view.tables->logMargin / 2 ? ", but only because of " : ", mostly because of ") +
           influence->name;
}

Title pairTitle(const View& view, const GeomeanBasis& basis, RunPair pair) {
    Title title{.story = {{pair.run}, pair}};
    const Gap gap = gapOf(view, basis, pair);
    const QString run = view.runs[pair.run].name;
    const QString reference = view.runs[pair.reference].name +
                              (meanSubject(view).isEmpty() ? QString() : " in " + meanSubject(view));
    title.isAboutRun = gap.isClear || gap.isLevel;
    if (gap.isClear) {
        title.text = run + verbOf(gap) + gapWords(view, gap.ratio) + reference +
                     dependenceClause(view, basis, gap, title.story);
    } else if (gap.isLevel) {
        title.text = run + verbOf(gap) +
                     (gap.interval ? "within " + marginWords(view) + " of " : "the same as ") + reference +
                     mixedClause(view, {pair.run});
    } else {
        title.text = "No clear winner between " + run + " and " + reference + mixedClause(view, {pair.run});
    }
    return title;
}

QString restClause(const View& view, const QList<RunIndex>& rest) {
    const auto ratioOf = [&](RunIndex run) { return view.geomean->ratios[run]->ratio; };
    const auto [lowest, highest] = std::ranges::minmax(rest, {}, ratioOf);
    const Interval range{ratioOf(lowest), ratioOf(highest)};
    const QString subject =
        rest.size() == 1 ? view.runs[rest.first()].name : "the other " + QString::number(rest.size());
    if (std::max(-std::log(range.low), std::log(range.high)) <= view.tables->logMargin) {
        return "; " + subject + (rest.size() == 1 ? " is" : " are") + " within " + marginWords(view);
    }
    return "; " + subject + " measured " + shownChange(view, range.low) +
           (rest.size() == 1 ? QString() : " to " + shownChange(view, range.high));
}

/// The run furthest from the baseline, then the rest.
Title baselineTitle(const View& view, const GeomeanBasis& basis, const QList<RunIndex>& compared) {
    const RunIndex baseline = view.runs[compared.first()].baseline;
    RunIndex furthest;
    Gap widest;
    bool areAllLevel = true;
    for (const RunIndex run : compared) {
        const Gap gap = gapOf(view, basis, {run, baseline});
        const bool isSlight = !gap.interval && std::abs(std::log(gap.ratio)) <= view.tables->logMargin;
        areAllLevel = areAllLevel && (gap.isLevel || isSlight);
        if (gap.isClear && !isSlight && gap.lead() > widest.lead()) {
            furthest = run;
            widest = gap;
        }
    }
    if (furthest < 0) {
        return {(areAllLevel ? "Every run" + verbOf(*view.geomean->ratios[view.comparedRun]) + "within " +
                                   marginWords(view) + " of "
                             : QString("No run differs clearly from ")) +
                    view.runs[baseline].name + mixedClause(view, compared),
                {compared, RunPair{view.comparedRun, baseline}}};
    }
    Title title = pairTitle(view, basis, {furthest, baseline});
    QList<RunIndex> rest = compared;
    rest.removeAll(furthest);
    title.text += restClause(view, rest);
    title.story.runs = compared;
    title.isAboutRun = false;
    return title;
}

/// Of runs that share one baseline.
QList<RunIndex> rankingOf(const View& view) {
    QList<RunIndex> ranking = view.runs.allIndexes();
    std::ranges::stable_sort(ranking, std::greater(),
                             [&](RunIndex run) { return view.geomean->ratios[run]->ratio; });
    return ranking;
}

/// Verdicts are against the baseline, so where the story is about that, they are its rival's.
Story storyOfRivals(const View& view, RunPair pair) {
    return {{view.runs[pair.run].isCompared() ? pair.run : pair.reference}, pair};
}

/// A highlighted run's place, and its nearest rivals.
Title placeTitle(const View& view, const GeomeanBasis& basis, RunIndex run) {
    static const QStringList places = {"first", "second", "third", "fourth", "fifth"};
    const QList<RunIndex> ranking = rankingOf(view);
    const qsizetype place = ranking.indexOf(run);
    QStringList rivals;
    for (const qsizetype other : {place - 1, place + 1}) {
        if (other >= 0 && other < ranking.size()) {
            const Gap gap = gapOf(view, basis, {run, ranking[other]});
            rivals.append((gap.isClear ? gapWords(view, gap.ratio) : "not clearly apart from ") +
                          view.runs[ranking[other]].name);
        }
    }
    const RunPair pair{run, ranking[place == 0 ? 1 : place - 1]};
    const QString word =
        place + 1 == ranking.size() ? "last" : places.value(place, "number " + QString::number(place + 1));
    return {view.runs[run].name + verbOf(basis.ratio(pair.run, pair.reference)) + word + " of " +
                counted(ranking.size(), "run") + ", " + rivals.join(" and "),
            storyOfRivals(view, pair), true};
}

Title winnerTitle(const View& view, const GeomeanBasis& basis) {
    const QList<RunIndex> ranking = rankingOf(view);
    const RunPair top{ranking[0], ranking[1]};
    Title title{.story = storyOfRivals(view, top)};
    const QString field = counted(ranking.size(), "run");
    const QString first = view.runs[top.run].name;
    if (const Gap lead = gapOf(view, basis, top);
        lead.isClear && (lead.interval || std::log(lead.ratio) > view.tables->logMargin)) {
        title.text = first + verbOf(lead) + "first of " + field + ", " + gapWords(view, lead.ratio) +
                     view.runs[top.reference].name + dependenceClause(view, basis, lead, title.story);
        title.isAboutRun = true;
    } else if (const Gap last = gapOf(view, basis, {ranking.last(), top.run});
               last.isClear && -std::log(last.ratio) > view.tables->logMargin) {
        title.text = "No clear winner among " + field + "; " + view.runs[ranking.last()].name + verbOf(last) +
                     "last, " + gapWords(view, last.ratio) + first;
        title.story = storyOfRivals(view, {ranking.last(), top.run});
    } else {
        title.text = "No clear winner among " + field;
        title.story.runs = {view.comparedRun};
    }
    return title;
}

/// The costs in which the run is only ever better, or only ever worse.
QStringList costsThatAre(Verdict wanted, const View& view, RunIndex run) {
    const SetFacts& facts = *view.tables->facts;
    QMap<int, VerdictCounts> counts;
    for (const ResultPosition result :
         meanSubject(view).isEmpty() ? QList<ResultPosition>(view.rows) : QList<ResultPosition>()) {
        if (const auto verdict = facts.results[result].role == MetricRole::Cost ? verdictOf(view, result, run)
                                                                                : std::nullopt) {
            ++counts[facts.results[result].metric][*verdict];
        }
    }
    QStringList names;
    for (auto metric = counts.cbegin(); metric != counts.cend(); ++metric) {
        if ((*metric)[wanted] > 0 &&
            (*metric)[wanted] == (*metric)[Verdict::Better] + (*metric)[Verdict::Worse]) {
            names.append(facts.metrics[metric.key()].name);
        }
    }
    return names;
}

} // namespace

QString mixedClause(const View& view, const QList<RunIndex>& runs) {
    VerdictCounts counts;
    double largestUntested = 0;
    for (const ResultPosition result : view.voters) {
        for (const RunIndex run : runs) {
            const std::optional<Verdict> verdict = verdictOf(view, result, run);
            ++counts[verdict.value_or(Verdict::Untested)];
            if (const auto comparison =
                    verdict == Verdict::Untested ? comparisonOf(view, result, run) : std::nullopt) {
                // Of the values themselves, as the findings below the headline say it.
                const double ratio = view.set->results[result].metric.ratioOfValues(comparison->ratio);
                largestUntested = std::max(largestUntested, std::abs(ratio - 1));
            }
        }
    }
    QStringList parts;
    for (const Verdict verdict : {Verdict::Worse, Verdict::Better}) {
        if (counts[verdict] > 0) {
            parts.append((parts.isEmpty() ? counted(counts[verdict], "result is", "results are")
                                          : QString::number(counts[verdict])) +
                         ' ' + verdictWord(verdict));
        }
    }
    constexpr double telling = 0.1;
    if (parts.isEmpty() && largestUntested > telling) {
        parts.append("single results differ by up to " + displayPercent(largestUntested));
    }
    return parts.isEmpty() ? QString() : " overall, though " + listed(parts);
}

Gap gapOf(const View& view, const GeomeanBasis& basis, RunPair pair) {
    const bool isAgainstBaseline = view.runs[pair.run].baseline == pair.reference;
    // The mean of one result is that result, whose own test also allows for stalls.
    if (const auto only = isAgainstBaseline && basis.size() == 1
                              ? comparisonOf(view, view.geomean->positions.first(), pair.run)
                              : std::nullopt;
        only && only->interval) {
        return {*only, only->verdict == Verdict::Same, only->isReal()};
    }
    const Ratio ratio =
        isAgainstBaseline ? *view.geomean->ratios[pair.run] : basis.ratio(pair.run, pair.reference);
    const bool isLevel = ratio.interval ? std::max(-std::log(ratio.interval->low),
                                                   std::log(ratio.interval->high)) <= view.tables->logMargin
                                        : ratio.lead() < 0.0005;
    return {ratio, isLevel, !isLevel && (!ratio.interval || !ratio.interval->contains(1))};
}

Title titleOf(const View& view, const GeomeanBasis& basis) {
    const QList<RunIndex> compared = view.comparedRuns();
    if (compared.size() == 1 || view.runs[view.comparedRun].name == view.options.comparedRun) {
        return pairTitle(view, basis, {view.comparedRun, view.runs[view.comparedRun].baseline});
    }
    if (view.isGrouped()) {
        return {.text = groupsTitle(view, basis, compared), .story = {compared}};
    }
    if (std::ranges::count_if(view.runs, &ViewRun::isHighlighted) == 1) {
        return placeTitle(view, basis, view.runs.find([](const ViewRun& run) { return run.isHighlighted; }));
    }
    return view.baselineReason == BaselineReason::First ? winnerTitle(view, basis)
                                                        : baselineTitle(view, basis, compared);
}

QString caveatOf(const View& view, const GeomeanBasis& basis, const Title& title,
                 const QList<Finding>& findings) {
    const auto has = [&](Finding::Kind kind) {
        return std::ranges::count(findings, kind, &Finding::kind) > 0;
    };
    if (has(Finding::Kind::Busy)) {
        return "; the machine was busy";
    }
    if (has(Finding::Kind::Drift) && 2 * driftingResults(view, title.story).size() >= basis.size()) {
        return "; the samples drift";
    }
    if (!title.story.pair || title.story.runs != QList{title.story.pair->run}) {
        return {};
    }
    const RunIndex run = title.story.pair->run;
    const Gap gap = gapOf(view, basis, *title.story.pair);
    const bool isAhead = gap.isClear && gap.ratio > 1;
    const bool isBehind = gap.isClear && gap.ratio < 1;
    const auto clause = [&](const QString& predicate, bool agrees) {
        return (title.isAboutRun && title.story.dependsOn.isEmpty() ? QString(agrees ? ", and " : ", but ")
                                                                    : "; " + view.runs[run].name + ' ') +
               predicate;
    };
    if (const QList<Loss> losses = lossesOf(view, run); !losses.isEmpty()) {
        const qsizetype failed = std::ranges::count(losses, true, &Loss::isFailure);
        return clause(failed > 0 ? "failed " + counted(failed, "result")
                                 : "lacks " + counted(losses.size(), "result"),
                      isBehind);
    }
    if (view.runs[run].baseline != title.story.pair->reference) {
        return {};
    }
    if (const QStringList worse = costsThatAre(Verdict::Worse, view, run); !worse.isEmpty() && !isBehind) {
        return clause("is worse in " + listed(worse, 3), false);
    }
    const QStringList better = costsThatAre(Verdict::Better, view, run);
    return better.isEmpty() || isAhead ? QString() : clause("is better in " + listed(better, 3), !isBehind);
}

} // namespace benchloupe
