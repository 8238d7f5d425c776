#pragma once

#include <QString>

namespace benchloupe {

/// The length of "ms", "msec" or "Milliseconds" in nanoseconds; 0 if the term is not a unit of time. Symbols
/// are case-sensitive ("Ms" is not a millisecond), and words are not.
double nanosecondsIn(const QString& term);
/// The same symbols and words, as alternatives for a regular expression that ignores case.
QString timeUnitPattern();

} // namespace benchloupe
