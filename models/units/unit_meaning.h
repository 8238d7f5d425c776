#pragma once

#include "models/units/metric.h"

namespace benchloupe {

/// What the words of a unit say about what it measures. Unit holds the answers.

bool namesRate(const QString& unit);
bool namesTimeTaken(const QString& unit);
Direction directionOfUnit(const QString& unit);
/// Memory, allocations, size, power, energy, heat or money.
bool namesCost(const QString& words);

/// "higher is better", "lower is better" or nothing.
QString directionWords(Direction direction);
/// "higher", "lower" or nothing, for machine formats.
QString betterWord(Direction direction);

} // namespace benchloupe
