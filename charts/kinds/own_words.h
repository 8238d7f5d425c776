#pragma once

#include "charts/kinds/chart_ref.h"

/// What the user writes and marks on a chart. A text is known by a key: one of chart_part, or the whole of a
/// generated label.
namespace benchloupe {

/// Adds the view's footnotes, reference lines, callouts and decimals to the chart.
void addOwnMarks(ChartSpec& spec, const View& view, const ChartRef& chart);
/// The chart with these pairs of ViewOptions::rewrites applied. It is quick enough for each key that is
/// typed.
ChartSpec withOwnWords(ChartSpec spec, const QStringList& rewrites);

/// The pairs with a text for that key. An empty one removes the words, and none brings back the generated
/// ones.
QStringList withRewrite(QStringList rewrites, const QString& key, const std::optional<QString>& text);

/// From "TERMS=60:60 FPS".
ReferenceLine lineOfPair(const QString& pair);
/// Whether the chart has an axis of values that a line could cross.
bool takesLines(const ChartSpec& spec);

/// Whether the terms of a pair, "TERMS=TEXT", are about the chart.
bool isTextFor(const QString& pair, const View& view, const ChartRef& chart);
/// The text of the last pair that is about the chart, if any.
std::optional<QString> ownText(const QStringList& pairs, const View& view, const ChartRef& chart);

} // namespace benchloupe
