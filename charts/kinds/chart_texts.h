#pragma once

#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// ViewOptions::chartTitles, chartSubtitles or captions.
using ChartTexts = QStringList ViewOptions::*;

/// What the user wrote for the chart, if anything.
std::optional<QString> ownText(const View& view, const ChartRef& chart, ChartTexts texts);

/// The options with a text for this one chart. An empty text brings back what it had before.
ViewOptions withOwnText(ViewOptions options, const View& view, const ChartRef& chart, ChartTexts texts,
                        const QString& text);

/// Whether the terms of a pair, "TERMS=TEXT", are about the chart.
bool isTextFor(const QString& pair, const View& view, const ChartRef& chart);

} // namespace benchloupe
