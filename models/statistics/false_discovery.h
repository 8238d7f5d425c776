#pragma once

#include <vector>

namespace benchloupe {

/// Turns p-values into q-values, in the same order (Benjamini and Hochberg). This allows for the small
/// p-values that many tests give by luck alone. Example: 0.01, 0.02, 0.9 become 0.03, 0.03, 0.9.
std::vector<double> adjustedForManyTests(std::vector<double> probabilities);

} // namespace benchloupe
