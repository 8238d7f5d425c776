#include "models/wording/headline.h"

#include "models/analysis/explore/plot_data.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/results/frames.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/gap_words.h"
#include "models/wording/headline_title.h"
#include "models/wording/plot_words.h"
#include "models/wording/view_words.h"

namespace benchloupe {
namespace {

void describePair(Headline& headline, const View& view, const GeomeanBasis& basis, RunPair pair) {
    const GapWords words(view);
    const Gap gap = gapOf(view, basis, pair);
    const QString run = runName(view, pair.run);
    headline.basis.append(meanWords(view, basis.size()) + '.');
    if (gap.interval) {
        // The title has no figure when the gap is not clear, so the figure is given here.
        const QString figure = gap.isClear ? QString() : words.verb(false) + words.alone(gap.ratio) + ", and";
        headline.basis.append(run + figure + words.verb() + words.range(*gap.interval) +
                              " with 95% confidence.");
    }
    const double ofShownValues = basis.meanOf([&](ResultPosition result) {
        return std::log(performanceRatio(shownValueOf(view, result, pair.run),
                                         shownValueOf(view, result, pair.reference),
                                         view.set->results[result].metric.direction));
    });
    if (std::abs(ofShownValues - std::log(gap.ratio)) > view.tables->logMargin && basis.size() > 1) {
        headline.basis.append(
            "That counts samples that lie far from the others. By the medians that are shown, " + run +
            " is " + words.alone(std::exp(ofShownValues)) + '.');
    }
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        const bool isByTest = view.options.weight == Weight::Test;
        const GeomeanBasis other(view, view.voters, isByTest ? Weight::Result : Weight::Test);
        headline.workings.append("Weighting each " + QString(isByTest ? "result" : "test") + " equally, " +
                                 run + " is " + words.alone(other.ratio(pair.run, pair.reference).ratio) +
                                 '.');
    }
    if (const auto influence = basis.mostInfluentialTest(pair.run, pair.reference)) {
        headline.workings.append("Without " + influence->name + ", " + run + " is " +
                                 words.alone(influence->ratioWithout) + '.');
    }
}

void describeResources(Headline& headline, const View& view, RunIndex run) {
    QStringList means;
    for (const NamedGeomean& cost :
         meanSubject(view).isEmpty() ? costGeomeans(view) : QList<NamedGeomean>()) {
        const double ratio = cost.geomean.ratios[run]->ratio;
        means.append(cost.title + ' ' +
                     (displayPercent(1 / ratio - 1) == u"0.0%"
                          ? "unchanged"
                          : valueChangeWords({.direction = Direction::Lower}, ratio)));
    }
    if (!means.isEmpty()) {
        headline.workings.append("Apart from performance, on average with " + runName(view, run) + ": " +
                                 listed(means) + '.');
    }
}

void describeFooting(Headline& headline, const View& view) {
    if (view.hasStatistic) {
        headline.basis.append("Each value is the " + statisticWords(view) + '.');
    }
    // Without error data this sentence is left out, since warnOfMissingInterval() says more.
    if (view.tables->facts->hasSpread) {
        headline.basis.append(footingSentence(view));
    }
    if (std::ranges::any_of(view.runs, [&](const ViewRun& run) {
            return view.tables->facts->runRepeats[run.position].most == 2;
        })) {
        headline.warnings.append(
            "Two repeats of a run can show only very large differences; five are recommended.");
    }
}

void warnOfMissingInterval(Headline& headline, const View& view, const GeomeanBasis& basis,
                           const QList<RunPair>& pairs) {
    const QList<RunPair> lacking =
        itemsWhere(pairs, [&](RunPair pair) { return !gapOf(view, basis, pair).interval; });
    if (lacking.isEmpty()) {
        return;
    }
    const int tested = basis.testedCount(lacking.first().run, lacking.first().reference);
    QString warning =
        tested == 0 ? "These results have no error data (samples or error bars), so it is unknown how much "
                      "of a difference is noise."
        : 2 * tested <= basis.size()
            ? "Only " + QString::number(tested) + " of these " + counted(basis.size(), "result") +
                  (tested == 1 ? " has" : " have") +
                  " error data, so it is unknown how much of the overall difference is noise."
        : !view.options.removeOutliers
            ? "Most of the difference comes from results with no error data, so it could be noise."
            : "Outliers were removed, so the mean has no interval.";
    if (lacking.size() < pairs.size()) {
        warning =
            "For " + runName(view, lacking.first().run) + ", " + warning.front().toLower() + warning.mid(1);
    }
    headline.warnings.append(warning);
}

/// The mean leaves out a result that any run lacks, even a run of another group. Warns if that changes the
/// order within a group.
QStringList groupOrderWarning(const View& view) {
    constexpr qsizetype mostGroups = 50;
    if (!view.isGrouped() || view.geomean->positions.size() == view.voters.size()) {
        return {};
    }
    const ByRun<double> shared = GeomeanBasis(view, view.voters, view.options.weight).scores();
    for (const QString& group : view.groups.mid(0, mostGroups)) {
        const ByRun<double> own = GeomeanBasis(view, view.voters, view.options.weight, group).scores();
        QList<RunIndex> runs =
            itemsWhere(view.runs.allIndexes(), [&](RunIndex run) { return view.runs[run].group == group; });
        std::ranges::sort(runs, std::greater(), [&](RunIndex run) { return shared[run]; });
        const auto swapped = std::ranges::adjacent_find(runs, [&](RunIndex one, RunIndex next) {
            return own[next] > own[one] + 1e-9 &&
                   own[next] - own[one] + shared[one] - shared[next] > view.tables->logMargin;
        });
        if (swapped != runs.end()) {
            return {"With " + groupWords(view, *swapped) + ", " + variantWords(view, swapped[1]) +
                    " is ahead of " + variantWords(view, *swapped) +
                    " once the results count that other groups lack. Show that group alone to rank it by all "
                    "of them."};
        }
    }
    return {};
}

QList<RunPair> pairsOf(const View& view, const Story& story) {
    const auto withBaseline = [&](RunIndex run) { return RunPair{run, view.runs[run].baseline}; };
    return story.pair ? QList{*story.pair} : listOf(story.runs, withBaseline);
}

QStringList selectionWarning(const View& view, const QList<RunPair>& pairs) {
    if (!selectsByOutcome(view)) {
        return {};
    }
    const GeomeanBasis unselected(view, votersAmong(view, view.tables->resultsOfAnyOutcome),
                                  view.options.weight);
    if (unselected.isEmpty() || unselected.used() == view.geomean->positions) {
        return {};
    }
    QStringList figures;
    for (const RunPair pair : pairs) {
        const double ratio = unselected.ratio(pair.run, pair.reference).ratio;
        figures.append(runName(view, pair.run) + " is " +
                       GapWords(view, {ratio}).against(ratio, runName(view, pair.reference)));
    }
    return {"A filter picks these results by their outcome, which biases the mean. Without it, over " +
            counted(unselected.size(), "result") + ": " + listed(figures) + '.'};
}

void warnOfSparseRun(Headline& headline, const View& view) {
    QList<int> gaps(view.runs.size(), 0);
    int comparable = 0;
    for (const ResultPosition result : view.voters) {
        QList<RunIndex> lacking;
        if (!view.tables->shown->hasRatioInEveryRun(result)) {
            lacking = view.runs.allIndexes();
            lacking.removeIf([&](RunIndex run) { return figureOf(view, result, run).hasRatio; });
        }
        if (view.runs.size() - lacking.size() >= 2) {
            ++comparable;
            for (const RunIndex run : std::as_const(lacking)) {
                ++gaps[run];
            }
        }
    }
    const auto sparsest = std::max_element(gaps.cbegin(), gaps.cend());
    if (sparsest != gaps.cend() && 2 * *sparsest > comparable) {
        headline.sparseRun = view.runs[RunIndex(sparsest - gaps.cbegin())].name;
        const QString share = comparable == 1
                                  ? "the one result"
                                  : QString::number(*sparsest) + " of the " + counted(comparable, "result");
        headline.warnings.append(headline.sparseRun + " has no usable value for " + share +
                                 " that other runs share. A mean takes only what every visible run has, so "
                                 "hiding this run may help.");
    }
}

} // namespace

