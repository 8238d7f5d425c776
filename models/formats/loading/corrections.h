#pragma once

#include "models/results/result_set.h"

#include <QVariantMap>

namespace benchloupe::loading {

/// The flags that correct a set each time that it is read, such as --rename and --lower-is-better.
inline const QStringList correctionFlags = {"low",   "match-versions",   "rename",          "rename-test",
                                            "title", "higher-is-better", "lower-is-better", "role"};

/// An error message if the value is invalid for that correction flag, or else an empty string.
QString correctionProblem(const QString& flag, const QString& value);
/// Applies the corrections, which map each given flag to its list of values. Throws FileError.
ResultSet withCorrections(ResultSet set, const QVariantMap& corrections);

} // namespace benchloupe::loading
