#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// What `check` can find, in the order of reporting. A Suspect got worse, but the machine could be the cause.
enum class Problem : std::uint8_t { Failed, Missing, Worse, Suspect, Unclear };
/// The names of the Problem values for --fail-on, in the same order.
inline const QStringList problemWords = {"failed", "missing", "worse", "suspect", "unclear"};

struct GateRules {
    struct Threshold {
        QString terms; ///< Comma-separated metrics or whole test names. Empty for every result.
        double percent = 0;

        bool appliesTo(const Result& result) const;
        /// The terms that match none of the set's results.
        QStringList idleTerms(const ResultSet& set) const;
    };

    QList<Problem> failOn = {Problem::Worse, Problem::Failed};
    QList<Threshold> thresholds; ///< The last one that matches a result applies.
    QString against; ///< In a history, an earlier run. A result fails if it has got worse since that run.

    /// Failing on Unclear implies failing on Suspect.
    bool failsOn(Problem problem) const;
    /// In percent, or 0 for a result that has none.
    double thresholdOf(const Result& result) const;
    /// Whether a performance ratio is within the result's threshold. The threshold applies to the printed
    /// value: 10.5% more time exceeds a threshold of 10, though it is only 9.5% less performance.
    bool allows(const Result& result, double ratio) const;
};

/// What `check` found in a view.
struct Gate {
    /// Why a worse result does not fail the check.
    enum class Allowance : std::uint8_t { None, Margin, Threshold };

    struct Entry {
        Problem problem = Problem::Worse;
        RowIndex row;
        RunIndex run;
        bool fails = false;
        Allowance allowance = Allowance::None;
        double allowedPercent = 0;
    };

    /// The largest slowdown of one result that the check could have missed, as a fraction.
    struct BlindSpot {
        RowIndex row;
        double size = 0;
    };

    /// Failing entries first, then by problem and size of loss. Unclear results are listed only with
    /// --fail-on unclear.
    QList<Entry> entries;
    int tested = 0;
    int testedPerformance = 0; ///< Those of `tested` that are neither resources nor secondary.
    int untested = 0;
    int hiddenWorse = 0;         ///< Worse results that a filter hides, so that they do not fail the check.
    QList<BlindSpot> blindSpots; ///< One for each tested result in View::voters, the smallest first.
    /// Results that measured much worse and could not be tested, the largest loss first.
    QList<Entry> untestedLosses;
    bool wantsRepeats = false; ///< Nothing fails, but there are suspects that might.

    /// Sentences that say why the input cannot be trusted, which stops a pass. The caller fills these in.
    QStringList doubts;

    bool fails() const;
    bool passes() const { return !fails() && !wantsRepeats && doubts.isEmpty(); }
    /// The number of entries with that problem and no allowance.
    int count(Problem problem) const;
};

/// The runs that are compared with a baseline, or only the one that was chosen.
QList<RunIndex> checkedRuns(const View& view);
Gate gateOf(const View& view, const GateRules& rules);

} // namespace benchloupe
