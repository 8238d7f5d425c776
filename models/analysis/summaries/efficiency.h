#pragma once

#include "models/analysis/summaries/unit_means.h"
#include "models/analysis/view/shown_result.h"

/// Results made from a row's values. They are charted after it, and stay out of tables and means.
namespace benchloupe {

/// Quick tests for whether the functions below give a result under the view's options.
bool hasPerDollar(const View& view, RowIndex row);
bool hasPerWatt(const View& view, RowIndex row);

ShownResult perDollar(const View& view, RowIndex row);
ShownResult perWatt(const View& view, RowIndex row);

/// Whether two or more shown runs have a price.
bool hasPrices(const View& view);

enum class Outlay : std::uint8_t { Price, Power };

/// The runs' mean performance against what each takes.
struct Worth {
    struct OfRun {
        RunIndex run;
        double performance = 0;    ///< The fastest is 1.
        double outlay = 0;         ///< Its price, or the geometric mean of its watts.
        double value = 0;          ///< Performance over outlay. The best is 1.
        bool isOnFrontier = false; ///< No other is as fast for less, or faster for as much.
    };

    QList<OfRun> runs; ///< By outlay. Empty unless two runs have one.
    int results = 0;
    std::optional<UnitMean> mean; ///< Of those results, where they share a unit.
};

/// Over the shown performance results, or those of a named set.
Worth worthOf(const View& view, Outlay outlay, const QString& set = {});

} // namespace benchloupe
