#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// For the results of one test, given by position, the options that tell each from the others.
QStringList shortOptionsOf(const ResultSet& set, const QList<ResultPosition>& results);

} // namespace benchloupe
