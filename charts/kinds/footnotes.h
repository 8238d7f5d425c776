#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

namespace benchloupe {

/// A chart with the result's version, unit and direction, and nothing drawn yet.
ChartSpec resultFrame(const ShownResult& result);

/// Adds a result's notes: remarks, runs that lack it, compiler flags and the annotation. A note about one run
/// goes on that run's bar, or into a footnote if it is long or there is no bar.
void addResultNotes(ChartSpec& spec, const View& view, const ShownResult& result, QList<Bar>& bars,
                    bool namesAbsent = true);

/// For frame times and frame rates, adds notes on what a 1% low is and on how much was trimmed.
void addFrameNotes(ChartSpec& spec, const View& view, RowIndex row, bool showsLows);

/// The names of the runs that did not attempt the result.
QStringList absentRuns(const View& view, const ShownResult& result);

} // namespace benchloupe
