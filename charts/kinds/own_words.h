#pragma once

#include "charts/kinds/chart_ref.h"

/// The texts and marks that the user adds to a chart. A text to rewrite is identified by a key: a chart_part,
/// or the full original text of a label.
namespace benchloupe {

/// Adds the view's footnotes, reference lines, callouts and decimals to the chart.
void addOwnMarks(ChartSpec& spec, const View& view, const ChartRef& chart);
/// Applies the "KEY=TEXT" pairs of ViewOptions::rewrites to a built chart. It is fast enough to run on each
/// keystroke.
ChartSpec withOwnWords(ChartSpec spec, const QStringList& rewrites);

/// Sets the rewrite for `key`. An empty text blanks the label, and std::nullopt restores the generated text.
QStringList withRewrite(QStringList rewrites, const QString& key, const std::optional<QString>& text);

/// Parses "TERMS=VALUE:LABEL", such as "*=60:60 FPS". Without a label, the value is used.
ReferenceLine lineOfPair(const QString& pair);
/// Whether the chart has an axis of values that a line could cross.
bool takesLines(const ChartSpec& spec);

/// Whether a "TERMS=TEXT" pair applies to the chart. Terms match a summary's title or a result's title and
/// options, and * matches every chart.
bool isTextFor(const QString& pair, const View& view, const ChartRef& chart);
/// The TEXT of the last "TERMS=TEXT" pair that applies to the chart, if any.
std::optional<QString> ownText(const QStringList& pairs, const View& view, const ChartRef& chart);

} // namespace benchloupe
