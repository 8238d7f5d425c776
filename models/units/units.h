#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Which way is better, where the unit leaves no doubt: rates and scores rise, times and costs fall.
Direction inferDirection(const QString& unit);
/// "higher is better", "lower is better" or nothing.
QString directionWords(Direction direction);

/// The part of a unit that is displayed: PTS keeps hints after a vertical bar.
QString displayUnit(const QString& unit);
/// "Requests Per Second" becomes "requests/s", for labels with little room.
QString shortUnit(const QString& unit);
/// Whether the unit measures a time taken, so that less of it is "faster".
bool isTimeUnit(const QString& unit);
/// Whether the unit is an amount of work in a span of time.
bool isRateUnit(const QString& unit);

} // namespace benchloupe
