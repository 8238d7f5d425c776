#pragma once

namespace benchloupe {

/// Student's t distribution. Fewer than one degree of freedom counts as one.
double twoSidedP(double t, double degreesOfFreedom);
double tQuantile(double probability, double degreesOfFreedom);
/// The half-width of a 95% interval in standard errors. Example: 2.78 for 4 degrees of freedom.
double criticalT(double degreesOfFreedom);

} // namespace benchloupe
