#pragma once

#include "charts/spec/chart_spec.h"
#include "models/analysis/view/shown_result.h"

namespace benchloupe {

/// A chart with the result's version, unit and direction, and nothing drawn yet.
ChartSpec resultFrame(const ShownResult& result);

/// Adds what a reader should know of the result: remarks, runs that lack it, how the program was built and
/// the annotation. What is true of only one run goes on its bar, or where there is none into a footnote.
void addResultNotes(ChartSpec& spec, const View& view, const ShownResult& result, QList<Bar>& bars,
                    bool namesAbsent = true);

/// For frame times and the rates made from them: what a low is, and how much was trimmed.
void addFrameNotes(ChartSpec& spec, const View& view, RowIndex row, bool showsLows);

/// The names of the runs that did not attempt the result.
QStringList absentRuns(const View& view, const ShownResult& result);

} // namespace benchloupe
