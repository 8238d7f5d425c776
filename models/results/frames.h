#pragma once

#include "models/results/result_set_builder.h"
#include "models/statistics/frame_rates.h"
#include "models/statistics/interval.h"

namespace benchloupe {

/// A capture is a series of frame times. Its average and its lows are results of their own, which are always
/// worked out from the frames, here, whichever tool recorded them.

/// As typed and saved, in the order of LowRule.
inline const QStringList lowRuleWords = {"average", "percentile", "time"};

LowRule lowRuleOf(const ResultSet& set);
/// A sentence for charts.
QString lowRuleText(LowRule rule);

/// Adds the average, the lows and the frame times of a workload, for each run that `frames` has a series for.
void addCaptures(ResultSetBuilder& builder, const Result& workload, const Measurements& frames);

/// Whether it is a series of frame times, from a capture or from PTS.
bool isFrameTimes(const Result& result);
/// Whether it is a low that Benchloupe worked out.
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
/// Of a series in milliseconds. Each capture in it is one sample. Nothing if it has no frames.
std::optional<FrameFigures> frameFiguresOf(const Series& frames, LowRule rule);

ResultSet withLowRule(ResultSet set, LowRule rule);

/// Some frames of one capture. The capture is known by a digest of its frames, so other captures may come
/// before it, and frames that were recorded anew are never cut in its place.
struct FrameStretch {
    QString capture;
    qsizetype first = 0;
    qsizetype count = 0;
};
/// The frames that end within `seconds`, capture by capture. Nothing if that would be all of them.
QList<FrameStretch> framesWithin(const Series& frames, Interval seconds);
/// Returns false, and changes nothing, if the run has no such capture in that result.
bool trimFrames(ResultSet& set, ResultId frames, RunId run, const FrameStretch& stretch);

} // namespace benchloupe
