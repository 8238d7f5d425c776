#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace benchloupe {

/// Which way is better.
enum class Direction : std::uint8_t {
    Unstated, ///< Nothing says so. The unit may, and otherwise the user is asked.
    Higher,
    Lower,
    Neither, ///< It is known that neither is, as for a count of events.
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

/// As typed and saved, in the order of the enumeration.
inline const QStringList roleWords = {"performance", "detail", "cost", "info"};

/// What a result measures.
struct Metric {
    QString name; ///< "CPU time". Empty where the file gives only a unit.
    QString unit;
    Direction direction = Direction::Unstated;
    bool isDirectionInferred = false; ///< The file gave none, and the unit decided.
    std::optional<MetricRole> role;   ///< Where the reader knows it.

    bool hasDirection() const { return isDirected(direction); }
    /// The ratio of the values behind a ratio of performance: twice the speed is half the time.
    double ratioOfValues(double ofPerformance) const {
        return direction == Direction::Lower ? 1 / ofPerformance : ofPerformance;
    }
    bool operator==(const Metric&) const = default;
};

} // namespace benchloupe
