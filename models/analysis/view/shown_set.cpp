#include "models/analysis/view/shown_set.h"

#include "models/analysis/view/filters.h"
#include "models/results/edits.h"
#include "models/text/phrases.h"

namespace benchloupe {

ResultSet shownSet(const View& view) {
    ResultSet set = *view.set;
    set.results.clear();
    for (const RowIndex row : view.rows.indexes()) {
        set.results.append(view.result(row));
    }
    QList<RunId> runs;
    for (const ViewRun& run : view.runs) {
        runs.append(run.id);
    }
    if (selectsByOutcome(view)) {
        set.notes.append(
            {NoteKind::Selected, "These are " + QString::number(view.rows.size()) + " of " +
                                     counted(view.set->results.size(), "result") +
                                     ", picked by their outcome (hidden: " + hiddenKinds(view).join(", ") +
                                     "). Their mean and verdicts overstate the difference."});
    }
    return withRuns(std::move(set), runs);
}

ViewOptions optionsForShownSet(const View& view) {
    ViewOptions options =
        withArrangementOf(withoutFilters(view.options),
                          {.grouping = view.arranged->hasOwnRuns ? view.groupSide : view.options.grouping,
                           .xAxis = view.options.xAxis});
    for (const ViewRun& run : view.allRuns) {
        if (!run.isVisible) {
            options.highlightedRuns.removeAll(run.name);
            options.prices.remove(run.name);
            options = withRunRenamed(options, run.name, {});
        }
    }
    options.hiddenRuns.clear();
    options.invertHiding = false;
    options.resultOrder = ResultOrder::File;
    options.reverseResults = false;
    if (options.runOrder != RunOrder::Performance) {
        options.runOrder = RunOrder::File;
        options.reverseRuns = false;
    }
    return options;
}

} // namespace benchloupe
