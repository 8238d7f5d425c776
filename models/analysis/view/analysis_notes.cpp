#include "models/analysis/view/analysis_notes.h"

#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QSet>

namespace benchloupe {
namespace {

/// Lists results for a note. A workload is named once if all its results are listed; otherwise each result is
/// named with its unit.
QString namedResults(const View& view, const QList<ResultPosition>& results) {
    constexpr int most = 3;
    const QList<SetFacts::OfResult>& facts = view.tables->facts->results;
    QList<int> twinsLeft = view.tables->facts->workloadSizes;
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

QList<Note> notesOnTrims(const View& view) {
    QStringList trims;
    for (const RowIndex row : view.rows.indexes()) {
        // Check child series too: trimming affects a capture's average even if its frame times are hidden.
        for (const ResultPosition series : view.isChild(row)
                                               ? QList<ResultPosition>()
                                               : view.factsOf(row).children + QList{view.rows[row]}) {
            const Result& result = view.set->results[series];
            for (RunIndex run = 0; result.kind == ResultKind::Series && run < view.runs.size(); ++run) {
                if (const Series* frames = result.measurements[view.runs[run].position].series();
                    frames != nullptr && frames->more->trimmedSeconds > 0) {
                    trims.append(displayNumber(frames->more->trimmedSeconds, 1) + " s of " + result.title +
                                 " in " + quoted(view.runs[run].name));
                }
            }
        }
    }
    return trims.isEmpty()
               ? QList<Note>()
               : QList<Note>{
                     {NoteKind::Conditions,
                      view.tables->facts->hasPower
                          ? "Frames were trimmed. Power still covers them, so there is no rate per watt for:"
                          : "Frames were trimmed, and count in no frame rate:",
                      trims}};
}

} // namespace

QList<Note> analysisNotes(const View& view) {
    QList<Note> notes = view.tables->facts->hasSeries ? notesOnTrims(view) : QList<Note>();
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
    const VisibleFigures figures(view);
    for (const ResultPosition result : view.voters) {
        if (view.tables->shown->hasRatioInEveryRun(result)) {
            continue;
        }
        qsizetype values = 0;
        bool lacksRatio = false;
        figures.forEach(result, [&](RunIndex, const Figure& figure) {
            values += figure.hasValue ? 1 : 0;
            lacksRatio = lacksRatio || (figure.hasValue && !figure.hasRatio);
        });
        if (lacksRatio || values < view.runs.size()) {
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
