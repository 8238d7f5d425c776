#pragma once

#include "models/results/result_set.h"

/// Changes to a set, as pure functions. An unknown id changes nothing.
namespace benchloupe {

/// Why a run cannot take that name (it is empty or taken), or nothing if it can.
QString runNameProblem(const ResultSet& set, RunId run, const QString& name);
/// Only these runs, in this order, with the results that at least one of them attempted.
ResultSet withRuns(ResultSet set, const QList<RunId>& runs);
ResultSet withoutRuns(const ResultSet& set, const QList<RunId>& runs);
/// Also removes the series that belong to them.
ResultSet withoutResults(ResultSet set, const QList<ResultId>& results);
ResultSet withDirection(ResultSet set, const QList<ResultId>& results, Direction direction);

/// With a typed value in place of the run's, marked so that every output says so. Its samples and spread go.
ResultSet withValueCorrected(ResultSet set, ResultId result, RunId run, const Measured& value);

/// A role other than Info needs a direction to give verdicts, which stays as it is.
ResultSet withRole(ResultSet set, const QList<ResultId>& results, MetricRole role);

/// For each result, the position of the one that it belongs to, or -1. A series belongs to its stated
/// parent, or else to the nearest bar result before it with the same title.
IndexedList<ResultPosition, ResultPosition> parentPositions(const ResultSet& set);

} // namespace benchloupe
