#include "charts/kinds/samples_chart.h"

#include "charts/kinds/run_bars.h"
#include "models/statistics/outliers.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

#include <algorithm>

namespace benchloupe {
namespace {

SampleStrip stripOf(const View& view, RowIndex row, RunIndex run, double factor) {
    const Measured& measured = *view.measurement(row, run).measured();
    SampleStrip strip{.label = view.runs[run].name, .ink = inkOf(view.runs[run]), .target = {row, run}};
    qsizetype outliers = 0;
    bool drifts = false;
    for (const Repeat& repeat : measured.repeatCount() > 1
                                    ? measured.more->repeats
                                    : QList{Repeat{measured.value, measured.samples}}) {
        QList<double> samples = repeat.samples.isEmpty() ? QList{repeat.value} : repeat.samples;
        for (double& sample : samples) {
            sample = std::clamp(sample * factor, -largestOnAxis, largestOnAxis);
        }
        const std::optional<Interval> fences = outlierFences(samples);
        outliers += std::ranges::count_if(samples,
                                          [&](double sample) { return fences && !fences->contains(sample); });
        strip.repeats.append({samples, fences, driftOf(samples)});
        drifts = drifts || strip.repeats.last().drift.has_value();
    }
    const QString amount = strip.repeats.size() > 1 ? counted(strip.repeats.size(), "repeat")
                                                    : counted(measured.samples.size(), "sample");
    strip.remark = joinedWords(
        {amount, outliers > 0 ? counted(outliers, "outlier") : QString(), drifts ? "drifts" : ""}, ", ");
    return strip;
}

} // namespace

ChartSpec samplesChart(const View& view, RowIndex row) {
    QList<RunIndex> runs;
    for (const RunIndex run : view.runs.indexes()) {
        if (const Measured* measured = view.measurement(row, run).measured();
            measured != nullptr && !measured->samples.isEmpty()) {
            runs.append(run);
        }
    }
    ChartSpec spec = messageChart("The file has no samples for this result.");
    spec.title = resultWords(view, row);
    constexpr qsizetype mostRuns = 8;
    if (runs.size() > mostRuns) {
        addToFooter(spec, "The first " + QString::number(mostRuns) + " of " + counted(runs.size(), "run") +
                              "; hide some to see the others.");
        runs.resize(mostRuns);
    }
    if (!runs.isEmpty()) {
        const Metric& metric = view.result(row).metric;
        const UnitScale scale =
            Unit::of(metric.unit).readableScale(view.measurement(row, runs.first()).measured()->value);
        spec.unit = displayUnit(scale.factor == 1 ? metric.unit : scale.unit);
        spec.unitNote = directionWords(metric.direction);
        SamplePlot plot;
        addToFooter(spec, "Samples in the order taken. Thin line: their mean.");
        for (const RunIndex run : std::as_const(runs)) {
            plot.strips.append(stripOf(view, row, run, scale.factor));
            for (const SampleStrip::Repeat& repeat : std::as_const(plot.strips.last().repeats)) {
                addToFooter(spec, repeat.fences ? "Ring: an outlier." : "");
                addToFooter(spec,
                            repeat.drift ? "Thick line: the drift from the first quarter to the last." : "");
            }
        }
        spec.plot = plot;
        spec.marksAreMeasurements = true;
    }
    for (const RunIndex run : view.runs.indexes()) {
        if (const std::optional<RunAgain> again = runAgainFor(view, row, run);
            again && spec.footnotes.size() < 2) {
            spec.footnotes.append(view.runs[run].name + " is unclear. " + runAgainSentence(*again));
        }
    }
    return spec;
}

} // namespace benchloupe
