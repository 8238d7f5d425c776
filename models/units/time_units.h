#pragma once

#include <QString>

namespace benchloupe {

/// The size of "ms", "msec" or "Milliseconds" in nanoseconds; 0 for anything that is no unit of time. A
/// symbol's case matters ("Ms" is no millisecond), and a word's does not.
double nanosecondsIn(const QString& term);
/// The same symbols and words, as alternatives for a regular expression that ignores case.
QString timeUnitPattern();

} // namespace benchloupe
