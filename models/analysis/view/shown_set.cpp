#include "models/analysis/view/shown_set.h"

#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/published_view.h"
#include "models/results/edits.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

/// Removes sets, titles, marks and colours that apply to nothing shown, as they could reveal what is hidden.
ViewOptions withShownWriting(ViewOptions options, const View& view) {
    const auto withTerms = [](QStringList& pairs, bool areKeys, const auto& isShown) {
        for (const QString& pair : std::exchange(pairs, {})) {
            QStringList terms = termsOf(areKeys ? keyOfPair(pair) : valueOfPair(pair));
            if (terms.removeIf([&](const QString& term) { return term != u"*" && !isShown(term); });
                !terms.isEmpty()) {
                pairs.append(areKeys ? terms.join(',') + '=' + valueOfPair(pair)
                                     : keyOfPair(pair) + '=' + terms.join(','));
            }
        }
    };
    const auto isOfResult = [&](const QString& term) {
        return !membersAmong(view, {{}, term.section('/', 0, term.startsWith('@') ? 0 : -1)}, view.rows)
                    .isEmpty();
    };
    withTerms(options.sets, false, isOfResult);
    options.rewrites.clear();
    for (QStringList* texts : {&options.chartTitles, &options.chartSubtitles, &options.captions,
                               &options.footnotes, &options.lines}) {
        withTerms(*texts, true, isOfResult);
    }
    for (QStringList* marks : {&options.addedSteps, &options.dismissedSteps}) {
        marks->removeIf([&](const QString& mark) {
            return !mark.endsWith("=*") && std::ranges::none_of(view.rows, [&](ResultPosition result) {
                return mark.endsWith('=' + view.set->results[result].label());
            });
        });
    }
    withTerms(options.colours, true, [&](const QString& term) {
        return std::ranges::any_of(
            view.runs, [&](const ViewRun& run) { return run.name.toCaseFolded().contains(term); });
    });
    return options;
}

} // namespace

ResultSet shownSet(const View& view) {
    ResultSet set = *view.set;
    set.results = listOf(view.allRows(), [&](RowIndex row) { return view.result(row); });
    const QList<RunId> runs = listOf(view.runs, &ViewRun::id);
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
    QSet<QString> shown;
    std::ranges::for_each(view.runs, [&](const ViewRun& run) { shown << run.name << run.variant; });
    options = withOnlyRuns(options, shown);
    // The formulas' results are already part of the shown set.
    options.formulas.clear();
    options.plot = hidesAnything(view) ? QString() : view.options.plot;
    options.hiddenRuns.clear();
    options.invertHiding = false;
    options.resultOrder = ResultOrder::File;
    options.reverseResults = false;
    if (options.runOrder != RunOrder::Performance) {
        options.runOrder =
            options.runOrder == RunOrder::Auto && !options.reverseRuns ? RunOrder::Auto : RunOrder::File;
        options.reverseRuns = false;
    }
    if (hidesAnything(view)) {
        options = withShownWriting(std::move(options), view);
    }
    return options;
}

} // namespace benchloupe
