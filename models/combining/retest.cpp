#include "models/combining/retest.h"

#include "models/combining/merging.h"
#include "models/files/file_error.h"
#include "models/results/edits.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

/// The open set, with the retest as its last run.
ResultSet withRetestAdded(const ResultSet& open, ResultSet retest) {
    retest.runs.first().name.clear();
    ResultSet both = withRunsAdded(open, retest);
    // The extra run is only temporary, so a new note that the runs share no result would mislead.
    both.notes.removeIf([&](const Note& note) {
        return note.kind == NoteKind::NothingInCommon && !open.notes.contains(note);
    });
    return both;
}

} // namespace

Retest retestOf(const ResultSet& open, RunId run, const ResultSet& file, const QString& fileName) {
    const RunPosition earlier = open.positionOf(run);
    if (earlier < 0) {
        throw FileError(fileName, "The run that it was to replace is gone.");
    }
    const QString& name = open.runs[earlier].name;
    const RunPosition chosen = file.runs.size() == 1 ? RunPosition(0) : file.positionOfRun(name);
    if (chosen < 0) {
        throw FileError(fileName, "It has " + counted(file.runs.size(), "run") + ", and none is named " +
                                      quoted(name) + ", so it is unclear which is the retest.");
    }
    Retest retest{open.runs[earlier].keys, withRuns(file, {file.runs[chosen].id})};
    const ResultSet both = withRetestAdded(open, retest.set);
    qsizetype shared = 0;
    for (const Result& result : both.results) {
        if (!result.measurements[earlier].isMissing()) {
            ++(result.measurements[RunPosition(open.runs.size())].isMissing() ? retest.lacking : shared);
        }
    }
    if (shared == 0) {
        throw FileError(fileName, "It has none of the results of " + quoted(name) +
                                      ", so it is no retest of that run.");
    }
    return retest;
}

ResultSet withRunReplaced(const ResultSet& open, RunId id, const ResultSet& retest, bool keepsEarlier) {
    const RunPosition earlier = open.positionOf(id);
    if (earlier < 0) {
        return open;
    }
    ResultSet set = withRetestAdded(open, retest);
    const RunPosition later(open.runs.size());
    QStringList lacking;
    for (Result& result : set.results) {
        const Measurement again = result.measurements[later];
        const bool isLacking = again.isMissing() && !result.measurements[earlier].isMissing();
        if (isLacking) {
            lacking.append(result.label());
        }
        if (!isLacking || !keepsEarlier) {
            result.measurements.set(earlier, again);
        }
    }
    const Run before = set.runs[earlier];
    Run& run = set.runs[earlier] = set.runs[later];
    std::tie(run.id, run.keys, run.name, run.colour, run.factors, run.isNamedByPath) =
        std::tie(before.id, before.keys, before.name, before.colour, before.factors, before.isNamedByPath);
    run.cost = before.cost ? before.cost : run.cost;
    const RunId added = set.runs[later].id;
    set.logs.removeIf([&](const Log& log) { return log.run == id && !keepsEarlier; });
    for (Log& log : set.logs) {
        log.run = log.run == added ? id : log.run;
    }
    noteSubjects(set.notes, NoteKind::Combined,
                 quoted(before.name) + (keepsEarlier ? " keeps its figures from before the retest in"
                                                     : " has no figures from the retest in"),
                 lacking);
    return withoutRuns(set, {added});
}

} // namespace benchloupe
