#pragma once

#include "models/statistics/interval.h"

#include <QList>

#include <optional>

namespace benchloupe {

/// The range around the median outside which a sample is an outlier. Nothing if there are no outliers.
std::optional<Interval> outlierFences(const QList<double>& samples);

} // namespace benchloupe
