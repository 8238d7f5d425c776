#include "models/combining/run_pooling.h"

#include "models/combining/merging.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"

#include <QHash>

#include <algorithm>

namespace benchloupe {
namespace {

Run pooledRun(const ResultSet& set, const RunPool& pool, QList<Note>& notes) {
    Run run = set.runs[pool.positions.first()];
    QStringList names = {quoted(run.name)};
    bool systemsDiffer = false;
    for (const RunPosition position : pool.positions.sliced(1)) {
        const Run& repeat = set.runs[position];
        names.append(quoted(repeat.name));
        absorb(run, repeat);
        systemsDiffer = systemsDiffer || repeat.hardware != run.hardware || repeat.software != run.software;
    }
    run.name = pool.name;
    // Runs of one name get no note here: they come from joinedDocuments(), which adds its own.
    if (names.removeDuplicates(); names.size() > 1) {
        notes.append(
            {NoteKind::Combined,
             listed(names) + " were pooled as repeats of " + quoted(run.name) + "." +
                 (systemsDiffer ? " Their hardware or software differs, and that of the first is shown."
                                : "")});
    }
    return run;
}

} // namespace

void absorb(Run& run, const Run& other) {
    run.keys += other.keys;
    // Keep the highest load, so that one repeat on a busy machine still brings a warning.
    for (Property& detail : run.details) {
        if (const QString load = propertyValue(other.details, detail.name);
            detail.name == u"Load average" && load.toDouble() > detail.value.toDouble()) {
            detail.value = load;
        }
    }
    run.statedDuration = run.statedDuration && other.statedDuration
                             ? std::optional(*run.statedDuration + *other.statedDuration)
                             : std::nullopt;
}

ResultSet withPools(ResultSet set, const QList<RunPool>& pools) {
    QList<Run> runs;
    QList<Note> notes;
    QHash<int, RunId> successors;
    for (const RunPool& pool : pools) {
        runs.append(pooledRun(set, pool, notes));
        for (const RunPosition position : pool.positions) {
            successors.insert(int(set.runs.at(position).id), runs.last().id);
        }
    }
    QStringList partlyFailed;
    for (Result& result : set.results) {
        QList<Measurement> pooled;
        for (const RunPool& pool : pools) {
            const QList<Measurement> repeats =
                listOf(pool.positions, [&](RunPosition position) { return result.measurements[position]; });
            pooled.append(repeats.size() == 1 ? repeats.first() : poolRepeats(repeats).measurement);
            if (pooled.last().succeeded() && std::ranges::any_of(repeats, &Measurement::failed)) {
                partlyFailed.append(result.label());
            }
        }
        result.measurements = pooled;
    }
    partlyFailed.removeDuplicates();
    noteSubjects(notes, NoteKind::LeftOut, "Repeats that failed were left out of", partlyFailed);
    for (Log& log : set.logs) {
        log.run = successors.value(int(log.run), log.run);
    }
    set.runs = std::move(runs);
    set.notes += notes;
    return set;
}

ResultSet withRunsPooled(ResultSet set, const QList<RunId>& runs) {
    QList<RunPosition> chosen;
    for (const RunId run : runs) {
        if (const RunPosition position = set.positionOf(run); position >= 0 && !chosen.contains(position)) {
            chosen.append(position);
        }
    }
    if (chosen.size() < 2) {
        return set;
    }
    // Only the first run's keys survive, so the pool does not inherit the others' prices or hidden state.
    for (const RunPosition position : chosen.sliced(1)) {
        set.runs[position].keys.clear();
    }
    QList<RunPool> pools;
    for (const RunPosition position : set.runs.indexes()) {
        if (position == chosen.first()) {
            pools.append({set.runs.at(position).name, chosen});
        } else if (!chosen.contains(position)) {
            pools.append({set.runs.at(position).name, {position}});
        }
    }
    return withPools(std::move(set), pools);
}

} // namespace benchloupe
