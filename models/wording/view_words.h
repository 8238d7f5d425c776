#pragma once

#include "models/analysis/view/view.h"

/// Phrases that sentences, tables, charts and reports share.
namespace benchloupe {

/// How many results are single figures, which alone are compared and averaged.
int barCount(const ResultSet& set);
int shownBarCount(const View& view);

/// What a summary of `used` results leaves out: "9 of 37 results; hidden: under 3% change".
QString disclosure(const View& view, int used);
/// The same for the view's whole table, or nothing if it leaves nothing out.
QString tableDisclosure(const View& view);

/// "No KPTI", or "No KPTI in the same group"
QString baselineWords(const View& view);
/// An interval of ratios as "−1.2% to +3.4%".
QString changeIntervalText(const Interval& ratios);
/// "Geometric mean of 9 of 37 results"
QString meanWords(const View& view, int used);

} // namespace benchloupe
