#include "models/results/edits.h"

#include "models/text/phrases.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

QSet<int> idSet(const QList<ResultId>& ids) {
    QSet<int> set;
    for (const ResultId id : ids) {
        set.insert(int(id));
    }
    return set;
}

/// Drops the references to runs and results that are gone.
ResultSet withoutLooseEnds(ResultSet set) {
    QSet<int> results;
    for (const Result& result : std::as_const(set.results)) {
        results.insert(int(result.id));
    }
    for (Result& result : set.results) {
        if (result.parent && !results.contains(int(*result.parent))) {
            result.parent.reset();
        }
    }
    set.logs.removeIf([&](const Log& log) {
        return set.indexOf(log.run) < 0 || (log.result && !results.contains(int(*log.result)));
    });
    return set;
}

} // namespace

QString runNameProblem(const ResultSet& set, RunId run, const QString& name) {
    if (name.trimmed().isEmpty()) {
        return "A run needs a name.";
    }
    const int holder = set.indexOfRun(name.trimmed());
    return holder < 0 || set.runs[holder].id == run ? QString()
                                                    : "Another run is named " + quoted(name.trimmed()) + ".";
}

ResultSet withRunRenamed(ResultSet set, RunId run, const QString& name) {
    if (const int position = set.indexOf(run); position >= 0 && runNameProblem(set, run, name).isEmpty()) {
        set.runs[position].name = name.trimmed();
    }
    return set;
}

ResultSet withRunColour(ResultSet set, RunId run, const QString& colour) {
    if (const int position = set.indexOf(run); position >= 0) {
        set.runs[position].colour = colour;
    }
    return set;
}

ResultSet withRuns(ResultSet set, const QList<RunId>& runs) {
    QList<int> positions;
    for (const RunId run : runs) {
        if (const int position = set.indexOf(run); position >= 0 && !positions.contains(position)) {
            positions.append(position);
        }
    }
    const auto picked = [&](const auto& all) {
        std::remove_cvref_t<decltype(all)> some;
        some.reserve(positions.size());
        for (const int position : std::as_const(positions)) {
            some.append(all[position]);
        }
        return some;
    };
    const bool removesRuns = positions.size() < set.runs.size();
    set.runs = picked(set.runs);
    for (Result& result : set.results) {
        result.measurements = picked(result.measurements);
    }
    set.results.removeIf([&](const Result& result) {
        return removesRuns && std::all_of(result.measurements.begin(), result.measurements.end(),
                                          [](const Measurement& one) { return one.isMissing(); });
    });
    return withoutLooseEnds(std::move(set));
}

ResultSet withoutRuns(const ResultSet& set, const QList<RunId>& runs) {
    QList<RunId> kept;
    for (const Run& run : set.runs) {
        if (!runs.contains(run.id)) {
            kept.append(run.id);
        }
    }
    return withRuns(set, kept);
}

ResultSet withoutResults(ResultSet set, const QList<ResultId>& results) {
    QSet<int> removed = idSet(results);
    const QList<int> parents = parentPositions(set);
    for (int position = 0; position < parents.size(); ++position) {
        if (parents[position] >= 0 && removed.contains(int(set.results.at(parents[position]).id))) {
            removed.insert(int(set.results.at(position).id));
        }
    }
    set.results.removeIf([&](const Result& result) { return removed.contains(int(result.id)); });
    return withoutLooseEnds(std::move(set));
}

ResultSet withAnnotation(ResultSet set, ResultId result, const QString& annotation) {
    if (const int position = set.indexOf(result); position >= 0) {
        set.results[position].annotation = annotation.trimmed();
    }
    return set;
}

ResultSet withDirection(ResultSet set, const QList<ResultId>& results, Direction direction) {
    const QSet<int> chosen = idSet(results);
    for (Result& result : set.results) {
        if (chosen.contains(int(result.id))) {
            result.direction = direction;
            result.directionInferred = false;
        }
    }
    return set;
}

QList<int> parentPositions(const ResultSet& set) {
    QHash<int, int> barWithId;
    for (int position = 0; position < set.results.size(); ++position) {
        if (set.results[position].kind == ResultKind::Bar) {
            barWithId.insert(int(set.results[position].id), position);
        }
    }
    QList<int> parents(set.results.size(), -1);
    QHash<QString, int> latestBarWithTitle;
    for (int position = 0; position < set.results.size(); ++position) {
        const Result& result = set.results[position];
        if (result.kind == ResultKind::Bar) {
            latestBarWithTitle.insert(result.title, position);
        } else if (result.kind == ResultKind::Series) {
            const int nearest = latestBarWithTitle.value(result.title, -1);
            parents[position] = result.parent ? barWithId.value(int(*result.parent), nearest) : nearest;
        }
    }
    return parents;
}

} // namespace benchloupe
