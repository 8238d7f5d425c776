#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

/// Helpers shared by the charts that have a bar per run.
namespace benchloupe {

/// A legend names the bars of a group only up to this many. Beyond that, colours are hard to match, so each
/// bar is labelled.
constexpr int mostBarsInLegend = 4;

Ink inkOf(const ViewRun& run);
/// Like inkOf(), but ignoring colours that runs share through a factor. It is for marks that only colour
/// tells apart, such as pie slices.
Ink ownInkOf(const ViewRun& run);
/// The colour of a run's line. "boxA: gcc" and "boxB: gcc" share a colour, so each group after the first gets
/// a lighter or darker version.
Ink lineInkOf(const View& view, RunIndex run);
/// The run's name, group and colour, with no figures yet.
Bar runBar(const View& view, RowIndex row, RunIndex run);
/// Removes the bar's whisker, change and spread, unless the view's labels include them.
void keepWantedLabels(Bar& bar, const View& view);
/// A run's bar for one result: its value, whisker, change and spread, or the reason that it has no value.
Bar measuredBar(const View& view, RowIndex row, const ShownResult& result, RunIndex run);
/// The runs that attempted the result, in the order to show them, with groups together.
QList<RunIndex> attemptingRuns(const View& view, const ShownResult& result);

/// Stores the plot in `spec`. If every group has the same few bars, a legend replaces their labels.
void setBars(ChartSpec& spec, BarPlot plot);
/// Gives all the bars' values the same number of decimals: 1.5 and 2.25 become 1.50 and 2.25.
void evenOutDecimals(QList<Bar>& bars);

/// Gives all the bars' changes the same notation: percentages or multiples.
void evenOutChanges(QList<Bar>& bars);

/// Puts 163% in place of +63%, where the view asks for that.
void showPercentOfBaseline(ChartSpec& spec, BarPlot& plot, const View& view);

/// Applies the view's choice of vertical bars and logarithmic axis.
void applyAxisOptions(ChartSpec& spec, BarPlot& plot, const ViewOptions& options);
/// Stores the bars in `spec` as a line chart. Grouped bars give one line per label, with the groups along x.
/// Ungrouped bars give a single line, with the labels along x.
void setCurves(ChartSpec& spec, const BarPlot& plot, const QList<double>& positions = {});

void addToFooter(ChartSpec& spec, const QString& sentence);
/// Explains the whiskers and changes that the bars have.
void explainBars(ChartSpec& spec, const QList<Bar>& bars, const View& view);

inline const QString noSpreadSentence = "No error data, so any difference could be noise.";

/// The sentence that says what 1 means in a normalized chart: "The best run is 1."
QString normalizedWords(const View& view);
/// Says which results a summary uses: "From 9 of 37 results; hidden: under 3% change."
QString disclosureSentence(const View& view, qsizetype used);
/// Like disclosureSentence(), for a mean. It also says why shown results were left out.
QString meanSentence(const View& view, qsizetype used);
ChartSpec messageChart(const QString& why);

} // namespace benchloupe
