#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// In the order in which they are reported. A suspect got worse, but the machine could be the cause.
enum class Problem : std::uint8_t { Failed, Missing, Worse, Suspect, Unclear };
/// As typed, in the order of the enumeration.
inline const QStringList problemWords = {"failed", "missing", "worse", "suspect", "unclear"};

struct GateRules {
    struct Threshold {
        QString terms; ///< With commas, for metrics or the whole names of tests. Empty for every result.
        double percent = 0;

        bool appliesTo(const Result& result) const;
        /// Those that match none of the set's results.
        QStringList idleTerms(const ResultSet& set) const;
    };

    QList<Problem> failOn = {Problem::Worse, Problem::Failed};
    QList<Threshold> thresholds; ///< The last that matches holds.
    QString against;             ///< In a history, the run whose levels are the budget.

    /// A suspect is unclear too.
    bool failsOn(Problem problem) const;
    /// In percent, or 0 for a result that has none.
    double thresholdOf(const Result& result) const;
    /// Whether a ratio of performance is within the threshold, which is on the value as it is printed: 10.5%
    /// more time is beyond 10, though it is only 9.5% less performance.
    bool allows(const Result& result, double ratio) const;
};

/// What `check` found in a view.
struct Gate {
    /// Why a loss passes.
    enum class Allowance : std::uint8_t { None, Margin, Threshold };

    struct Entry {
        Problem problem = Problem::Worse;
        RowIndex row;
        RunIndex run;
        bool fails = false;
        Allowance allowance = Allowance::None;
        double allowedPercent = 0;
    };

    /// The largest loss of one result that could have passed, as a fraction.
    struct BlindSpot {
        RowIndex row;
        double size = 0;
    };

    QList<Entry> entries; ///< By problem, the largest loss first. Unclear results only where they fail.
    int tested = 0;
    int untested = 0;
    int hiddenWorse = 0;         ///< Worse results that a filter lets pass.
    QList<BlindSpot> blindSpots; ///< Of the tested results that the mean is over, the smallest first.
    /// Results that measured much worse and could not be tested, the largest loss first.
    QList<Entry> untestedLosses;
    bool wantsRepeats = false; ///< Nothing fails, but there are suspects that might.

    QStringList
        doubts; ///< Why the check cannot pass whatever it found, as sentences. The caller knows these.

    bool fails() const;
    bool passes() const { return !fails() && !wantsRepeats && doubts.isEmpty(); }
    /// Entries of that kind, without those that are allowed.
    int count(Problem problem) const;
};

/// The runs that are compared with a baseline, or only the one that was chosen.
QList<RunIndex> checkedRuns(const View& view);
Gate gateOf(const View& view, const GateRules& rules);

} // namespace benchloupe
