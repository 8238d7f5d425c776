#include "models/wording/headline.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/headline_title.h"
#include "models/wording/view_words.h"

namespace benchloupe {
namespace {

bool looksLevel(double ratio) {
    return displayChange(ratio - 1) == u"0.0%";
}

/// A second figure beside the main one. It needs its own direction only where that differs.
QString besideMain(double ratio, const Ratio& main) {
    if ((main.interval && main.interval->contains(1)) || looksLevel(main.ratio)) {
        return displayChange(ratio - 1);
    }
    const bool agrees = (ratio >= 1) == (main.ratio >= 1) || looksLevel(ratio);
    return displayPercent(std::abs(ratio - 1)) + (agrees ? "" : ratio >= 1 ? " ahead" : " behind");
}

void describePair(Headline& headline, const View& view, const GeomeanBasis& basis, RunPair pair) {
    const Gap gap = gapOf(view, basis, pair);
    QString mean = meanWords(view, basis.size());
    if (gap.interval && (!gap.isClear || view.options.normalize || view.runs.size() > 2)) {
        mean += ": " + view.runs[pair.run].name + ' ' + shownChange(view, gap.ratio) + " against " +
                view.runs[pair.reference].name + ", 95% interval " + shownChange(view, gap.interval->low) +
                " to " + shownChange(view, gap.interval->high);
    } else if (gap.interval) {
        const auto [near, far] =
            std::minmax({std::abs(gap.interval->low - 1), std::abs(gap.interval->high - 1)});
        mean += ", 95% interval " + displayPercent(near) + " to " + displayPercent(far);
    }
    headline.basis.append(mean + '.');
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        const bool isByTest = view.options.weight == Weight::Test;
        const GeomeanBasis other(view, view.voters, isByTest ? Weight::Result : Weight::Test);
        headline.workings.append("With one vote per " + QString(isByTest ? "result: " : "test: ") +
                                 besideMain(other.ratio(pair.run, pair.reference).ratio, gap) + '.');
    }
    if (const auto influence = basis.mostInfluentialTest(pair.run, pair.reference)) {
        headline.workings.append("Without " + influence->name + ": " +
                                 besideMain(influence->ratioWithout, gap) + '.');
    }
}

void describeCosts(Headline& headline, const View& view, RunIndex run) {
    QStringList means;
    for (const NamedGeomean& cost : meanSubject(view).isEmpty() && view.runs[run].isCompared()
                                        ? costGeomeans(view)
                                        : QList<NamedGeomean>()) {
        const double raw = 1 / cost.geomean.ratios[run]->ratio;
        means.append(cost.title + ' ' + (looksLevel(raw) ? "unchanged" : differenceWords(raw, false)));
    }
    if (!means.isEmpty()) {
        headline.workings.append("Costs have means of their own; with " + view.runs[run].name + ": " +
                                 listed(means) + '.');
    }
}

void describeFooting(Headline& headline, const View& view) {
    const QString footing = footingWords(view);
    headline.basis.append(footing.front().toUpper() + footing.mid(1) + '.');
    if (std::ranges::any_of(view.runs, [&](const ViewRun& run) {
            return view.tables->facts->runRepeats[run.position].most == 2;
        })) {
        headline.warnings.append("Two repeats a side find almost nothing; five are recommended.");
    }
}

void warnOfMissingInterval(Headline& headline, const View& view, const GeomeanBasis& basis,
                           const QList<RunPair>& pairs) {
    QList<RunPair> lacking = pairs;
    lacking.removeIf([&](RunPair pair) { return gapOf(view, basis, pair).interval.has_value(); });
    if (lacking.isEmpty()) {
        return;
    }
    const int tested = basis.testedCount(lacking.first().run, lacking.first().reference);
    QString warning =
        tested == 0
            ? "These results carry no spread, so there is no interval and any difference could be noise."
        : 2 * tested <= basis.size()
            ? "A spread is known for only " + QString::number(tested) +
                  " of these results, too few for an interval; the difference could be noise."
        : !view.options.removeOutliers ? "Most of the difference comes from results without a spread, so "
                                         "there is no interval and it could be noise."
                                       : "Outliers were removed, so the mean has no interval.";
    if (lacking.size() < pairs.size()) {
        warning =
            "For " + view.runs[lacking.first().run].name + ", " + warning.front().toLower() + warning.mid(1);
    }
    headline.warnings.append(warning);
}

QList<RunPair> pairsOf(const View& view, const Story& story) {
    QList<RunPair> pairs;
    for (const RunIndex run : story.runs) {
        pairs.append({run, view.runs[run].baseline});
    }
    return story.pair ? QList{*story.pair} : pairs;
}

QStringList selectionWarning(const View& view, const QList<RunPair>& pairs) {
    if (!selectsByOutcome(view)) {
        return {};
    }
    const GeomeanBasis unselected(view, votersAmong(view, view.tables->unselectedResults),
                                  view.options.weight);
    if (unselected.isEmpty() || unselected.size() == view.geomean->positions.size()) {
        return {};
    }
    QStringList figures;
    for (const RunPair pair : pairs) {
        const double ratio = unselected.ratio(pair.run, pair.reference).ratio;
        figures.append(pairs.size() > 1 ? view.runs[pair.run].name + ' ' + displayChange(ratio - 1)
                                        : view.runs[pair.run].name + " is " + gapWords(view, ratio) +
                                              view.runs[pair.reference].name);
    }
    return {"A filter picks these results by their outcome, which biases the mean. Without it, over " +
            counted(unselected.size(), "result") + ": " + listed(figures, 8) + '.'};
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
    Headline headline;
    if (!view.geomean) {
        headline.title = view.runs.size() == 1 && !view.rows.isEmpty()
                             ? view.runs.first().name + ": " + counted(view.rows.size(), "result")
                             : "No overall figure";
        headline.basis.append(whyNoGeomean(view));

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
        describeCosts(headline, view, title.story.pair->run);
    } else {
        headline.basis.append(meanWords(view, basis.size()) + ", within each group.");
        headline.workings = groupDetails(view, basis, title.story.runs);
    }
    describeFooting(headline, view);
    warnOfMissingInterval(headline, view, basis, pairsOf(view, title.story));
    headline.warnings += selectionWarning(view, pairsOf(view, title.story));
    warnOfSparseRun(headline, view);
    return headline;
}

QStringList warningsForCharts(const View& view) {
    if (!view.geomean) {
        return {};
    }
    const Story story = titleOf(view, GeomeanBasis(view, view.geomean->positions, view.options.weight)).story;
    QStringList warnings = selectionWarning(view, pairsOf(view, story));
    if (!story.dependsOn.isEmpty()) {
        warnings.append("Most of the difference between " + view.runs[story.pair->run].name + " and " +
                        view.runs[story.pair->reference].name + " is in " + story.dependsOn + '.');
    }
    for (const Finding& finding : conditionFindings(view, story)) {
        warnings.append(finding.text);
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
                                   : "There is only one run, so there is nothing to compare.";
    }
    if (view.rows.isEmpty()) {
        return "The filters hide every result.";
    }
    if (view.comparedRun < 0) {
        return "No group has both the baseline and another run.";
    }
    bool anyFigure = false;
    bool anyDirected = false;
    bool anyShared = false;
    for (const ResultPosition position : view.rows) {
        const Result& result = view.set->results[position];
        if (result.kind == ResultKind::Bar) {
            const bool isDirected =
                result.metric.hasDirection() && roleAt(view, position) != MetricRole::Info;
            anyFigure = true;
            anyDirected = anyDirected || isDirected;
            anyShared = anyShared || (isDirected && !isIncomplete(view, position));
        }
    }
    const QString cause = !anyFigure     ? "No shown result is a single figure"
                          : !anyDirected ? "It is not known whether higher or lower is better"
                          : !anyShared   ? "No comparable result has a value for every visible run"
                                         : "Every result that the runs share has a value of zero or less";
    return cause + ", so there is no geometric mean.";
}

QString verdictCountWords(const View& view, Verdict verdict) {
    return verdict == Verdict::Same       ? "same within " + exactNumber(view.options.marginPercent) + '%'
           : verdict == Verdict::Untested ? "without spread"
                                          : verdictWord(verdict);
}

QString verdictCountText(const View& view, Verdict verdict, int count) {
    return displayNumber(count) + ' ' + verdictCountWords(view, verdict);
}

} // namespace benchloupe
