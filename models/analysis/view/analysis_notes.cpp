#include "models/analysis/view/analysis_notes.h"

#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QHash>
#include <QSet>

namespace benchloupe {
namespace {

/// A workload is named once, and with a unit only if the note is not about all of its results.
QString namedResults(const View& view, const QList<ResultPosition>& results) {
    constexpr int most = 4;
    const QList<SetFacts::OfResult>& facts = view.tables->facts->results;
    QHash<int, int> twinsLeft;
    for (const SetFacts::OfResult& result : facts) {
        twinsLeft[result.workload] += result.parent < 0 ? 1 : 0;
    }
    for (const ResultPosition position : results) {
        --twinsLeft[facts[position].workload];
    }
    QSet<int> named;
    QStringList labels;
    for (const ResultPosition position : results) {
        const Result& result = view.set->results[position];
        const int workload = facts[position].workload;
        const bool needsUnit = twinsLeft.value(workload) > 0 && !result.metric.unit.isEmpty();
        if (needsUnit || !named.contains(workload)) {
            named.insert(workload);
            // Only the first few are printed.
            labels.append(labels.size() >= most ? QString()
                          : needsUnit           ? result.label() + " in " + displayUnit(result.metric.unit)
                                                : result.label());
        }
    }
    return listed(labels, most);
}

} // namespace

QList<Note> analysisNotes(const View& view) {
    QList<Note> notes;
    const Grouping wanted = view.options.grouping;
    if ((wanted == Grouping::Prefix || wanted == Grouping::Suffix) && !view.isGrouped() &&
        view.runs.size() > 1) {
        notes.append(
            {NoteKind::NotCompared, "The runs are not grouped, because not every name reads “A: B”."});
    }
    if (view.runs.size() < 2) {
        return notes;
    }
    QStringList groupsWithoutBaseline;
    for (const ViewRun& run : view.runs) {
        if (run.baseline < 0 && !groupsWithoutBaseline.contains(run.group)) {
            groupsWithoutBaseline.append(run.group);
        }
    }
    if (!groupsWithoutBaseline.isEmpty()) {
        notes.append({NoteKind::NotCompared, "Nothing is compared in " + listed(groupsWithoutBaseline) +
                                                 ", where no visible run is " + quoted(view.baselineName()) +
                                                 '.'});
    }

    QList<ResultPosition> undirected;
    QList<ResultPosition> notPositive;
    QList<ResultPosition> unshared;
    for (const ResultPosition result : view.rows) {
        const Result& shown = view.set->results[result];
        if (shown.kind == ResultKind::Bar && shown.metric.direction == Direction::Unstated &&
            shown.metric.role != MetricRole::Info) {
            undirected.append(result);
        }
    }
    for (const ResultPosition result : view.voters) {
        if (view.tables->shown->hasRatioInEveryRun(result)) {
            continue;
        }
        bool lacksValue = false;
        bool lacksRatio = false;
        for (const RunIndex run : view.runs.indexes()) {
            const Figure& figure = figureOf(view, result, run);
            lacksValue = lacksValue || !figure.hasValue;
            lacksRatio = lacksRatio || (figure.hasValue && !figure.hasRatio);
        }
        if (lacksRatio || lacksValue) {
            (lacksRatio ? notPositive : unshared).append(result);
        }
    }
    for (const auto& [results, reason] :
         {std::pair{&undirected,
                    "not compared and left out of means, as it is not known which way is better"},
          {&notPositive, "left out of means, as a value of zero or less has no ratio"},
          {&unshared, "left out of means, as not every visible run has a value"}}) {
        if (!results->isEmpty()) {
            notes.append({NoteKind::NotCompared, counted(results->size(), "result is", "results are") + ' ' +
                                                     reason + ": " + namedResults(view, *results) + '.'});
        }
    }
    return notes;
}

} // namespace benchloupe