Headline headlineOf(const View& view) {
    Headline headline{.systems = fairnessOf(view)};
    if (!view.geomean) {
        headline.title = view.runs.size() == 1 && !view.rows.isEmpty()
                             ? view.runs.first().name + ": " + counted(view.rows.size(), "result")
                             : "No overall figure";
        headline.basis.append(whyNoGeomean(view));
        headline.basis += isSweep(view) ? sweepSentences(view) : QStringList();

        headline.findings = weightiest(findingsOf(view, {view.runs.allIndexes()}));
        warnOfSparseRun(headline, view);
        return headline;
    }
    const GeomeanBasis basis(view, view.geomean->positions, view.options.weight);
    const Title title = titleOf(view, basis);
    const QList<Finding> findings = findingsOf(view, title.story);
    headline.title = title.text + caveatOf(view, basis, title, findings);
    headline.findings = weightiest(findings);
    headline.dependsOn = title.story.dependsOn;
    for (const Note& note : view.notes) {
        if (note.kind == NoteKind::Averaged || note.kind == NoteKind::Misleading) {
            headline.warnings.append(note.sentence());
        }
    }
    if (title.story.pair) {
        describePair(headline, view, basis, *title.story.pair);
        describeResources(headline, view, title.story.pair->run);
    } else {
        headline.basis.append(meanWords(view, basis.size()) + ", within each group.");
        headline.workings = groupWorkings(view, basis);
    }
    describeFooting(headline, view);

    warnOfMissingInterval(headline, view, basis, pairsOf(view, title.story));
    headline.warnings += selectionWarning(view, pairsOf(view, title.story)) + groupOrderWarning(view);
    warnOfSparseRun(headline, view);
    return headline;
}

