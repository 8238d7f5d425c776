#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace benchloupe {

/// Which way is better.
enum class Direction : std::uint8_t {
    Unstated, ///< The file does not say. It is inferred from the unit, or else the user is asked.
    Higher,
    Lower,
    Neither, ///< Neither way is better, as for a count of events.
};

inline bool isDirected(Direction direction) {
    return direction == Direction::Higher || direction == Direction::Lower;
}

/// What a metric says about a run.
enum class MetricRole : std::uint8_t {
    Performance, ///< A time, a rate or a score.
    Detail,      ///< Another view of the same execution, such as CPU time or a percentile.
    Cost,        ///< What the work took besides time, such as memory or power.
    Info,        ///< Context, which is neither good nor bad.
};

/// The names of the MetricRole values in flags and saved files, in the same order.
inline const QStringList roleWords = {"performance", "detail", "cost", "info"};

/// The same roles as the window calls them.
inline const QStringList roleLabels = {"in the mean", "secondary", "resource", "info"};

/// What a result measures.
struct Metric {
    QString name; ///< "CPU time". Empty where the file gives only a unit.
    QString unit;
    Direction direction = Direction::Unstated;
    bool isDirectionInferred = false; ///< The file gave none, and the unit decided.
    std::optional<MetricRole> role;   ///< Where the reader knows it.

    bool hasDirection() const { return isDirected(direction); }
    /// Converts a ratio of performance to a ratio of values. For a time, performance 2 gives 0.5.
    double ratioOfValues(double ofPerformance) const {
        return direction == Direction::Lower ? 1 / ofPerformance : ofPerformance;
    }
    bool operator==(const Metric&) const = default;
};

} // namespace benchloupe
