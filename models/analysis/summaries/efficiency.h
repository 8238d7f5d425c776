#pragma once

#include "models/analysis/summaries/unit_means.h"
#include "models/analysis/view/shown_result.h"

/// Per-dollar and per-watt results derived from a row. They are charted after it, but not in tables or means.
namespace benchloupe {

/// Quick tests for whether perDollar() and perWatt() have anything to show under the view's options.
bool hasPerDollar(const View& view, RowIndex row);
bool hasPerWatt(const View& view, RowIndex row);

ShownResult perDollar(const View& view, RowIndex row);
ShownResult perWatt(const View& view, RowIndex row);

/// Whether two or more shown runs have a price.
bool hasPrices(const View& view);

enum class Outlay : std::uint8_t { Price, Power };

/// Each run's mean performance against its price or its power use.
struct Worth {
    struct OfRun {
        RunIndex run;
        double performance = 0;    ///< The fastest is 1.
        double outlay = 0;         ///< Its price, or the geometric mean of its watts.
        double value = 0;          ///< Performance over outlay. The best is 1.
        bool isOnFrontier = false; ///< No other run is as fast for less outlay, or faster for the same.
    };

    QList<OfRun> runs; ///< Sorted by outlay. Empty unless two runs have an outlay.
    int results = 0;
    std::optional<UnitMean> mean; ///< The mean of the results used, if they share a unit.
    QString sensors;              ///< A sentence that names the sensors of the watts, if there are any.
};

/// Uses the shown performance results, or only those in the named set `set`.
Worth worthOf(const View& view, Outlay outlay, const QString& set = {});

} // namespace benchloupe
