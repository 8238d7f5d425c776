#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

/// The steps that charts with a bar per run share.
namespace benchloupe {

/// Groups with more bars than this name each of them, since a legend's colours get hard to match.
constexpr int mostBarsInLegend = 4;

Ink inkOf(const ViewRun& run);
/// For marks that only colour tells apart, such as slices.
Ink ownInkOf(const ViewRun& run);
/// Grouped runs share a colour per variant, so each group's line takes another shade of it.
Ink lineInkOf(const View& view, RunIndex run);
/// The run's name, group and colour, with no figures yet.
Bar runBar(const View& view, RowIndex row, RunIndex run);
/// Takes away the whisker, the change and the spread, as far as the view does not ask for them.
void keepWantedLabels(Bar& bar, const View& view);
/// With the cell's value, whisker, change and spread, or why it has none.
Bar measuredBar(const View& view, RowIndex row, const ShownResult& result, RunIndex run);
/// The runs that attempted the result, in the order to show them, with groups together.
QList<RunIndex> attemptingRuns(const View& view, const ShownResult& result);

/// Makes the plot the chart's, with a legend if that can name its bars.
void setBars(ChartSpec& spec, BarPlot plot);
/// Gives the bars' figures one number of decimals.
void evenOutDecimals(QList<Bar>& bars);

/// Gives their changes one notation.
void evenOutChanges(QList<Bar>& bars);

/// Puts 163% in place of +63%, where the view asks for that.
void showPercentOfBaseline(ChartSpec& spec, BarPlot& plot, const View& view);

/// Applies the view's choice of vertical bars and logarithmic axis.
void applyAxisOptions(ChartSpec& spec, BarPlot& plot, const ViewOptions& options);
/// Makes the bars the points of lines: one per label across the groups, or else one across the labels.
void setCurves(ChartSpec& spec, const BarPlot& plot, const QList<double>& positions = {});

void addToFooter(ChartSpec& spec, const QString& sentence);
/// Explains the whiskers and changes that the bars have.
void explainBars(ChartSpec& spec, const QList<Bar>& bars, const View& view);

inline const QString noSpreadSentence = "No error data, so any difference could be noise.";

/// What 1 stands for on an axis of ratios.
QString normalizedWords(const View& view);
/// Which results a summary rests on, as a sentence.
QString disclosureSentence(const View& view, qsizetype used);
/// The same for a mean of all shown results.
QString meanSentence(const View& view, qsizetype used);
ChartSpec messageChart(const QString& why);

} // namespace benchloupe