QStringList Headline::allWarnings() const {
    return systems.isWarning ? warnings + QStringList{systems.sentence} : warnings;
}

QStringList warningsForCharts(const View& view) {
    if (!view.geomean) {
        return {};
    }
    const Story story = titleOf(view, GeomeanBasis(view, view.geomean->positions, view.options.weight)).story;
    QStringList warnings = selectionWarning(view, pairsOf(view, story)) + groupOrderWarning(view);
    if (!story.dependsOn.isEmpty()) {
        warnings.append("Most of the difference between " + runName(view, story.pair->run) + " and " +
                        runName(view, story.pair->reference) + " is in " + story.dependsOn + '.');
    }
    warnings += listOf(conditionFindings(view, story), &Finding::text);
    const auto isTrimmed = [&](ResultPosition result) {
        return framesBehind(*view.set, result) != nullptr &&
               std::ranges::any_of(view.runs, [&](const ViewRun& run) {
                   return hasTrimmedFrames(*view.set, result, run.position);
               });
    };
    if (std::ranges::any_of(view.geomean->positions, isTrimmed)) {
        warnings.append("Frames were trimmed from some captures.");
    }
    if (const auto drifting = driftingResults(view, story);
        2 * drifting.size() >= view.geomean->positions.size()) {
        warnings.append("The samples drift, as with warm-up or throttling.");
    }
    return warnings;
}

QString whyNoGeomean(const View& view) {
    if (view.runs.size() < 2) {
        return view.runs.isEmpty() ? "Every run is hidden."
               : isSweep(view)
                   ? "This is one run at many settings, so there is no other run to compare it with."
                   : "There is only one run, so there is nothing to compare.";
    }
    if (view.rows.isEmpty()) {
        return "The filters hide every result.";
    }
    if (view.comparedRun < 0) {
        return "No group has both the baseline and another run.";
    }
    const QList<ResultPosition> bars = itemsWhere(
        view.rows, [&](ResultPosition at) { return view.set->results[at].kind == ResultKind::Bar; });
    const QList<ResultPosition>& directed = view.voters;
    const auto isLacking = [&](ResultPosition at) { return isIncomplete(view, at); };
    const bool anyShared = !std::ranges::all_of(directed, isLacking);
    const QString cause = bars.isEmpty()       ? "No shown result is a single figure"
                          : directed.isEmpty() ? "It is not known whether higher or lower is better"
                          : anyShared ? "Every result that the runs share has a value of zero or less"
                                      : "No comparable result has a value for every visible run";
    return cause + ", so there is no geometric mean.";
}

} // namespace benchloupe
