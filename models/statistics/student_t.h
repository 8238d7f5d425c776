#pragma once

namespace benchloupe {

/// Both need at least one degree of freedom.
double twoSidedP(double t, double degreesOfFreedom);
/// How many standard errors a 95% interval reaches to each side.
double criticalT(double degreesOfFreedom);

} // namespace benchloupe
