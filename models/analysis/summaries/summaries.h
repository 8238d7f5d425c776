#pragma once

#include "models/analysis/view/view.h"
#include "models/statistics/sample_size.h"

#include <limits>

/// Summaries of the shown results. Each is computed on request, even if the option that displays it is off.
namespace benchloupe {

struct NamedGeomean {
    QString title;     ///< The test's or the suite's.
    QStringList tests; ///< The tests that went in.
    Geomean geomean;
};

/// One mean per test, in view order, over its results that every visible run has. Only the first `wanted` are
/// computed; the rest have just a title and positions. `only` limits the ratios to one run.
QList<NamedGeomean> testGeomeans(const View& view, RunIndex only = -1,
                                 int wanted = std::numeric_limits<int>::max());
QList<NamedGeomean> suiteGeomeans(const View& view);
/// One for each of the user's sets that has a result which every visible run has.
QList<NamedGeomean> setGeomeans(const View& view);
/// One for each shown cost metric, titled with the metric's name.
QList<NamedGeomean> costGeomeans(const View& view);
/// The mean's ratios for display. When normalizing to the worst or best run, they are rescaled and have no
/// intervals.
QList<std::optional<Ratio>> shownRatios(const View& view, const Geomean& geomean);

struct HarmonicMean {
    QString unit;
    int results = 0;
    QList<double> values; ///< One per View::runs.
};
/// One mean for each unit of rate that has at least four shown results. If no unit has four, the minimum
/// falls to two, and failing that to one.
QList<HarmonicMean> harmonicMeans(const View& view);

/// First and last places. With grouped runs each group is a contest of its own, and variants compete.
struct Finishes {
    struct Competitor {
        QString name;
        RunIndex run = 0; ///< A run to take the competitor's colour from.
        int wins = 0;
        int losses = 0;
        int realWins = 0; ///< Wins with a clear verdict. Counted only if there are two competitors.
    };
    QList<Competitor> competitors;
    int contests = 0;
    int tiedWins = 0;   ///< Contests whose first place is shared, and goes to nobody.
    int tiedLosses = 0; ///< Likewise for last place.
    int walkovers = 0;  ///< Contests left out because only one competitor has a value.
};
Finishes finishes(const View& view);

struct Notable {
    RowIndex row = 0;
    double spread = 1; ///< The largest value over the smallest.
};
/// The results with the largest spread, leaving out noisy ones: a quarter of the rows, from one up to ten.
QList<Notable> notableResults(const View& view);

/// The shown bar results for which it is not known whether higher or lower is better.
QList<ResultId> undirectedResults(const View& view);

struct Leads {
    struct Lead {
        RowIndex row = 0;
        Comparison comparison;
    };
    QList<Lead> drawn; ///< Largest lead first.
    int tooSmall = 0;  ///< Results under the view's minimum lead.
};
/// What the Leads chart shows for one run against its baseline.
Leads leadsOf(const View& view, RunIndex run);

/// How many samples would settle an unclear result. If `areRepeats` is set, the numbers are of repeats.
struct RunAgain {
    RowIndex row;
    RunIndex run;
    int count = 0; ///< The current number, in the run that has fewer.
    bool areRepeats = false;
    SamplesNeeded needed;
    bool needsWholeRuns = false; ///< Only repeats can help, not more samples, so `needed` is empty.
};

/// Nothing unless the verdict is unclear, and more samples or repeats could change that.
std::optional<RunAgain> runAgainFor(const View& view, RowIndex row, RunIndex run);
/// runAgainFor() of every shown result and compared run, those that need the fewest samples first.
QList<RunAgain> whatToRunAgain(const View& view);

} // namespace benchloupe
