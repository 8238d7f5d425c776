#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// The titles of the results in a file of timed commands (hyperfine), which has no test names. The four are
/// metrics of one workload, and the first is its performance metric.
inline const QStringList commandMetricTitles = {"Wall-clock time", "User CPU time", "System CPU time",
                                                "Peak memory"};

/// The metric's name as the reader gave it, or else one derived from the unit: "memory" for B/op. The name of
/// a duration always contains "time".
QString metricNameOf(const Result& result);

/// Whether any of these case-folded terms is in the metric's name or unit.
bool metricMatches(const Result& result, const QStringList& terms);

/// The index of the option that merely repeats the metric's name, such as "1% Low" from a table, or -1.
qsizetype metricOptionOf(const Result& result);

/// A key that is equal for results that differ only in their metric.
QString workloadKeyOf(const Result& result);

/// Whether the result is the main metric of its workload, which makes the others secondary: time in Go,
/// beside MB/s. Equivalent PTS metrics, such as MB/s and IOPS, have no main one.
bool leadsItsWorkload(const Result& result);

/// The role that the reader or the user gave, or else the one that follows from name and unit.
MetricRole roleOf(const Result& result, bool workloadHasLeader);

/// The direction and role of a JMH secondary metric: a profiler's figure, a percentile or a counter.
Metric secondaryMetricOfJmh(const QString& name, const QString& unit);

} // namespace benchloupe
