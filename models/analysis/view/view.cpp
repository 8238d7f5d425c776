#include "models/analysis/view/view.h"

#include "models/analysis/history/history.h"
#include "models/analysis/values/values.h"
#include "models/analysis/view/analysis_notes.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/geomean.h"
#include "models/analysis/view/ordering.h"
#include "models/analysis/view/run_selection.h"
#include "models/analysis/view/view_tables.h"

namespace benchloupe {
namespace {

std::shared_ptr<ViewTables> tablesFor(const View& view, const View* previous) {
    auto tables = std::make_shared<ViewTables>();
    if (previous != nullptr && previous->tables && previous->set == view.set) {
        *tables = *previous->tables;
    } else {
        tables->facts = std::make_shared<SetFacts>(*view.set);
        tables->allSamples = std::make_shared<Figures>(*view.set, *tables->facts, false);
    }
    if (view.options.removeOutliers && !tables->trimmed) {
        tables->trimmed = std::make_shared<Figures>(*view.set, *tables->facts, true);
    }
    tables->shown = view.options.removeOutliers ? tables->trimmed.get() : tables->allSamples.get();
    return tables;
}

bool keepsArrangement(const View& view, const ViewOptions& options) {
    const auto hidesAlike = [&](const Run& run) {
        return view.options.hiddenRuns.contains(run.name) == options.hiddenRuns.contains(run.name);
    };
    // Hidden runs and names are left out of an arrangement, and may be why it could not be made.
    const bool dependsOnHiding = view.arranged->hasOwnRuns || !view.arranged->problem.isEmpty();
    return arrangeAlike(view.options, options) &&
           (!dependsOnHiding ||
            (view.options.invertHiding == options.invertHiding && view.options.match == options.match &&
             view.options.exclude == options.exclude &&
             (options.repeatBy.isEmpty() || view.options.hiddenRuns == options.hiddenRuns) &&
             std::ranges::all_of(view.source->runs, hidesAlike)));
}

void takeValues(View& view, const View* previous) {
    if (previous != nullptr && previous->arranged == view.arranged &&
        revalueAlike(previous->options, view.options)) {
        view.set = previous->set;
        view.hasStatistic = previous->hasStatistic;
        view.valuesProblem = previous->valuesProblem;
        return;
    }
    int firstFreeId = int(view.arranged->set->results.size());
    std::ranges::for_each(view.source->results, [&](const Result& result) {
        firstFreeId = std::max(firstFreeId, int(result.id) + 1);
    });
    const Revalued revalued = revalue(view.arranged->set, view.options, firstFreeId);
    view.set = revalued.set;
    view.hasStatistic = revalued.hasStatistic;
    view.valuesProblem = revalued.problem;
}

template <typename Id>
QList<Id> sourceIds(const QList<Id>& ids, const QHash<Id, QList<Id>>& sources) {
    QList<Id> all;
    for (const Id id : ids) {
        all += sources.value(id);
    }
    return all;
}

std::optional<Geomean> geomeanOf(const View& view, const View* previous) {
    if (previous != nullptr && previous->set == view.set && previous->runs == view.runs &&
        previous->voters == view.voters && previous->options.weight == view.options.weight &&
        previous->options.removeOutliers == view.options.removeOutliers) {
        return previous->geomean;
    }
    if (std::ranges::none_of(view.runs, &ViewRun::isCompared)) {
        return std::nullopt;
    }
    const GeomeanBasis basis(view, view.voters, view.options.weight);
    if (basis.isEmpty()) {
        return std::nullopt;
    }
    Geomean geomean = basis.againstBaselines();
    // With one result, the mean must equal that result's ratio, even if that is a ratio of medians.
    for (const RunIndex run : basis.size() == 1 ? view.comparedRuns() : QList<RunIndex>()) {
        if (const auto only = comparisonOf(view, geomean.positions.first(), run); only && only->isOfMedians) {
            geomean.ratios[run] = Ratio{only->ratio, only->interval};
        }
    }
    return geomean;
}

/// How far a run is from its baseline, summed over the rows; used when there is no geometric mean. Returns -1
/// if the two share no result.
double sumOfLeads(const View& view, RunIndex run) {
    std::optional<double> sum;
    for (const ResultPosition result : view.rows) {
        const Figure& own = figureOf(view, result, run);
        const Figure& baseline = figureOf(view, result, view.runs[run].baseline);
        if (own.hasRatio && baseline.hasRatio) {
            sum = sum.value_or(0) + std::abs(own.score - baseline.score);
        }
    }
    return sum.value_or(-1);
}

RunIndex runToCompare(const View& view) {
    if (const RunIndex chosen = view.runNamed(view.options.comparedRun);
        chosen >= 0 && view.runs[chosen].isCompared()) {
        return chosen;
    }
    RunIndex furthest = -1;
    double largestLead = -2;
    for (const RunIndex run : view.comparedRuns()) {
        const double lead = view.geomean ? view.geomean->ratios[run]->lead() : sumOfLeads(view, run);
        if (lead > largestLead) {
            furthest = run;
            largestLead = lead;
        }
    }
    return furthest;
}

QList<Timeline> timelinesIn(const View& view, const QStringList& machines) {
    QList<RunPosition> visible = listOf(view.runs, &ViewRun::position);
    std::ranges::sort(visible);
    return timelinesOf(*view.set, visible, view.options, machines);
}

std::shared_ptr<const History> historyOf(const View& view, const Timeline& timeline, const View* previous) {
    if (timeline.allRunCount() < fewestPointsForSteps &&
        (timeline.machine != view.options.machine || timeline.machine.isEmpty())) {
        return nullptr;
    }
    return previous != nullptr && previous->history &&
                   previous->history->isOf(view.set, timeline, view.options)
               ? previous->history
               : std::make_shared<const History>(view.set, view.tables->facts, timeline, view.options);
}

} // namespace

View derive(std::shared_ptr<const ResultSet> set, const ViewOptions& options, const View* previous) {
    View view{.options = options, .source = std::move(set)};
    const bool hasSameSource = previous != nullptr && previous->factors && previous->source == view.source;
    view.factors = hasSameSource ? previous->factors : std::make_shared<const Factors>(*view.source);
    view.arranged = hasSameSource && keepsArrangement(*previous, options)
                        ? previous->arranged
                        : std::make_shared<const Arranged>(arrange(view.source, *view.factors, options));
    takeValues(view, previous);
    const std::shared_ptr<ViewTables> tables = tablesFor(view, previous);
    view.tables = tables;
    view.suites = tables->facts->suites;
    selectRuns(view, *tables->facts);
    testComparedPairs(*tables, view);

    judgeResults(*tables, view);
    const Filtered filtered = applyFilters(view);
    view.rows = filtered.shown;
    view.filterCounts = filtered.counts;
    view.voters = votersAmong(view, view.rows);
    tables->resultsOfAnyOutcome = filtered.ofAnyOutcome;

    sortRuns(view);
    view.geomean = geomeanOf(view, previous);
    view.comparedRun = runToCompare(view);
    if (view.comparedRun >= 0) {
        view.verdicts = verdictsAmong(view, votersAmong(view, filtered.ofAnyVerdict), view.comparedRun);
    }
    view.notes = tables->facts->notes + analysisNotes(view);
    if (!view.arranged->problem.isEmpty()) {
        view.notes.append({NoteKind::NotCompared, view.arranged->problem});
    }
    if (!view.valuesProblem.isEmpty()) {
        view.notes.append({NoteKind::Misleading, view.valuesProblem});
    }
    sortRows(view);
    if (view.runs.size() >= fewestPointsForSteps) {
        view.history = historyOf(view, timelinesIn(view, {options.machine}).first(), previous);
    }
    return view;
}

QList<View> viewsOfMachines(const View& view, const QStringList& machines) {
    return listOf(timelinesIn(view, machines), [&](const Timeline& timeline) {
        View one = view;
        one.options.machine = timeline.machine;
        one.history = historyOf(one, timeline, &view);
        return one;
    });
}

View derive(ResultSet set, const ViewOptions& options) {
    return derive(std::make_shared<const ResultSet>(std::move(set)), options);
}

VerdictCounts verdictsAmong(const View& view, const QList<ResultPosition>& results, RunIndex run) {
    VerdictCounts counts;
    for (const ResultPosition result : results) {
        if (const std::optional<Verdict> verdict = verdictOf(view, result, run)) {
            ++counts[*verdict];
        }
    }
    return counts;
}

QList<RunIndex> View::comparedRuns() const {
    QList<RunIndex> compared = runs.allIndexes();
    compared.removeIf([this](RunIndex run) { return !runs[run].isCompared(); });
    return compared;
}

bool View::isAboutOnePair() const {
    return comparedRun >= 0 && (runs[comparedRun].name == options.comparedRun ||
                                std::ranges::count_if(runs, &ViewRun::isCompared) == 1);
}

bool View::isPlainHistory() const {
    return history && history->timeline.isPlain;
}

RowIndex View::rowOf(ResultId id) const {
    return RowIndex(rows.indexOf(set->positionOf(id)));
}

RunIndex View::runNamed(const QString& name) const {
    return runs.find([&](const ViewRun& run) { return run.name == name; });
}

const SetFacts::OfResult& View::factsOf(RowIndex row) const {
    return tables->facts->results[rows[row]];
}

QString View::shortOptions(RowIndex row) const {
    return factsOf(row).shortOptions;
}

bool View::isChild(RowIndex row) const {
    return factsOf(row).parent >= 0;
}

const Result* View::parentOf(RowIndex row) const {
    return isChild(row) ? &set->results[factsOf(row).parent] : nullptr;
}

std::optional<Comparison> View::comparison(RowIndex row, RunIndex run) const {
    return comparisonOf(*this, rows[row], run);
}

std::optional<ZeroChange> View::zeroChange(RowIndex row, RunIndex run) const {
    if (!runs[run].isCompared()) {
        return std::nullopt;
    }
    const Figure& one = figureOf(*this, rows[row], run);
    const Figure& baseline = figureOf(*this, rows[row], runs[run].baseline);
    if (!isAcrossZero(one, baseline)) {
        return std::nullopt;
    }
    const Significance& test = significanceOf(*this, rows[row], run);
    return ZeroChange{baseline.value, one.value, test.isTested ? std::optional(test.p) : std::nullopt,
                      test.isTested ? std::optional(test.q) : std::nullopt, test.verdict(tables->logMargin)};
}

QString View::baselineName() const {
    const auto found = std::ranges::find_if(runs, &ViewRun::isBaseline);
    return found == runs.end() ? QString() : found->variant;
}

QList<ResultId> View::sourcesOf(const QList<ResultId>& ids) const {
    QList<ResultId> sources = arranged->hasOwnRuns ? sourceIds(ids, arranged->resultSources) : ids;
    // Results made by formulas do not exist in the source.
    sources.removeIf([&](ResultId id) { return !options.formulas.isEmpty() && source->positionOf(id) < 0; });
    return sources;
}

QSet<RunId> View::shownSourceRuns() const {
    QSet<RunId> shown;
    for (const ViewRun& run : runs) {
        std::ranges::for_each(sourcesOf(QList{run.id}), [&](RunId id) { shown.insert(id); });
    }
    // Runs made from an option's values draw on every source run that the arrangement kept.
    if (arranged->hasOwnRuns && arranged->runSources.isEmpty()) {
        std::ranges::for_each(source->runs, [&](const Run& run) { shown.insert(run.id); });
        std::ranges::for_each(arranged->droppedRuns,
                              [&](RunPosition run) { shown.remove(source->runs[run].id); });
    }
    return shown;
}

QList<RunId> View::sourcesOf(const QList<RunId>& ids) const {
    return arranged->hasOwnRuns ? sourceIds(ids, arranged->runSources) : ids;
}

} // namespace benchloupe
