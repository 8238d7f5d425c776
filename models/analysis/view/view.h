#pragma once

#include "models/analysis/factors/arrange.h"
#include "models/analysis/facts/comparison.h"
#include "models/analysis/facts/run_groups.h"
#include "models/analysis/facts/set_facts.h"
#include "models/analysis/options/view_options.h"
#include "models/results/result_set.h"

#include <memory>

#include <QSet>

namespace benchloupe {

/// Indexes into View::runs and View::rows. Indexes into the result set are RunPosition and ResultPosition.
using RunIndex = Index<struct RunOfView>;
using RowIndex = Index<struct RowOfView>;
/// A list with an item for each of View::runs.
template <typename Item>
using ByRun = IndexedList<RunIndex, Item>;

struct ViewRun {
    RunPosition position; ///< In ResultSet::runs.
    RunId id{};
    QString name;
    QString group; ///< Empty unless the runs are grouped.
    /// The name without its group: "gcc" in "boxA: gcc". The whole name if the runs are not grouped.
    QString variant;
    /// Its baseline, as an index into View::runs: itself for a baseline, -1 if its group has none.
    RunIndex baseline = -1;
    bool isBaseline = false;
    bool isVisible = true;
    bool isHighlighted = false;
    /// Its place in the palette, which sorting and hiding leave alone. Grouped runs share one per variant.
    int colourSlot = 0;
    QString colour; ///< "#rrggbb" where the user's choice overrides the palette.
    /// If the run shares its colour, as under Colour by, the slot that it would otherwise have; else -1.
    /// Lines and slices use it, because only colour tells them apart.
    int ownSlot = -1;
    QString colourMeaning; ///< Under Colour by, the factor's value that the colour stands for.
    std::optional<double> price;
    std::optional<double> duration; ///< Seconds that its tests took.

    bool isCompared() const { return baseline >= 0 && !isBaseline; }
    bool operator==(const ViewRun&) const = default;
};

/// A geometric mean for every visible run, against its baseline.
struct Geomean {
    QList<ResultPosition> positions; ///< The results used, in ResultSet::results.
    /// One per View::runs; none for a run without a baseline.
    ByRun<std::optional<Ratio>> ratios;
};

class History;
struct ViewTables;

/// A result set seen through options: everything that the window, the charts and the commands show.
/// Copies are cheap.
struct View {
    /// The set after arrange() and revalue(). The same object as `source` if neither changed anything.
    std::shared_ptr<const ResultSet> set = std::make_shared<const ResultSet>();
    ViewOptions options;

    ByRun<ViewRun> runs;    ///< The visible runs, in view order. The runs of a group are adjacent.
    QList<ViewRun> allRuns; ///< All runs, including the hidden ones.
    QStringList groups;     ///< In view order; empty unless the runs are grouped.
    Grouping groupSide = Grouping::Off; ///< Prefix, Suffix or Off; never Auto.
    BaselineReason baselineReason = BaselineReason::First;
    RunId firstInColour{}; ///< A run that has the first colour of the palette.

    /// The run that the Leads chart is about: the chosen one, else the one furthest from its baseline; -1 if
    /// no run has a baseline to be compared with.
    RunIndex comparedRun = -1;

    /// The results that pass the filters, in view order, as positions in ResultSet::results. A series
    /// follows the result that it belongs to.
    IndexedList<RowIndex, ResultPosition> rows;
    /// The shown results that means are taken over, in file order: the performance results, or where none is
    /// shown, the secondary metrics and resources.
    QList<ResultPosition> voters;
    /// For each filter switch in the side panel, by option name, how many results it would hide on its own.
    QHash<QString, int> filterCounts;
    QList<SuiteCount> suites; ///< The suites of the whole file, whatever the filters show.
    /// The verdicts of `comparedRun` in the voters. The verdict filter is ignored here, so that clicking one
    /// count does not turn the others to zero.
    VerdictCounts verdicts;
    std::optional<Geomean> geomean;
    QList<Note> notes; ///< From reading and from analysis.

