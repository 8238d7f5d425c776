#pragma once

#include <QList>

#include <cstdint>

namespace benchloupe {

/// The common definitions of a "1% low" frame rate. On the same capture they can differ fivefold.
enum class LowRule : std::uint8_t {
    Average,    ///< The mean of the slowest frames, as in FrameView.
    Percentile, ///< The frame time that 99% stay below.
    Time,       ///< The frame at which the slowest frames add up to 1% of the total time.
};

/// Frames per second. Both functions need at least one frame time, in milliseconds and above zero.
double averageRate(const QList<double>& frameTimes);
/// The low frame rate in frames per second. `share` is 0.01 for the 1% low.
double lowRate(QList<double> frameTimes, double share, LowRule rule);

} // namespace benchloupe
