#include "models/results/edits.h"

#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QHash>
#include <QSet>

namespace benchloupe {
namespace {

/// Drops the references to runs and results that are gone.
ResultSet withoutDanglingIds(ResultSet set) {
    QSet<ResultId> results;
    for (const Result& result : std::as_const(set.results)) {
        results.insert(result.id);
    }
    for (Result& result : set.results) {
        if (result.parent && !results.contains(*result.parent)) {
            result.parent.reset();
        }
    }
    set.logs.removeIf([&](const Log& log) {
        return set.positionOf(log.run) < 0 || (log.result && !results.contains(*log.result));
    });
    return set;
}

} // namespace

QString runNameProblem(const ResultSet& set, RunId run, const QString& name) {
    if (name.trimmed().isEmpty()) {
        return "A run needs a name.";
    }
    const RunPosition holder = set.positionOfRun(name.trimmed());
    return holder < 0 || set.runs[holder].id == run ? QString()
                                                    : "Another run is named " + quoted(name.trimmed()) + ".";
}

ResultSet withRuns(ResultSet set, const QList<RunId>& runs) {
    QHash<RunId, RunPosition> positions;
    for (const RunPosition position : set.runs.indexes()) {
        positions.insert(set.runs.at(position).id, position);
    }
    QList<Run> kept;
    IndexedList<RunPosition, RunPosition> moves(set.runs.size());
    for (const RunId run : runs) {
        if (const RunPosition from = positions.take(run); from >= 0) {
            moves[from] = RunPosition(kept.size());
            kept.append(set.runs.at(from));
        }
    }
    const bool removesRuns = kept.size() < set.runs.size();
    set.runs = kept;
    for (Result& result : set.results) {
        const Measurements before = std::exchange(result.measurements, {});
        for (const RunPosition from : before.runs()) {
            if (moves.at(from) >= 0) {
                result.measurements.set(moves.at(from), before[from]);
            }
        }
    }
    set.results.removeIf(
        [&](const Result& result) { return removesRuns && result.measurements.runs().isEmpty(); });
    return withoutDanglingIds(std::move(set));
}

ResultSet withoutRuns(const ResultSet& set, const QList<RunId>& runs) {
    return withRuns(set,
                    itemsWhere(listOf(set.runs, &Run::id), [&](RunId run) { return !runs.contains(run); }));
}

ResultSet withoutResults(ResultSet set, const QList<ResultId>& results) {
    QSet<ResultId> removed(results.begin(), results.end());
    const auto parents = parentPositions(set);
    for (ResultPosition position = 0; position < parents.size(); ++position) {
        if (parents[position] >= 0 && removed.contains(set.results.at(parents[position]).id)) {
            removed.insert(set.results.at(position).id);
        }
    }
    set.results.removeIf([&](const Result& result) { return removed.contains(result.id); });
    return withoutDanglingIds(std::move(set));
}

ResultSet withDirection(ResultSet set, const QList<ResultId>& results, Direction direction) {
    const QSet<ResultId> chosen(results.begin(), results.end());
    for (Result& result : set.results) {
        if (chosen.contains(result.id)) {
            // A column such as "quality" was read as information for want of a direction. Now it can count.
            if (result.metric.role == MetricRole::Info && result.metric.direction == Direction::Unstated &&
                isDirected(direction)) {
                result.metric.role.reset();
            }
            result.metric.direction = direction;
            result.metric.isDirectionInferred = false;
        }
    }
    return set;
}

ResultSet withRole(ResultSet set, const QList<ResultId>& results, MetricRole role) {
    const QSet<ResultId> chosen(results.begin(), results.end());
    for (Result& result : set.results) {
        if (chosen.contains(result.id)) {
            result.metric.role = role;
        }
    }
    return set;
}

IndexedList<ResultPosition, ResultPosition> parentPositions(const ResultSet& set) {
    QHash<ResultId, ResultPosition> barWithId;
    for (const ResultPosition position : set.results.indexes()) {
        if (set.results[position].kind == ResultKind::Bar) {
            barWithId.insert(set.results[position].id, position);
        }
    }
    IndexedList<ResultPosition, ResultPosition> parents(set.results.size());
    QHash<QString, ResultPosition> latestBarWithTitle;
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        if (result.kind == ResultKind::Bar) {
            latestBarWithTitle.insert(result.title, position);
        } else if (result.kind == ResultKind::Series) {
            const ResultPosition nearest = latestBarWithTitle.value(result.title);
            parents[position] = result.parent ? barWithId.value(*result.parent, nearest) : nearest;
        }
    }
    return parents;
}

ResultSet withValueCorrected(ResultSet set, ResultId result, RunId run, const Outcome& value) {
    Result& corrected = set.results[set.positionOf(result)];
    Measurement measurement = corrected.measurements[set.positionOf(run)];
    if (Remarks& remarks = measurement.remarks.edit(); remarks.replacedValue.isEmpty()) {
        const Measured* read = measurement.measured();
        remarks.replacedValue = read != nullptr ? displayNumber(read->value, read->decimals) : "no value";
        const QString was = read != nullptr ? (remarks.replacedValue + ' ' + corrected.metric.unit).trimmed()
                                            : remarks.replacedValue;
        remarks.footnote = (remarks.footnote + " Edited; the file has " + was + '.').trimmed();
        set.notes.append(
            {NoteKind::Edited, "A value was typed in place of the file's in", {corrected.label()}});
    }
    measurement.outcome = value;
    corrected.measurements.set(set.positionOf(run), measurement);
    return set;
}

} // namespace benchloupe
