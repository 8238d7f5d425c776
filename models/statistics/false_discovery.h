#pragma once

#include <vector>

namespace benchloupe {

/// Among many tests, some have a small p by luck alone. This gives each its q, which allows for that
/// (Benjamini and Hochberg).
std::vector<double> adjustedForManyTests(std::vector<double> probabilities);

} // namespace benchloupe
