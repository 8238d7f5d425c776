#pragma once

#include "models/results/measurement.h"

namespace benchloupe {

/// The measurement without the samples that lie far from its median, or nothing if none does.
std::optional<Measured> withoutOutliers(const Measured& measured);

} // namespace benchloupe
