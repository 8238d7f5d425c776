#pragma once

#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

#include <memory>

namespace benchloupe {

struct Revalued {
    std::shared_ptr<const ResultSet> set;
    QString problem; ///< Describes any step that failed. The other steps were still applied.
    bool hasStatistic = false;
};

/// Applies the formulas, then the statistic, then Relative to. Returns `set` itself if none is asked for. New
/// results get ids from `firstFreeId` on.
Revalued revalue(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options, int firstFreeId);
/// Whether revalue() gives the same set for both options.
bool revalueAlike(const ViewOptions& one, const ViewOptions& other);

/// The steps of revalue(). Each changes the set in place, and returns an error message or an empty string.
QString applyFormulas(ResultSet& set, const ViewOptions& options, int firstFreeId);
QString applyStatistic(ResultSet& set, const QString& statistic);
QString applyRelativeTo(ResultSet& set, const ViewOptions& options);

/// Whether the text names the result's metric, with or without its unit: `time`, `time_s` or `time (s)`.
bool namesMetric(const QString& text, const Result& result);
/// The names that a formula can use, spelt as in a formula: `time`, `{1% Low}`.
QStringList formulaNames(const ResultSet& set, const ViewOptions& options);

} // namespace benchloupe
