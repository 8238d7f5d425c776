#pragma once

#include "models/results/result_set_builder.h"
#include "models/statistics/frame_rates.h"
#include "models/statistics/interval.h"

namespace benchloupe {

/// A capture is a series of frame times. Its average, 1% low and 0.1% low are separate results. They are
/// always calculated here from the frames, so that captures from different tools are comparable.

/// The names of the LowRule values in flags and saved files, in the same order.
inline const QStringList lowRuleWords = {"average", "percentile", "time"};

LowRule lowRuleOf(const ResultSet& set);
/// The rule's definition of a 1% low, as a sentence for charts.
QString lowRuleText(LowRule rule);

/// Adds the average, the lows and the frame times of a workload, for each run that `frames` has a series for.
void addCaptures(ResultSetBuilder& builder, const Result& workload, const Measurements& frames);

/// Whether the result is a series of frame times, from a capture or from PTS.
bool isFrameTimes(const Result& result);
/// Whether the result is a 1% or 0.1% low that Benchloupe calculated from frame times.
bool isFrameLow(const Result& result);
/// The frame times that an average or a low comes from, or null.
const Result* framesBehind(const ResultSet& set, ResultPosition result);

/// When each frame of a series in milliseconds ended, in seconds.
QList<double> frameEnds(const Series& frames);

struct FrameFigures {
    Measured average;
    Measured low;
    Measured lowest;
};
/// The average, 1% low and 0.1% low of frame times given in milliseconds. Each capture in the series counts
/// as one repeat. Returns nothing if there are no frames.
std::optional<FrameFigures> frameFiguresOf(const Series& frames, LowRule rule);

ResultSet withLowRule(ResultSet set, LowRule rule);

/// A range of frames within one capture. The capture is identified by a hash of its frames. A saved trim
/// therefore still applies if other captures are added before it, and never cuts a new recording.
struct FrameStretch {
    QString capture;
    qsizetype first = 0;
    qsizetype count = 0;
};
/// The frames that end within `seconds`, as one stretch per capture. Empty if no frame would be left outside.
QList<FrameStretch> framesWithin(const Series& frames, Interval seconds);
/// Cuts the stretch out of the run's series and recalculates its average and lows. Returns false, and changes
/// nothing, if the series lacks that stretch or would become empty.
bool trimFrames(ResultSet& set, ResultId frames, RunId run, const FrameStretch& stretch);

/// Whether the result was calculated from frames of which the user has trimmed some in that run.
bool hasTrimmedFrames(const ResultSet& set, ResultPosition result, RunPosition run);

} // namespace benchloupe
