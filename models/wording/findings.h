#pragma once

#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// One thing that the headline's sentence leaves unsaid.
struct Finding {
    /// The weightiest first.
    enum class Kind : std::uint8_t {
        Failed,
        Missing,
        Tail,
        Loss,
        Gain,
        Cost,
        Reversal,
        Shared,
        OddValue,
        Unfair,
        Busy,
        DebugBuild,
        Drift
    };
    enum class Evidence : std::uint8_t { Chart, Samples, Systems };

    Kind kind = Kind::Loss;
    QString text;
    QString subject;                ///< The words of the text that lead to the evidence.
    RowIndex row;                   ///< The result that shows it, unless the systems do.
    std::optional<Verdict> verdict; ///< Better or worse, where it is good or bad news.

    Evidence evidence() const {
        return kind == Kind::Drift ? Evidence::Samples : row < 0 ? Evidence::Systems : Evidence::Chart;
    }
    /// It casts doubt on the figures.
    bool isWarning() const { return kind >= Kind::OddValue; }
};

/// "loss", for scripts.
QString findingWord(Finding::Kind kind);
/// "✓", "✗", "!" or "•"
QString findingSymbol(const Finding& finding);

struct RunPair {
    RunIndex run;
    RunIndex reference;
};

/// What the headline's sentence is about.
struct Story {
    QList<RunIndex> runs;        ///< Those whose own results are looked at.
    std::optional<RunPair> pair; ///< The two whose mean it gives.
    QString dependsOn;           ///< The test that it already names.
};

/// All of them, the weightiest first.
QList<Finding> findingsOf(const View& view, const Story& story);

/// Only those about a busy machine, a debug build or unlike machines, which take no search of the results.
QList<Finding> conditionFindings(const View& view, const Story& story);

/// At most five, in the same order. A doubt about the figures outranks a further figure.
QList<Finding> weightiest(const QList<Finding>& findings);

/// The voting results of the story's runs whose samples drift.
QList<std::pair<RowIndex, RunIndex>> driftingResults(const View& view, const Story& story);

} // namespace benchloupe
