#pragma once

#include "models/results/result_set.h"

/// Changes to a set, as pure functions. Unknown ids are ignored, except that withValueCorrected() needs valid
/// ones.
namespace benchloupe {

/// A message saying why the run cannot take that name (it is empty or taken). Empty if the name is fine.
QString runNameProblem(const ResultSet& set, RunId run, const QString& name);
/// Keeps only the given runs, in the given order. Results that only the removed runs attempted are dropped.
ResultSet withRuns(ResultSet set, const QList<RunId>& runs);
ResultSet withoutRuns(const ResultSet& set, const QList<RunId>& runs);
/// Removes the results, together with the series that belong to them.
ResultSet withoutResults(ResultSet set, const QList<ResultId>& results);
ResultSet withDirection(ResultSet set, const QList<ResultId>& results, Direction direction);

/// Replaces one measurement, including its samples and spread, with a value that the user typed. The
/// measurement is marked as edited, so that every output says so.
ResultSet withValueCorrected(ResultSet set, ResultId result, RunId run, const Outcome& value);

/// Sets the role and leaves the direction alone. A result without a direction gets no verdict in any role.
ResultSet withRole(ResultSet set, const QList<ResultId>& results, MetricRole role);

/// For each series, the position of the bar result that it belongs to: the parent that the file states, or
/// else the nearest earlier bar result with the same title. Other results get -1.
IndexedList<ResultPosition, ResultPosition> parentPositions(const ResultSet& set);

} // namespace benchloupe
