#include "models/wording/headline_title.h"

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/gap_words.h"
#include "models/wording/view_words.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

Title pairTitle(const View& view, const GeomeanBasis& basis, RunPair pair) {
    Title title{.story = {{pair.run}, pair}};
    const Gap gap = gapOf(view, basis, pair);
    const QString run = runName(view, pair.run);
    const QString reference = runName(view, pair.reference) +
                              (meanSubject(view).isEmpty() ? QString() : " in " + meanSubject(view));
    title.isAboutRun = gap.isClear || gap.isLevel;
    if (gap.isClear) {
        title.text = run + GapWords(view).verb(gap.interval.has_value()) +
                     GapWords(view).against(gap.ratio, reference) +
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

/// The names of the resource metrics in which all of the run's clear changes have the `wanted` verdict.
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
    for (const auto& [metric, own] : counts.asKeyValueRange()) {
        if (own[wanted] > 0 && own[wanted] == own[Verdict::Better] + own[Verdict::Worse]) {
            names.append(facts.metrics[metric].name);
        }
    }
    return names;
}

} // namespace

QString verbOf(const Ratio& ratio) {
    return ratio.interval ? " is " : " measured ";
}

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

QString mixedClause(const View& view, const QList<RunIndex>& runs) {
    VerdictCounts counts;
    double largestUntested = 0;
    for (const ResultPosition result : view.voters) {
        for (const RunIndex run : runs) {
            const std::optional<Verdict> verdict = verdictOf(view, result, run);
            ++counts[verdict.value_or(Verdict::Untested)];
            if (const auto comparison =
                    verdict == Verdict::Untested ? comparisonOf(view, result, run) : std::nullopt) {
                // Use the change of the value, not of performance, to agree with the findings below the
                // title.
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
    // With a single result, use that result's own verdict, which also allows for outlying samples.
    if (const auto only = isAgainstBaseline && basis.size() == 1
                              ? comparisonOf(view, view.geomean->positions.first(), pair.run)
                              : std::nullopt;
        only && only->interval) {
        // The mean's interval allows for single runs, and is the one that the ranking shows.
        const Ratio& mean = *view.geomean->ratios[pair.run];
        return {mean.interval && qFuzzyCompare(mean.ratio, only->ratio) &&
                        mean.interval->contains(1) != only->isReal()
                    ? mean
                    : Ratio(*only),
                only->verdict == Verdict::Same, only->isReal()};
    }
    const Ratio ratio =
        isAgainstBaseline ? *view.geomean->ratios[pair.run] : basis.ratio(pair.run, pair.reference);
    const bool isLevel = ratio.interval ? std::max(-std::log(ratio.interval->low),
                                                   std::log(ratio.interval->high)) <= view.tables->logMargin
                                        : ratio.lead() < 0.0005;
    return {ratio, isLevel, !isLevel && (!ratio.interval || !ratio.interval->contains(1))};
}

Title titleOf(const View& view, const GeomeanBasis& basis) {
    if (view.isAboutOnePair()) {
        return pairTitle(view, basis, {view.comparedRun, view.runs[view.comparedRun].baseline});
    }
    return view.isGrouped() ? Title{.text = groupsTitle(view, basis), .story = {view.comparedRuns()}}
                            : rankingTitle(view, basis);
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
    if (!title.story.pair) {
        return {};
    }
    if (title.story.runs != QList{title.story.pair->run}) {
        // A winner that failed the hardest test wins only among the rest.
        const RunIndex first = ranked(view, view.runs.allIndexes()).first();
        const qsizetype failed = std::ranges::count(lossesOf(view, first), true, &Loss::isFailure);
        return failed > 0 ? "; " + runName(view, first) + " failed " + counted(failed, "result") : QString();
    }
    const RunIndex run = title.story.pair->run;
    const Gap gap = gapOf(view, basis, *title.story.pair);
    const bool isAhead = gap.isClear && gap.ratio > 1;
    const bool isBehind = gap.isClear && gap.ratio < 1;
    const auto clause = [&](const QString& predicate, bool agrees) {
        return (title.isAboutRun && title.story.dependsOn.isEmpty() ? QString(agrees ? ", and " : ", but ")
                                                                    : "; " + runName(view, run) + ' ') +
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
        return clause("is worse in " + listed(worse), false);
    }
    const QStringList better = costsThatAre(Verdict::Better, view, run);
    return better.isEmpty() || isAhead ? QString() : clause("is better in " + listed(better), !isBehind);
}

} // namespace benchloupe
