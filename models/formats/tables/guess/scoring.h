#pragma once

#include "models/formats/tables/guess/readings.h"

namespace benchloupe::tables {

/// Sums the points that each rule gives the reading. The reading as a single run scores 0.
double scoreOf(TableShape& table, const Reading& reading);

/// Whether the best reading leads its rival by too little to be trusted, so that the user should choose.
bool isTooCloseToCall(const Reading& best, const Reading& rival);

} // namespace benchloupe::tables
