#pragma once

#include "models/results/result_set.h"

#include <QVariantMap>

namespace benchloupe::loading {

/// The flags that correct a set each time that it is read, such as --rename and --lower-is-better.
inline const QStringList correctionFlags = {"low",   "match-versions",   "rename",          "rename-test",
                                            "title", "higher-is-better", "lower-is-better", "role"};

/// What is wrong with the value of one of those flags, or nothing.
QString correctionProblem(const QString& flag, const QString& value);
/// `corrections` holds the list of values of each flag that was given. Throws FileError.
ResultSet withCorrections(ResultSet set, const QVariantMap& corrections);

} // namespace benchloupe::loading
