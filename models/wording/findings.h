#pragma once

#include "models/analysis/view/geomean.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// A fact that is listed below the headline's title, such as the largest loss or a busy machine.
struct Finding {
    /// In order of importance, the most important first.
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
    QString subject;                ///< The part of `text` that links to the evidence.
    RowIndex row;                   ///< The result that is the evidence, or -1 if there is none.
    std::optional<Verdict> verdict; ///< Better or worse, where it is good or bad news.

    Evidence evidence() const {
        return kind == Kind::Drift ? Evidence::Samples : row < 0 ? Evidence::Systems : Evidence::Chart;
    }
    /// Whether the finding casts doubt on the figures.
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

/// The runs and the test that the headline's title is about. The findings are chosen to match.
struct Story {
    QList<RunIndex> runs;        ///< The runs whose results are searched for findings.
    std::optional<RunPair> pair; ///< The two runs that the title compares.
    QString dependsOn;           ///< The test that the title names as the main cause, if any.
};

/// All findings, the most important first.
QList<Finding> findingsOf(const View& view, const Story& story);

/// Only the findings about a busy machine, a debug build or differing machines. It is quick, as it reads no
/// results.
QList<Finding> conditionFindings(const View& view, const Story& story);

/// Cuts the findings down towards five, keeping their order. Minor figures are dropped before most warnings.
QList<Finding> weightiest(const QList<Finding>& findings);

/// The performance measurements whose samples drift, in the story's runs and their baselines.
QList<std::pair<RowIndex, RunIndex>> driftingResults(const View& view, const Story& story);

} // namespace benchloupe
