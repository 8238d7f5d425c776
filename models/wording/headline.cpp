#include "models/wording/headline.h"

#include "models/analysis/view/filters.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/group_headline.h"
#include "models/wording/view_words.h"

namespace benchloupe {
namespace {

struct RunPair {
    RunIndex run = -1;
    RunIndex reference = -1;
};

bool isClearOfOne(const Ratio& ratio) {
    return !ratio.interval || !ratio.interval->contains(1);
}

bool looksLevel(double ratio) {
    return displayChange(ratio - 1) == u"0.0%";
}

QString aheadOrBehind(double ratio) {
    return displayPercent(std::abs(ratio - 1)) + (ratio >= 1 ? " ahead of " : " behind ");
}

/// A second figure beside the main one. It needs its own direction only where that differs.
QString besideMain(double ratio, const Ratio& main) {
    if (!isClearOfOne(main) || looksLevel(main.ratio)) {
        return displayChange(ratio - 1);
    }
    const bool agrees = (ratio >= 1) == (main.ratio >= 1) || looksLevel(ratio);
    return displayPercent(std::abs(ratio - 1)) + (agrees ? "" : ratio >= 1 ? " ahead" : " behind");
}

QString pairTitle(const QString& run, const QString& reference, const Ratio& ratio) {
    const bool isPinned =
        ratio.interval && looksLevel(ratio.interval->low) && looksLevel(ratio.interval->high);
    if (isPinned || (looksLevel(ratio.ratio) && isClearOfOne(ratio))) {
        return "No change between " + run + " and " + reference;
    }
    if (!isClearOfOne(ratio)) {
        return "No clear winner between " + run + " and " + reference;
    }
    return run + (ratio.interval ? " is " : " measured ") + aheadOrBehind(ratio.ratio) + reference;
}

void describePair(Headline& headline, const View& view, const GeomeanBasis& basis, RunPair pair) {
    const Ratio ratio = basis.ratio(pair.run, pair.reference);
    QString mean = meanWords(view, basis.size());
    if (!isClearOfOne(ratio)) {
        mean += ": " + view.runs[pair.run].name + ' ' + displayChange(ratio.change()) + " against " +
                view.runs[pair.reference].name + ", 95% interval " + changeIntervalText(*ratio.interval);
    } else if (ratio.interval) {
        const auto [near, far] =
            std::minmax({std::abs(ratio.interval->low - 1), std::abs(ratio.interval->high - 1)});
        mean += ", 95% interval " + displayPercent(near) + " to " + displayPercent(far);
    }
    headline.details.append(mean + '.');
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        const bool isByTest = view.options.weight == Weight::Test;
        const GeomeanBasis other(view, view.rows, isByTest ? Weight::Result : Weight::Test);
        headline.details.append("With one vote per " + QString(isByTest ? "result: " : "test: ") +
                                besideMain(other.ratio(pair.run, pair.reference).ratio, ratio) + '.');
    }
    if (const auto influence = basis.mostInfluentialTest(pair.run, pair.reference)) {
        headline.details.append("Without " + influence->test + ": " +
                                besideMain(influence->ratioWithout, ratio) + '.');
    }
}

RunPair describeRanking(Headline& headline, const View& view, const GeomeanBasis& basis) {
    QList<std::pair<double, RunIndex>> ranking;
    for (const RunIndex run : view.runs.indexes()) {
        ranking.append({-basis.score(run), run});
    }
    std::sort(ranking.begin(), ranking.end());
    const RunPair top{ranking[0].second, ranking[1].second};
    const QString first = view.runs[top.run].name;
    const Ratio lead = basis.ratio(top.run, top.reference);
    const QString field = counted(view.runs.size(), "run");
    headline.title = !isClearOfOne(lead) || looksLevel(lead.ratio)
                         ? "No clear winner among " + field
                         : first + (lead.interval ? " is" : " measured") + " first of " + field + ", " +
                               aheadOrBehind(lead.ratio) + view.runs[top.reference].name;
    describePair(headline, view, basis, top);
    const RunIndex last = ranking.last().second;
    if (const Ratio gap = basis.ratio(last, top.run); !looksLevel(gap.ratio)) {
        headline.details.append(view.runs[last].name + " comes last, " + aheadOrBehind(gap.ratio) + first +
                                (isClearOfOne(gap) ? "." : ", which could be noise."));
    }
    return top;
}

void warnOfMissingInterval(Headline& headline, const View& view, const GeomeanBasis& basis,
                           const QList<RunPair>& pairs) {
    QList<RunPair> lacking = pairs;
    lacking.removeIf(
        [&](RunPair pair) { return basis.ratio(pair.run, pair.reference).interval.has_value(); });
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
            : "Outliers were removed, so the mean has no interval.";
    if (lacking.size() < pairs.size()) {
        warning =
            "For " + view.runs[lacking.first().run].name + ", " + warning.front().toLower() + warning.mid(1);
    }
    headline.warnings.append(warning);
}

void warnOfSelection(Headline& headline, const View& view, const QList<RunPair>& pairs) {
    const GeomeanBasis unselected(view, view.tables->unselectedResults, view.options.weight);
    if (unselected.size() == view.geomean->positions.size()) {
        return;
    }
    QStringList figures;
    for (const RunPair pair : pairs) {
        const double ratio = unselected.ratio(pair.run, pair.reference).ratio;
        figures.append(pairs.size() > 1 ? view.runs[pair.run].name + ' ' + displayChange(ratio - 1)
                                        : view.runs[pair.run].name + " is " + aheadOrBehind(ratio) +
                                              view.runs[pair.reference].name);
    }
    headline.bias =
        "A filter picks these results by their outcome, which biases the mean. Without it, over " +
        counted(unselected.size(), "result") + ": " + listed(figures, 8) + '.';
    headline.warnings.append(headline.bias);
}

void warnOfSparseRun(Headline& headline, const View& view) {
    QList<int> gaps(view.runs.size(), 0);
    int comparable = 0;
    for (const ResultPosition result : view.rows) {
        QList<RunIndex> lacking;
        for (const RunIndex run : view.runs.indexes()) {
            if (!figureOf(view, result, run).hasRatio) {
                lacking.append(run);
            }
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
        headline.details.append(whyNoGeomean(view));
        warnOfSparseRun(headline, view);
        return headline;
    }
    const GeomeanBasis basis(view, view.rows, view.options.weight);
    QList<RunIndex> compared;
    for (const RunIndex run : view.runs.indexes()) {
        if (view.runs[run].isCompared()) {
            compared.append(run);
        }
    }
    QList<RunPair> pairs;
    if (compared.size() == 1 || view.runs[view.comparedRun].name == view.options.comparedRun) {
        const RunPair pair{view.comparedRun, view.runs[view.comparedRun].baseline};
        headline.title = pairTitle(view.runs[pair.run].name, view.runs[pair.reference].name,
                                   *view.geomean->ratios[pair.run]);
        describePair(headline, view, basis, pair);
        pairs.append(pair);
    } else if (view.isGrouped()) {
        describeGroups(headline, view, basis, compared);
        for (const RunIndex run : std::as_const(compared)) {
            pairs.append({run, view.runs[run].baseline});
        }
    } else {
        pairs.append(describeRanking(headline, view, basis));
    }
    warnOfMissingInterval(headline, view, basis, pairs);
    if (selectsByOutcome(view)) {
        warnOfSelection(headline, view, pairs);
    }
    warnOfSparseRun(headline, view);
    return headline;
}

QString biasWarning(const View& view) {
    return selectsByOutcome(view) ? headlineOf(view).bias : QString();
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
            const bool isDirected = result.metric.hasDirection();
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
