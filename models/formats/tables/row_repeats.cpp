#include "models/formats/tables/row_repeats.h"

#include "models/results/frames.h"
#include "models/results/metric_roles.h"
#include "models/results/repeats.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::tables {
namespace {

/// Converts each frame's FPS or time to milliseconds. Nothing if the metric is neither. Times are needed
/// because the mean of each frame's FPS would flatter a run that stutters.
std::optional<Series> frameTimesOf(QList<double> frames, const Result& result) {
    static const QRegularExpression rate("^(?:FPS|frames(?:/| per )s)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression time(R"(^(?:frame ?_?times?|time|ms ?between ?presents|)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const std::optional<double> seconds = Unit::of(result.metric.unit).seconds();
    if (std::ranges::min(frames) <= 0 ||
        !(seconds ? result.metric.name.contains(time) : result.metric.unit.contains(rate))) {
        return std::nullopt;
    }
    std::ranges::transform(frames, frames.begin(),
                           [&](double value) { return seconds ? value * *seconds * 1000 : 1000 / value; });
    return Series{frames};
}

} // namespace

Repeats& RowRepeats::of(ResultPosition result, RunPosition run) {
    Repeats& repeats = m_repeats[{result, run}];
    const int count = m_blanks.isEmpty() ? 0 : m_blanks.take({m_builder.resultAt(result).label(), run});
    for (int blank = 0; blank < count; ++blank) {
        repeats.gaps.append(repeats.entryCount() + repeats.blanks++);
    }
    return repeats;
}

Measurement RowRepeats::joined(const Repeats& repeats, ResultPosition result, RunPosition run) {
    QList<Measurement> parts = repeats.measurements;
    if (!repeats.moreSamples.isEmpty()) {
        parts.append({Measured::fromSamples(repeats.moreSamples)});
    }
    // Pool the rows here: equal rows are samples that happen to agree, but the builder would drop them as
    // copies.
    Pooled pooled = joinSamples(parts);
    const auto label = [&] { return m_builder.resultAt(result).label(); };
    const bool allSucceeded = std::ranges::all_of(repeats.measurements, &Measurement::succeeded);
    if (repeats.secondLine > 0 || !allSucceeded) {
        const QString name = m_builder.runAt(run).name;
        m_notes.add((name.isEmpty() ? "The run" : quoted(name)) + " has " +
                        QString::number(repeats.entryCount()) + " entries in " + label() + ": " +
                        pooled.explanation + ".",
                    repeats.secondLine);
    }
    auto* rows = std::get_if<Measured>(&pooled.measurement.outcome);
    if (rows != nullptr && !repeats.gaps.isEmpty() &&
        rows->samples.size() + repeats.gaps.size() == repeats.entryCount() + repeats.blanks) {
        rows->more.edit().gaps = repeats.gaps;
    }
    if (!repeats.frame || rows == nullptr || rows->samples.isEmpty()) {
        return pooled.measurement;
    }
    m_builder.noteAbout(NoteKind::Assumed, "Each row was taken for a frame, which is no sample, in", label());
    std::optional<Series> times = frameTimesOf(rows->samples, m_builder.resultAt(result));
    if (times && allSucceeded && !repeats.starts.isEmpty()) {
        times->more.edit().starts = repeats.starts;
    }
    return times ? Measurement{*times} : Measurement{Measured{rows->value}};
}

void RowRepeats::replaceByCaptures(const std::map<ResultPosition, Measurements>& frames) {
    QSet<QString> workloads;
    QSet<ResultId> replaced;
    for (const auto& [position, series] : frames) {
        Result workload = m_builder.resultAt(position);
        if (workload.measurements.runs().empty()) {
            replaced.insert(workload.id);
        }
        if (const qsizetype option = metricOptionOf(workload); option >= 0) {
            workload.options = workload.options.without(option);
        }
        // A table may give both the rate and the time of each frame. Use only the first of the two.
        if (!workloads.contains(workload.label())) {
            workloads.insert(workload.label());
            addCaptures(m_builder, workload, series);
        }
    }
    m_builder.set().results.removeIf([&](const Result& result) { return replaced.contains(result.id); });
}

void RowRepeats::finish() {
    std::map<ResultPosition, Measurements> frames;
    for (const auto& entry : m_repeats) {
        const auto [result, run] = entry.first;
        const Repeats repeats = std::move(of(result, run));
        const Measurement measurement =
            repeats.entryCount() == 1 ? repeats.measurements.first() : joined(repeats, result, run);
        if (repeats.frame && measurement.series() != nullptr) {
            frames[result].set(run, measurement);
        } else {
            m_builder.add(result, run, measurement);
        }
    }
    replaceByCaptures(frames);
}

} // namespace benchloupe::tables
