#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A label for each result of one test, made of only the options that tell it from the others. Example:
/// "Test: GET - Clients: 50" and "Test: SET - Clients: 50" become "GET" and "SET".
QStringList shortOptionsOf(const ResultSet& set, const QList<ResultPosition>& results);

} // namespace benchloupe
