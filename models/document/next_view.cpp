#include "models/document/next_view.h"

#include "models/analysis/history/history.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/factor_offers.h"

#include <algorithm>
#include <utility>

namespace benchloupe {
namespace {

ViewOptions followingRenames(ViewOptions options, const ResultSet& before, const ResultSet& after) {
    QHash<RunId, QString> oldNames;
    for (const Run& run : before.runs) {
        oldNames.insert(run.id, run.name);
    }
    const QStringList formerNames = before.runNames();
    const QStringList newNames = after.runNames();
    for (const Run& run : after.runs) {
        const QString oldName = oldNames.value(run.id, run.name);
        if (oldName != run.name && !newNames.contains(oldName) && !formerNames.contains(run.name)) {
            options = withRunRenamed(std::move(options), oldName, run.name);
        }
    }
    return options;
}

/// The default baseline goes by names, and a new name must not turn the comparison round.
ViewOptions keepingBaseline(const View& before, const View& after) {
    ViewOptions options = after.options;
    const auto baseline = std::ranges::find(before.runs, true, &ViewRun::isBaseline);
    if (options.baseline.isEmpty() && baseline != before.runs.end() &&
        before.runs.size() == after.runs.size()) {
        const auto same = std::ranges::find(after.runs, baseline->id, &ViewRun::id);
        if (same != after.runs.end() && !same->isBaseline) {
            options.baseline = same->name;
        }
    }
    return options;
}

} // namespace

Opening openingOf(FileContents contents, SourceBatch batch, const OptionChange& overrides) {
    ViewOptions options = optionsFromSaved(contents.viewOptions);
    if (overrides) {
        overrides(options);
    }
    batch.takeAccountOf(contents);
    return {withHistoryWorkedOut(derive(std::exchange(contents.set, {}), options)), contents, batch};
}

Opening withObviousArrangement(Opening opening) {
    const bool isAsRead = !opening.contents.isOwnFormat && arrangeAlike(opening.view.options, {});
    if (const Factor* factor = isAsRead ? obviousFactor(opening.view) : nullptr) {
        opening.view = derive(opening.view.source, comparingBy(opening.view, factor), &opening.view);
    }
    return opening;
}

View viewAfterEdit(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options,
                   const View& before) {
    const View next = derive(set, followingRenames(options, *before.source, *set));
    const ViewOptions kept = keepingBaseline(before, next);
    return kept == next.options ? next : derive(set, kept, &next);
}

View withHistoryWorkedOut(View view) {
    if (view.isPlainHistory() && !view.set->results.isEmpty()) {
        view.history->of(0);
    }
    return view;
}

} // namespace benchloupe
