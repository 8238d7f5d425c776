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

/// Places in View::runs and View::rows. Those in the result set are RunPosition and ResultPosition.
using RunIndex = Index<struct RunOfView>;
using RowIndex = Index<struct RowOfView>;
/// A list with an item for each of View::runs.
template <typename Item>
using ByRun = IndexedList<RunIndex, Item>;

struct ViewRun {
    RunPosition position; ///< In ResultSet::runs.
    RunId id{};
    QString name;
    QString group;   ///< Empty unless the runs are grouped.
    QString variant; ///< The compared side of the name; the whole name unless the runs are grouped.
    /// Its baseline, as an index into View::runs: itself for a baseline, -1 if its group has none.
    RunIndex baseline = -1;
    bool isBaseline = false;
    bool isVisible = true;
    bool isHighlighted = false;
    /// Its place in the palette, which sorting and hiding leave alone. Grouped runs share one per variant.
    int colourSlot = 0;
    QString colour; ///< "#rrggbb" where the user's choice overrides the palette.
    /// For lines and slices, which only colour tells apart: the slot that it would have if it shared its
    /// colour with no other variant. Otherwise -1.
    int ownSlot = -1;
    QString colourMeaning; ///< The factor's value that its colour stands for.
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
    /// As arranged and revalued. Its source is the same, unless the options name factors or other values.
    std::shared_ptr<const ResultSet> set = std::make_shared<const ResultSet>();
    ViewOptions options;

    ByRun<ViewRun> runs;    ///< The visible ones, in view order. With groups, a group's runs stand together.
    QList<ViewRun> allRuns; ///< The hidden ones too, for choosing among.
    QStringList groups;     ///< In view order; empty unless the runs are grouped.
    Grouping groupSide = Grouping::Off; ///< Prefix, Suffix or Off: what Auto came to.
    BaselineReason baselineReason = BaselineReason::First;
    RunId firstInColour{}; ///< A run that has the first colour of the palette.

    /// The run that the delta chart is about: the chosen one, else the one furthest from its baseline; -1
    /// if no run has a baseline to be compared with.
    RunIndex comparedRun = -1;

    /// The results that pass the filters, in view order, as positions in ResultSet::results. A series
    /// follows the result that it belongs to.
    IndexedList<RowIndex, ResultPosition> rows;
    /// The shown results that means are taken over, in file order: the performance results, or where none is
    /// shown, the details and costs.
    QList<ResultPosition> voters;
    /// By the name of its option, how many results each switch of the side panel hides or would hide,
    /// whatever the other filters do.
    QHash<QString, int> filterCounts;
    QList<SuiteCount> suites; ///< Of the whole file.
    /// Those of `comparedRun` in the performance results. The verdict filter is left aside, so that choosing
    /// one count does not empty the others.
    VerdictCounts verdicts;
    std::optional<Geomean> geomean;
    QList<Note> notes; ///< From reading and from analysis.

    std::shared_ptr<const ViewTables> tables;      ///< Figures that the analysis keeps between views.
    std::shared_ptr<const ResultSet> source = set; ///< As it was read and edited, and as it is saved.
    std::shared_ptr<const Factors> factors;        ///< Of the source.
    std::shared_ptr<const Arranged> arranged;
    bool hasStatistic = false; ///< Some values are not means, but the statistic that the options ask for.
    QString valuesProblem;     ///< Why a formula, the statistic or Relative to could not be applied.

    std::shared_ptr<const History> history; ///< Null unless the runs make one.
    /// In a published view that hides something, the view that it was made from. Only the names of files
    /// may depend on that, as no filter is to change them.
    std::shared_ptr<const View> unpublished;

    const View& whole() const { return unpublished ? *unpublished : *this; }
    bool isGrouped() const { return !groups.isEmpty(); }
    const Result& result(RowIndex row) const { return set->results[rows[row]]; }
    const Run& runData(RunIndex run) const { return set->runs[runs[run].position]; }
    /// As it was read: with its outliers, and not normalized.
    const Measurement& measurement(RowIndex row, RunIndex run) const {
        return result(row).measurements[runs[run].position];
    }
    /// 0, 1, 2 and so on, for each row.
    QList<RowIndex> allRows() const { return rows.allIndexes(); }
    /// Those with a baseline other than themselves.
    QList<RunIndex> comparedRuns() const;
    /// Whether the view is about one run against its baseline: there is no other, or it was chosen. Otherwise
    /// it is about the ranking of all runs.
    bool isAboutOnePair() const;
    /// Whether the runs are evidently one thing over time.
    bool isPlainHistory() const;
    /// Indexes, or -1. Both search.
    RowIndex rowOf(ResultId id) const;
    RunIndex runNamed(const QString& name) const;

    const SetFacts::OfResult& factsOf(RowIndex row) const;
    /// The options that tell the result from its test's others: "Sequential Read, 2MB".
    QString shortOptions(RowIndex row) const;
    /// Whether it is a series that belongs to another result.
    bool isChild(RowIndex row) const;
    /// The result that a series belongs to, or null.
    const Result* parentOf(RowIndex row) const;
    /// None for a baseline, and where there is no ratio.
    std::optional<Comparison> comparison(RowIndex row, RunIndex run) const;
    std::optional<ZeroChange> zeroChange(RowIndex row, RunIndex run) const;
    /// What an edit of these results or runs is to change in the source. Values of an option stand for no
    /// runs.
    QList<ResultId> sourcesOf(const QList<ResultId>& ids) const;
    QList<RunId> sourcesOf(const QList<RunId>& ids) const;
    /// The runs of the source that have figures in the visible runs.
    QSet<RunId> shownSourceRuns() const;
    /// The baseline's name, or with grouped runs the variant that is each group's baseline.
    QString baselineName() const;
};

/// 0. `arrange` makes the runs and results of the source's factors, and `revalue` gives them their values.

/// 1. `run_selection` finds the visible runs, their groups and baselines.
/// 2. `view_tables` tests each of them against its baseline, in every result.
/// 3. `filters` choose the results, which changes no verdict.
/// 4. `geomean` averages the voters, and `ordering` sorts runs and results.
/// Normalizing comes last, for one result at a time, in `shown_result`.
///
/// Pass the view that this one replaces, and what they share is not computed again.
View derive(std::shared_ptr<const ResultSet> set, const ViewOptions& options, const View* previous = nullptr);
View derive(ResultSet set, const ViewOptions& options = {});

} // namespace benchloupe
