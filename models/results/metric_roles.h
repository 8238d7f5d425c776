#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// The titles of the results in a file of timed commands, which names no test. They are metrics of one
/// workload, and the first is its performance.
inline const QStringList commandMetricTitles = {"Wall-clock time", "User CPU time", "System CPU time",
                                                "Peak memory"};

/// The reader's name for the metric, or else one from its unit. That of a duration has "time" in it.
QString metricNameOf(const Result& result);

/// Whether any of these case-folded terms is in the metric's name or unit.
bool metricMatches(const Result& result, const QStringList& terms);

/// The place of the option that only names the metric, as "1% Low" does in a table, or -1.
qsizetype metricOptionOf(const Result& result);

/// The same text for results that differ only in their metric.
QString workloadKeyOf(const Result& result);

/// Whether a tool measures this result first, so that the others of its workload are beside the point.
/// PTS's twins, such as MB/s and IOPS, have no such leader.
bool leadsItsWorkload(const Result& result);

/// The role that the reader or the user gave, or else the one that follows from name and unit.
MetricRole roleOf(const Result& result, bool workloadHasLeader);

/// A profiler's figure, a percentile or a counter that JMH gives beside the score.
Metric secondaryMetricOfJmh(const QString& name, const QString& unit);

} // namespace benchloupe
