#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

#include <memory>

namespace benchloupe {

struct Revalued {
    std::shared_ptr<const ResultSet> set;
    QString problem; ///< What could not be done as asked. The rest was done.
    bool hasStatistic = false;
};

/// Applies the formulas, then the statistic, then Relative to. Without any of them the set is the same one.
/// New results get ids from `firstFreeId` on.
Revalued revalue(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options, int firstFreeId);
/// Whether the two options give the same values.
bool revalueAlike(const ViewOptions& one, const ViewOptions& other);

/// Each of these changes the set, and returns why it could not, or nothing.
QString applyFormulas(ResultSet& set, const ViewOptions& options, int firstFreeId);
QString applyStatistic(ResultSet& set, const QString& statistic);
QString applyRelativeTo(ResultSet& set, const ViewOptions& options);

/// Whether that text means the result's metric: its name, or its name and unit as a table's heading has them,
/// such as `time_s`.
bool namesMetric(const QString& text, const Result& result);
/// What a formula can use, as it is typed there: `time`, `{1% Low}`.
QStringList formulaNames(const ResultSet& set, const ViewOptions& options);

} // namespace benchloupe
