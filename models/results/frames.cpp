#include "models/results/frames.h"

#include "models/units/unit.h"

#include <algorithm>
#include <array>

#include <QCryptographicHash>

namespace benchloupe {

namespace {

constexpr const char* lowRuleKey = "LowRule";
/// Put in Result::arguments, to tell calculated figures from an average or a low that was read from a table.
constexpr const char* fromFrames = "from frames";
const QStringList figureNames = {"Average", "1% low", "0.1% low"};
constexpr std::array figureFields = {&FrameFigures::average, &FrameFigures::low, &FrameFigures::lowest};

Result withMetric(Result workload, const Metric& metric) {
    workload.arguments = fromFrames;
    workload.options = workload.options.with({{}, metric.name});
    workload.metric = metric;
    workload.measurements = {};
    return workload;
}

qsizetype figureIndexOf(const Result& result) {
    return result.arguments == QLatin1String(fromFrames) ? figureNames.indexOf(result.metric.name) : -1;
}

QString captureKeyOf(const Result& result) {
    QList<Property> options = result.options.items();
    options.removeAll(Property{{}, result.metric.name});
    return result.title + '\n' + result.version + '\n' + Options(options).text();
}

Measured measuredFromCaptures(const QList<double>& captures) {
    const QList<Repeat> repeats = listOf(captures, [&](double value) { return Repeat{value}; });
    Measured measured = captures.size() == 1 ? Measured{captures.first()} : Measured::fromRepeats(repeats);
    measured.decimals = 1;
    return measured;
}

/// The average FPS of a log that records one frame per interval instead of every frame. A fast interval holds
/// more frames than a slow one, so rates are weighted by time: 2 s at 100 FPS and 2 s at 25 FPS give 62.5
/// FPS.
double averageOfSampled(const QList<double>& times, const QList<double>& seconds) {
    double frames = 0;
    double total = 0;
    for (qsizetype at = 0; at < times.size(); ++at) {
        // The first interval has no recorded start, so it is assumed to be as long as the second.
        const qsizetype end = std::max<qsizetype>(at, 1);
        const double stretch = times[at] < 1e-6 ? 0 : seconds[end] - seconds[end - 1];
        frames += stretch > 0 ? stretch * 1000 / times[at] : 0;
        total += stretch;
    }
    return total > 0 ? frames / total : 0;
}

/// Recalculates the average and the lows of each frame-time series for which `isChanged` is true.
ResultSet withFrameFiguresRecalculated(ResultSet set, const std::function<bool(const Result&)>& isChanged) {
    QMultiHash<QString, ResultPosition> figures;
    for (const ResultPosition position : set.results.indexes()) {
        if (figureIndexOf(set.results.at(position)) >= 0) {
            figures.insert(captureKeyOf(set.results.at(position)), position);
        }
    }
    for (const Result& frames : QList<Result>(set.results)) {
        if (figures.isEmpty() || !isFrameTimes(frames) || !isChanged(frames)) {
            continue;
        }
        for (const RunPosition run : frames.measurements.runs()) {
            const Series* series = frames.measurements[run].series();
            const std::optional<FrameFigures> fresh =
                series != nullptr ? frameFiguresOf(*series, lowRuleOf(set)) : std::nullopt;
            for (const ResultPosition position :
                 fresh ? figures.values(captureKeyOf(frames)) : QList<ResultPosition>()) {
                Result& figure = set.results[position];
                Measurement measurement = figure.measurements[run];
                measurement.outcome = (*fresh).*figureFields.at(figureIndexOf(figure));
                figure.measurements.set(run, measurement);
            }
        }
    }
    return set;
}

/// One stretch for each whole capture. Here `first` counts from the start of the series, not of the capture.
QList<FrameStretch> capturesIn(const Series& frames) {
    QList<FrameStretch> captures;
    qsizetype first = 0;
    for (const qsizetype end : frames.more->starts + QList{frames.points.size()}) {
        const QByteArrayView bytes(reinterpret_cast<const char*>(frames.points.constData() + first),
                                   (end - first) * qsizetype(sizeof(double)));
        captures.append(
            {QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(14), first, end - first});
        first = end;
    }
    return captures;
}

Series trimmed(const Series& frames, qsizetype first, qsizetype count) {
    const QList<double> ends = frameEnds(frames);
    const double lost = ends[first + count - 1] - ends.value(first - 1);
    Series kept = frames;
    kept.points.remove(first, count);
    if (!kept.seconds.isEmpty()) {
        kept.seconds.remove(first, count);
        std::for_each(kept.seconds.begin() + first, kept.seconds.end(),
                      [lost](double& second) { second -= lost; });
    }
    Series::More more{.trimmedSeconds = frames.more->trimmedSeconds + lost};
    for (const qsizetype start : frames.more->starts) {
        const qsizetype moved = start <= first ? start : std::max(first, start - count);
        if (moved > 0 && moved < kept.points.size() && !more.starts.contains(moved)) {
            more.starts.append(moved);
        }
    }
    kept.more = more;
    return kept;
}

} // namespace

LowRule lowRuleOf(const ResultSet& set) {
    return LowRule(std::max<qsizetype>(lowRuleWords.indexOf(propertyValue(set.metadata, lowRuleKey)), 0));
}

QString lowRuleText(LowRule rule) {
    return rule == LowRule::Average      ? "1% low: the rate of the slowest 1% of frames."
           : rule == LowRule::Percentile ? "1% low: the rate at the 99th percentile of frame times."
                                         : "1% low: the rate that frames stay above for 99% of the time.";
}

void addCaptures(ResultSetBuilder& builder, const Result& workload, const Measurements& frames) {
    QList<ResultPosition> figures;
    for (const QString& name : figureNames) {
        figures.append(builder.result(
            withMetric(workload, {name, "FPS", Direction::Higher, false,
                                  figures.isEmpty() ? MetricRole::Performance : MetricRole::Detail})));
    }
    Result times = withMetric(workload, {"Frame time", "ms", Direction::Lower, false, MetricRole::Info});
    times.kind = ResultKind::Series;
    times.parent = builder.resultAt(figures.first()).id;
    const ResultPosition series = builder.result(times);
    for (const RunPosition run : frames.runs()) {
        const std::optional<FrameFigures> worked =
            frames[run].series() != nullptr ? frameFiguresOf(*frames[run].series(), LowRule::Average)
                                            : std::nullopt;
        if (!worked) {
            builder.add(figures.first(), run, frames[run]);
            continue;
        }
        for (qsizetype index = 0; index < figures.size(); ++index) {
            builder.add(figures[index], run,
                        {.outcome = (*worked).*figureFields.at(index), .remarks = frames[run].remarks});
        }
        builder.add(series, run, frames[run]);
    }
}

bool isFrameTimes(const Result& result) {
    return result.kind == ResultKind::Series &&
           result.options.text().contains("frame time", Qt::CaseInsensitive) &&
           Unit::of(result.metric.unit).seconds() == 0.001;
}

bool isFrameLow(const Result& result) {
    return figureIndexOf(result) > 0;
}

const Result* framesBehind(const ResultSet& set, ResultPosition result) {
    if (figureIndexOf(set.results[result]) < 0) {
        return nullptr;
    }
    const QString key = captureKeyOf(set.results[result]);
    const auto found =
        std::find_if(set.results.begin() + int(result), set.results.end(),
                     [&](const Result& other) { return isFrameTimes(other) && captureKeyOf(other) == key; });
    return found == set.results.end() ? nullptr : &*found;
}

bool hasTrimmedFrames(const ResultSet& set, ResultPosition result, RunPosition run) {
    const Result* frames = framesBehind(set, result);
    const Series* series = frames != nullptr ? frames->measurements[run].series() : nullptr;
    return series != nullptr && series->more->trimmedSeconds > 0;
}

QList<double> frameEnds(const Series& frames) {
    if (!frames.seconds.isEmpty()) {
        return frames.seconds;
    }
    QList<double> ends(frames.points.size());
    double sum = 0;
    std::ranges::transform(frames.points, ends.begin(),
                           [&sum](double time) { return sum += std::max(time, 0.0) / 1000; });
    return ends;
}

std::optional<FrameFigures> frameFiguresOf(const Series& frames, LowRule rule) {
    std::array<QList<double>, 3> values;
    qsizetype first = 0;
    for (const qsizetype end : frames.more->starts + QList{frames.points.size()}) {
        QList<double> capture = frames.points.mid(first, end - first);
        const double sampled = frames.seconds.isEmpty() || capture.size() < 2
                                   ? 0
                                   : averageOfSampled(capture, frames.seconds.mid(first, end - first));
        first = end;
        capture.removeIf([](double time) { return time < 1e-6; });
        if (!capture.isEmpty()) {
            values[0].append(sampled > 0 ? sampled : averageRate(capture));
            values[1].append(lowRate(capture, 0.01, rule));
            values[2].append(lowRate(capture, 0.001, rule));
        }
    }
    return values[0].isEmpty()
               ? std::nullopt
               : std::optional(FrameFigures{measuredFromCaptures(values[0]), measuredFromCaptures(values[1]),
                                            measuredFromCaptures(values[2])});
}

ResultSet withLowRule(ResultSet set, LowRule rule) {
    set.metadata.removeIf([](const Property& fact) { return fact.name == QLatin1String(lowRuleKey); });
    if (rule != LowRule::Average) {
        set.metadata.append({lowRuleKey, lowRuleWords[int(rule)]});
    }
    return withFrameFiguresRecalculated(std::move(set), [](const Result&) { return true; });
}

QList<FrameStretch> framesWithin(const Series& frames, Interval seconds) {
    const QList<double> ends = frameEnds(frames);
    const qsizetype first = std::ranges::lower_bound(ends, seconds.low) - ends.begin();
    const qsizetype end = std::ranges::upper_bound(ends, seconds.high) - ends.begin();
    QList<FrameStretch> stretches;
    for (const FrameStretch& capture :
         end - first < ends.size() ? capturesIn(frames) : QList<FrameStretch>()) {
        const qsizetype from = std::max(first, capture.first);
        if (const qsizetype count = std::min(end, capture.first + capture.count) - from; count > 0) {
            stretches.append({capture.capture, from - capture.first, count});
        }
    }
    return stretches;
}

bool trimFrames(ResultSet& set, ResultId frames, RunId run, const FrameStretch& stretch) {
    Measurements& measurements = set.results[set.positionOf(frames)].measurements;
    Measurement measurement = measurements[set.positionOf(run)];
    const Series series = measurement.series() != nullptr ? *measurement.series() : Series();
    const QList<FrameStretch> captures = capturesIn(series);
    const auto capture = std::ranges::find(captures, stretch.capture, &FrameStretch::capture);
    if (capture == captures.end() || stretch.first < 0 || stretch.count <= 0 ||
        stretch.count > capture->count - stretch.first || stretch.count == series.points.size()) {
        return false;
    }
    measurement.outcome = trimmed(series, capture->first + stretch.first, stretch.count);
    measurements.set(set.positionOf(run), measurement);
    set = withFrameFiguresRecalculated(std::move(set),
                                       [frames](const Result& result) { return result.id == frames; });
    return true;
}

} // namespace benchloupe