    std::shared_ptr<const ViewTables> tables;      ///< Figures that the analysis keeps between views.
    std::shared_ptr<const ResultSet> source = set; ///< The set as read and edited, which is what gets saved.
    std::shared_ptr<const Factors> factors;        ///< The factors of `source`.
    std::shared_ptr<const Arranged> arranged;
    bool hasStatistic = false; ///< Some values are not means, but the statistic that the options ask for.
    QString valuesProblem;     ///< Why a formula, the statistic or Relative to could not be applied.

    std::shared_ptr<const History> history; ///< Null unless the runs form a history.
    /// In a published view that hides something, the original view. Exports must not print anything from it,
    /// except that file names come from it so that filters do not change them.
    std::shared_ptr<const View> unpublished;

    const View& whole() const { return unpublished ? *unpublished : *this; }
    bool isGrouped() const { return !groups.isEmpty(); }
    const Result& result(RowIndex row) const { return set->results[rows[row]]; }
    const Run& runData(RunIndex run) const { return set->runs[runs[run].position]; }
    /// The measurement in `set`: with its outliers, and not normalized.
    const Measurement& measurement(RowIndex row, RunIndex run) const {
        return result(row).measurements[runs[run].position];
    }
    QList<RowIndex> allRows() const { return rows.allIndexes(); }
    /// The runs that have a baseline other than themselves.
    QList<RunIndex> comparedRuns() const;
    /// Whether the view is about one run against its baseline, because that run is the only compared one or
    /// was chosen. Otherwise the view is about the ranking of all runs.
    bool isAboutOnePair() const;
    /// Whether the runs are clearly a history; see Timeline::isPlain.
    bool isPlainHistory() const;
    /// Both search linearly, and return -1 if there is no match.
    RowIndex rowOf(ResultId id) const;
    RunIndex runNamed(const QString& name) const;

    const SetFacts::OfResult& factsOf(RowIndex row) const;
    /// The options that tell this result from others of the same test: "Sequential Read, 2MB".
    QString shortOptions(RowIndex row) const;
    /// Whether it is a series that belongs to another result.
    bool isChild(RowIndex row) const;
    /// The result that a series belongs to, or null.
    const Result* parentOf(RowIndex row) const;
    /// The run against its baseline. Nothing for a baseline itself, or where there is no ratio.
    std::optional<Comparison> comparison(RowIndex row, RunIndex run) const;
    std::optional<ZeroChange> zeroChange(RowIndex row, RunIndex run) const;
    /// Maps ids in `set` to ids in `source`, which edits apply to. A run made from an option's value maps to
    /// none.
    QList<ResultId> sourcesOf(const QList<ResultId>& ids) const;
    QList<RunId> sourcesOf(const QList<RunId>& ids) const;
    /// The runs of the source that have figures in the visible runs.
    QSet<RunId> shownSourceRuns() const;
    /// The baseline's name, or with grouped runs the variant that is each group's baseline.
    QString baselineName() const;
};

/// Computes a view in these stages, for which view/README.md has an example:
/// 1. arrange() regroups the source by its factors, and revalue() applies formulas and the statistic.
/// 2. run_selection.h finds the visible runs, their groups and baselines.
/// 3. view_tables.h tests each run against its baseline, in every result.
/// 4. filters.h chooses the results, which changes no verdict.
/// 5. geomean.h averages the voters, and ordering.h sorts runs and results.
/// Normalizing happens later, for one result at a time, in shown_result.h.
///
/// Pass the view that this one replaces as `previous`, and what they share is not computed again.
View derive(std::shared_ptr<const ResultSet> set, const ViewOptions& options, const View* previous = nullptr);
View derive(ResultSet set, const ViewOptions& options = {});
/// What derive() gives with each of these as ViewOptions::machine, but without repeating the other stages.
QList<View> viewsOfMachines(const View& view, const QStringList& machines);

/// Counts one run's verdicts in those results. Pass View::voters for counts that are shown to the user.
VerdictCounts verdictsAmong(const View& view, const QList<ResultPosition>& results, RunIndex run);

} // namespace benchloupe
