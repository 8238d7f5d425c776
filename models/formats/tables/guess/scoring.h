#pragma once

#include "models/formats/tables/guess/readings.h"

namespace benchloupe::tables {

/// Sums the points that each rule gives the reading. The reading as a single run scores 0.
double scoreOf(TableShape& table, const Reading& reading);

/// Readings whose scores are closer than this are equally likely.
constexpr double tiedScores = 0.3;

} // namespace benchloupe::tables
