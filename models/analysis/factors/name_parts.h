#pragma once

#include <QStringList>

namespace benchloupe {

/// Splits names of one pattern, such as "boxA/gcc-O2", and returns each varying part's value in every name.
/// Empty unless there are four names or more, two or more parts vary independently, and the names cover at
/// least half of the combinations.
QList<QStringList> varyingParts(const QStringList& names);

/// The first word of each name. Empty if the words are all the same or all different.
QStringList firstWords(const QStringList& names);

} // namespace benchloupe
