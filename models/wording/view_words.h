#pragma once

#include "models/analysis/summaries/losses.h"
#include "models/analysis/view/view.h"
#include "models/text/number_text.h"

/// Phrases that sentences, tables, charts and reports share.
namespace benchloupe {

/// The number of bar results, the only kind that is compared and averaged.
int barCount(const ResultSet& set);
int shownBarCount(const View& view);
/// "6 of 7 results and 3 other rows". Sensors and results in words are counted apart, as no summary counts
/// them.
QString resultCountWords(const View& view);

/// What a summary of `used` results leaves out: "9 of 37 results; hidden: under 3% change".
QString disclosure(const View& view, int used);
/// As disclosure(), and also says why shown results are not in the mean.
QString meanDisclosure(const View& view, int used);

/// As disclosure(), for the view's whole table. Empty if nothing is left out.
QString tableDisclosure(const View& view);

/// "2%"
QString marginWords(const View& view);
/// "No KPTI", or "No KPTI in the same group"
QString baselineWords(const View& view);
/// "Geometric mean of 9 of 37 results"
QString meanWords(const View& view, int used);

/// The names of these results' metrics: "memory and allocations".
QString metricsWords(const View& view, const QList<ResultPosition>& results);
/// If the mean is not of performance results, the names of its metrics: "memory and allocations". Otherwise
/// empty.
QString meanSubject(const View& view);

/// Whether the metric is a time in which lower is better. Its changes are worded as "more time" or "less
/// time".
bool isTimeTaken(const Metric& metric);
/// A ratio of values as "4× the time" or "4× as high".
QString multipleWords(double ratio, bool isTime);

/// Above this ratio, a sentence says "2.50× the time" and not "150% more time".
constexpr double largestPercentRatio = 2;
/// One result's ratio of performance, as the change of its value: "10.5% more time", "52.7% lower".
QString valueChangeWords(const Metric& metric, double ratio);
/// For each compared run, the largest ratio of its value to the baseline's in any shown result. It decides
/// the notation of the run's changes.
IndexedList<RunIndex, double> largestValueRatios(const View& view);
/// An interval of performance ratios, as the change of the value: "+9.6% to +11.3%".
QString valueIntervalText(const Metric& metric, Interval ratios, Notation notation = Notation::Percent);

/// A factor's value, with the factor's name where it would be unclear alone: "gcc", but "threads 2".
QString factorValueWords(const View& view, const QString& factor, const QString& value);
/// The run's variant and its group, worded by factorValueWords().
QString variantWords(const View& view, RunIndex run);
QString groupWords(const View& view, RunIndex run);
/// The run's full name, for a sentence. A name such as “all” is quoted, since "all is 6% behind" would seem
/// to be about every run.
QString runName(const View& view, RunIndex run);

/// What the view's verdicts rest on: "Each system was run 5 times."
QString footingSentence(const View& view);
/// As above, for one run against its baseline in one result.
QString footingSentence(const View& view, RowIndex row, RunIndex run);

/// "Redis (GET)", with the metric where the workload has several.
QString resultWords(const View& view, RowIndex row);
/// "The baseline is old, going by its name."
QString baselineSentence(const View& view);
/// " failed ", " failed in some samples of " or " lacks ", to stand between the run and the result.
QString lossVerb(const View& view, const Loss& loss);

/// "median of the samples". Nothing for the mean.
QString statisticWords(const View& view);

} // namespace benchloupe
