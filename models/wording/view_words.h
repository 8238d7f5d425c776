#pragma once

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view.h"

/// Phrases that sentences, tables, charts and reports share.
namespace benchloupe {

/// How many results are single figures, which alone are compared and averaged.
int barCount(const ResultSet& set);
int shownBarCount(const View& view);

/// What a summary of `used` results leaves out: "9 of 37 results; hidden: under 3% change".
QString disclosure(const View& view, int used);
/// The same for a mean, which also says why it leaves out results that are shown.
QString meanDisclosure(const View& view, int used);

/// The same for the view's whole table, or nothing if it leaves nothing out.
QString tableDisclosure(const View& view);

/// "No KPTI", or "No KPTI in the same group"
QString baselineWords(const View& view);
/// An interval of ratios as "−1.2% to +3.4%".
QString changeIntervalText(const Interval& ratios);
/// "Geometric mean of 9 of 37 results"
QString meanWords(const View& view, int used);

/// The metrics of a mean that is not about performance: "memory and allocations". Otherwise nothing.
QString meanSubject(const View& view);

/// What the view's verdicts rest on: "one run a side", "5 repeats a side".
QString footingWords(const View& view);
/// The same for one run against its baseline in one result.
QString footingWords(const View& view, RowIndex row, RunIndex run);

/// "1.41×"
QString timesText(double ratio);
/// Few readers take +1,200% for thirteen times as much.
constexpr double largestPercentRatio = 3;

/// "+41.0%", or past that ratio "13×".
QString changeOrTimes(double change);

/// Whether its changes are worded as more or less time, which is not the change in speed.
bool isTimeTaken(const Metric& metric);
/// A ratio of values as "12.0% more" for a time, or else as "12.0% higher".
QString differenceWords(double ratio, bool isTime);
/// The same as "4× the time" or "4× as high".
QString multipleWords(double ratio, bool isTime);

/// A ratio as the view shows it: "+41.0%", or under Normalize "1.41×".
QString shownChange(const View& view, double ratio);
/// "5.7% ahead of ", or under Normalize "at 1.057× the performance of ".
QString gapWords(const View& view, double ratio);

/// "Redis (GET)", with the metric where the workload has several.
QString resultWords(const View& view, RowIndex row);
/// "The baseline is main, because it is named as a main branch is."
QString baselineSentence(const View& view);
/// " failed ", " failed in some samples of " or " lacks ", to stand between the run and the result.
QString lossVerb(const View& view, const Loss& loss);

} // namespace benchloupe
