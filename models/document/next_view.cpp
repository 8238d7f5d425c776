#include "models/document/next_view.h"

#include "models/analysis/history/history.h"

namespace benchloupe {
namespace {

/// For each source run of `before`, its position in the source of `after`, or -1.
IndexedList<RunPosition, RunPosition> laterPositions(const View& before, const View& after) {
    QHash<RunId, RunPosition> positions;
    for (const RunPosition run : after.source->runs.indexes()) {
        positions.insert(after.source->runs[run].id, run);
    }
    return listOf(before.source->runs, [&](const Run& run) { return positions.value(run.id); });
}

/// The run of `after` that shares a source run with the run `id` of `before`, or null.
const ViewRun* successorOf(RunId id, const View& before, const View& after) {
    const QList<RunId> sources = before.sourcesOf(QList{id});
    const auto found = std::ranges::find_if(after.allRuns, [&](const ViewRun& run) {
        const QList<RunId> own = after.sourcesOf(QList{run.id});
        return std::ranges::find_first_of(own, sources) != own.end();
    });
    return found == after.allRuns.end() ? nullptr : &*found;
}

/// Updates options that name a factor's value after that value was renamed. Values have no keys, so the new
/// name is taken from a run that had the old one.
ViewOptions followingValues(const View& before, const View& after) {
    ViewOptions options = after.options;
    const auto later = laterPositions(before, after);
    for (QString& entry : options.kept) {
        const Factor* was = before.factors->named(keyOfPair(entry));
        const Factor* is = after.factors->named(keyOfPair(entry));
        if (was != nullptr && is != nullptr && was->isOfRuns() && is->isOfRuns() &&
            !is->values.contains(valueOfPair(entry))) {
            const RunPosition run =
                later.value(was->valueOf.indexOf(was->values.indexOf(valueOfPair(entry))));
            entry = run < 0 || !was->values.contains(valueOfPair(entry)) ? entry
                                                                         : is->name + '=' + is->valueAt(run);
        }
    }
    const bool isAlike = before.arranged->hasOwnRuns && after.arranged->hasOwnRuns &&
                         before.options.compareBy == options.compareBy &&
                         before.options.groupBy == options.groupBy;
    QHash<QString, QString> newNames;
    for (const ViewRun& run : isAlike ? before.allRuns : QList<ViewRun>()) {
        if (const ViewRun* next =
                after.set->positionOfRun(run.name) < 0 ? successorOf(run.id, before, after) : nullptr) {
            newNames.insert(run.name, next->name);
        }
    }
    return withRunsRenamed(options, newNames);
}

/// The default baseline and the first colour are chosen by name, so a rename could reverse the comparison. If
/// a rename would change either, this writes the earlier choice into the options.
ViewOptions keepingDefaults(const View& before, const View& after) {
    ViewOptions options = after.options;
    const auto later = laterPositions(before, after);
    const bool isRenamed = std::ranges::any_of(later.allIndexes(), [&](RunPosition run) {
        const Run& was = before.source->runs[run];
        return later[run] >= 0 && (after.source->runs[later[run]].name != was.name ||
                                   after.source->runs[later[run]].factors != was.factors);
    });
    if (!isRenamed || before.arranged->hasOwnRuns != after.arranged->hasOwnRuns) {
        return options;
    }
    const auto baseline = std::ranges::find(before.runs, true, &ViewRun::isBaseline);
    const ViewRun* next = baseline == before.runs.end() ? nullptr : successorOf(baseline->id, before, after);
    if (options.baseline.isEmpty() && next != nullptr && next->isVisible && !next->isBaseline) {
        options.baseline = next->name;
    }
    next = successorOf(before.firstInColour, before, after);
    if (options.firstColour.isEmpty() && next != nullptr && next->id != after.firstInColour) {
        options.firstColour = next->name;
    }
    return options;
}

} // namespace

View nextView(const std::shared_ptr<const ResultSet>& set, TiedOptions& options, const View& before) {
    if (set == before.source) {
        return withHistoryWorkedOut(derive(set, options.options, &before));
    }
    const TiedOptions earlier = std::exchange(options, options.following(directoryOf(*set)));
    // If a new run has replaced a hidden run of the same name, hide it too: it may be just as confidential.
    const RunFinder known(earlier.runs);
    const RunFinder present(directoryOf(*set));
    for (const QString& name : earlier.options.hiddenRuns) {
        if (const RunPosition run = set->positionOfRun(name);
            run >= 0 && before.source->positionOfRun(name) >= 0 &&
            known.namesWith(set->runs[run].keys).isEmpty() &&
            present.namesWith(earlier.runs[name]).isEmpty()) {
            options.options.hiddenRuns.append(name);
        }
    }
    View view = derive(set, options.options);
    for (const auto adjusted : {followingValues, keepingDefaults}) {
        if (options.options = adjusted(before, view); options.options != view.options) {
            view = derive(set, options.options, &view);
        }
    }
    return withHistoryWorkedOut(view);
}

View withHistoryWorkedOut(View view) {
    if (view.isPlainHistory() && !view.set->results.isEmpty()) {
        view.history->of(0);
    }
    return view;
}

} // namespace benchloupe
