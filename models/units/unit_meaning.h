#pragma once

#include "models/units/metric.h"

#include <optional>

namespace benchloupe {

/// Guesses from the words of a unit what it measures. Unit::of() caches the answers, so prefer Unit's fields.

bool namesRate(const QString& unit);
bool namesTimeTaken(const QString& unit);
Direction directionOfUnit(const QString& unit);
/// The direction, where a result's name reverses that of its unit: "Failed requests" in req/s, "Battery life"
/// in h.
Direction directionOfName(const QString& name, const QString& unit);
/// Whether the words name a resource: memory, allocations, size, power, energy, heat or money.
bool namesCost(const QString& words);

/// "higher is better", "lower is better" or nothing.
QString directionWords(Direction direction);
/// "higher", "lower" or nothing, for machine formats.
QString betterWord(Direction direction);

/// 0.001 for "Milliwatts". Nothing unless the unit is one of power.
std::optional<double> wattsPerUnit(const QString& unit);

} // namespace benchloupe
