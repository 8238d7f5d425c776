#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/sample_size.h"

#include <limits>

/// Summaries of the shown results. They are computed when asked for, whatever the options' switches say.
namespace benchloupe {

struct NamedGeomean {
    QString title;     ///< The test's or the suite's.
    QStringList tests; ///< The tests that went in.
    Geomean geomean;
};

/// One per test, in view order, each over the results of that test that every visible run has. Those after
/// the first `wanted` only name their results.
QList<NamedGeomean> testGeomeans(const View& view, RunIndex only = -1,
                                 int wanted = std::numeric_limits<int>::max());
QList<NamedGeomean> suiteGeomeans(const View& view);
/// One for each of the user's sets that has a result which every visible run has.
QList<NamedGeomean> setGeomeans(const View& view);
/// One for each shown metric that is a cost, under its name.
QList<NamedGeomean> costGeomeans(const View& view);
/// The ratios as Normalize shows them: rescaled, without intervals, where the worst or best run is to be 1.
QList<std::optional<Ratio>> shownRatios(const View& view, const Geomean& geomean);

struct HarmonicMean {
    QString unit;
    int results = 0;
    QList<double> values; ///< One per View::runs.
};
/// One per unit of rate that four shown results have, or fewer where no unit has four.
QList<HarmonicMean> harmonicMeans(const View& view);

/// First and last places. With grouped runs each group is a contest of its own, and variants compete.
struct Finishes {
    struct Competitor {
        QString name;
        RunIndex run = 0; ///< A run that has its colour.
        int wins = 0;
        int losses = 0;
        int realWins = 0; ///< Of two competitors: the wins that are real differences.
    };
    QList<Competitor> competitors;
    int contests = 0;
    int tiedWins = 0;   ///< Contests whose first place is shared, and goes to nobody.
    int tiedLosses = 0; ///< Likewise for last place.
    int walkovers = 0;  ///< Left out, as only one competitor has a value.
};
Finishes finishes(const View& view);

struct Notable {
    RowIndex row = 0;
    double spread = 1; ///< The largest value over the smallest.
};
/// The quarter of the results, at least one and at most ten, with the largest spread that is not noise.
QList<Notable> notableResults(const View& view);

/// The shown figures of which it is not known whether higher or lower is better.
QList<ResultId> undirectedResults(const View& view);

struct Leads {
    struct Lead {
        RowIndex row = 0;
        Comparison comparison;
    };
    QList<Lead> drawn; ///< Largest lead first.
    int tooSmall = 0;  ///< Results under the view's minimum lead.
};
/// What the delta chart shows for one run against its baseline.
Leads leadsOf(const View& view, RunIndex run);

/// One run's verdicts in those results. Counts for people are over View::voters.
VerdictCounts verdictsAmong(const View& view, const QList<ResultPosition>& results, RunIndex run);

/// What would settle an unclear result. Samples are repeats where the measurements have those.
struct RunAgain {
    RowIndex row;
    RunIndex run;
    int count = 0; ///< On the side that has fewer.
    bool areRepeats = false;
    SamplesNeeded needed;
    bool needsWholeRuns = false; ///< No number of samples would do, so `needed` is empty.
};

/// Nothing unless the verdict is unclear, and more samples or repeats could change that.
std::optional<RunAgain> runAgainFor(const View& view, RowIndex row, RunIndex run);
/// For every shown result and compared run, the cheapest first.
QList<RunAgain> whatToRunAgain(const View& view);

} // namespace benchloupe
