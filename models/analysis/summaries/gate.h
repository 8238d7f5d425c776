#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// In the order in which they are reported.
enum class Problem : std::uint8_t { Failed, Missing, Worse, Unclear };

/// As typed, in the order of the enumeration.
inline const QStringList problemWords = {"failed", "missing", "worse", "unclear"};

struct GateRules {
    struct Threshold {
        QStringList terms; ///< As for --metric; none for every metric.
        double percent = 0;
    };

    QList<Problem> failOn = {Problem::Worse};
    QList<Threshold> thresholds; ///< The last that matches holds.

    /// In percent, if the result has a threshold and the change, a fraction, is within it.
    std::optional<double> thresholdThatPasses(const Result& result, double change) const;
};

/// What `check` found in a view.
struct Gate {
    struct Entry {
        Problem problem = Problem::Worse;
        RowIndex row;
        RunIndex run;
        bool fails = false;
        std::optional<double> threshold; ///< In percent, where the change passes for being within it.
    };

    QList<Entry> entries; ///< By problem, the largest loss first. Unclear results only where they fail.
    int tested = 0;
    int untested = 0;
    int hiddenWorse = 0; ///< Worse results that a filter lets pass.

    bool fails() const;
    /// Entries of that kind, without those within a threshold.
    int count(Problem problem) const;
};

Gate gateOf(const View& view, const GateRules& rules);

} // namespace benchloupe
