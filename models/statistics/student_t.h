#pragma once

namespace benchloupe {

/// Student's t distribution. Fewer than one degree of freedom counts as one.
double twoSidedP(double t, double degreesOfFreedom);
double tQuantile(double probability, double degreesOfFreedom);
/// How many standard errors a 95% interval reaches to each side.
double criticalT(double degreesOfFreedom);

} // namespace benchloupe
