#pragma once

#include "models/formats/tables/guess/readings.h"

namespace benchloupe::tables {

/// The sum of what each rule says for the reading, or against it. One run scores 0.
double scoreOf(TableShape& table, const Reading& reading);

/// Readings whose scores are closer than this are equally likely.
constexpr double tiedScores = 0.3;

} // namespace benchloupe::tables
