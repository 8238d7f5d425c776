#pragma once

#include <QList>

#include <cstdint>

namespace benchloupe {

/// The rules in use for a "1% low". On one capture they can differ fivefold.
enum class LowRule : std::uint8_t {
    Average,    ///< The mean of the slowest frames, as FrameView has it.
    Percentile, ///< The frame time that 99% stay below.
    Time,       ///< The frame at which the slowest have taken 1% of the time.
};

/// Frames over time. These take at least one frame time in milliseconds, each above zero.
double averageRate(const QList<double>& frameTimes);
/// In frames a second, for a share such as 0.01.
double lowRate(QList<double> frameTimes, double share, LowRule rule);

} // namespace benchloupe
