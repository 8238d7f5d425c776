#include "models/analysis/view/analysis_notes.h"

#include "models/analysis/view/view_tables.h"
#include "models/text/phrases.h"
#include "models/units/units.h"

#include <QHash>
#include <QSet>

namespace benchloupe {
namespace {

/// A workload is named once, and with a unit only if the note is not about all of its twins.
QString namedResults(const View& view, const QList<int>& results) {
    constexpr int most = 4;
    const QList<SetFacts::OfResult>& facts = view.tables->facts->results;
    QHash<int, int> twinsLeft;
    for (const SetFacts::OfResult& result : facts) {
        twinsLeft[result.workload] += result.parent < 0 ? 1 : 0;
    }
    for (const int position : results) {
        --twinsLeft[facts[position].workload];
    }
    QSet<int> named;
    QStringList labels;
    for (const int position : results) {
        const Result& result = view.set->results[position];
        const int workload = facts[position].workload;
        const bool needsUnit = twinsLeft.value(workload) > 0 && !result.unit.isEmpty();
        if (needsUnit || !named.contains(workload)) {
            named.insert(workload);
            // Only the first few are printed.
            labels.append(labels.size() >= most ? QString()
                          : needsUnit           ? result.label() + " in " + displayUnit(result.unit)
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
        notes.append({"The runs are not grouped, because not every name reads “A: B”."});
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
        notes.append({"Nothing is compared in " + listed(groupsWithoutBaseline) +
                      ", where no visible run is " + quoted(view.baselineName()) + '.'});
    }

    QList<int> undirected;
    QList<int> notPositive;
    QList<int> unshared;
    for (const int result : view.rows) {
        if (view.set->results[result].kind != ResultKind::Bar) {
            continue;
        }
        bool lacksValue = false;
        bool lacksRatio = false;
        for (int run = 0; run < view.runs.size(); ++run) {
            const Figure& figure = figureOf(view, result, run);
            lacksValue = lacksValue || !figure.hasValue;
            lacksRatio = lacksRatio || (figure.hasValue && !figure.hasRatio);
        }
        if (view.set->results[result].direction == Direction::None) {
            undirected.append(result);
        } else if (lacksRatio || lacksValue) {
            (lacksRatio ? notPositive : unshared).append(result);
        }
    }
    for (const auto& [results, reason] :
         {std::pair{&undirected,
                    "not compared and left out of means, as it is not known which way is better"},
          {&notPositive, "left out of means, as a value of zero or less has no ratio"},
          {&unshared, "left out of means, as not every visible run has a value"}}) {
        if (!results->isEmpty()) {
            notes.append({counted(results->size(), "result is", "results are") + ' ' + reason + ": " +
                          namedResults(view, *results) + '.'});
        }
    }
    return notes;
}

} // namespace benchloupe
