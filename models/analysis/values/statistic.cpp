#include "models/analysis/options/value_options.h"
#include "models/analysis/values/values.h"
#include "models/results/metric_roles.h"
#include "models/statistics/quantiles.h"
#include "models/text/phrases.h"

#include <algorithm>

#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

/// The workloads for which the file states a percentile, as a load test does. Their figures sum up many
/// requests, so a percentile of the figures of three runs would not be that of the requests.
QSet<QString> workloadsWithPercentiles(const ResultSet& set) {
    static const QRegularExpression percentile = anyCasePattern(R"((?:^|[ _])p\d\d|percentile)");
    QSet<QString> workloads;
    for (const Result& result : set.results) {
        if (result.metric.name.contains(percentile)) {
            workloads.insert(workloadKeyOf(result));
        }
    }
    return workloads;
}

/// The measurement with a quantile of its samples as its value. Without samples, only a minimum or maximum
/// that the file states can be used; otherwise this returns nothing.
std::optional<Measured> withQuantile(Measured measured, double fraction, bool sumsUpRequests) {
    QList<Repeat> repeats = measured.more->repeats;
    if (!repeats.isEmpty() &&
        std::ranges::all_of(repeats, [](const Repeat& repeat) { return repeat.samples.size() >= 2; })) {
        for (Repeat& repeat : repeats) {
            repeat.value = quantileOf(repeat.samples, fraction).value;
            repeat.standardError.reset();
        }
        return Measured::fromRepeats(repeats);
    }
    // Repeats of one value each can serve as samples. Repeats that are means of unrecorded samples cannot.
    const bool hasSamples =
        !measured.samples.isEmpty() && std::ranges::none_of(repeats, [&](const Repeat& repeat) {
            return sumsUpRequests || repeat.count >= 2;
        });
    if (!hasSamples) {
        const std::optional<double>& stated = fraction == 0 ? measured.more->minimum : measured.more->maximum;
        return stated && (fraction == 0 || fraction == 1) ? std::optional(Measured{*stated}) : std::nullopt;
    }
    const Quantile quantile = quantileOf(measured.samples, fraction);
    measured.value = quantile.value;
    measured.standardError = quantile.standardError;
    measured.decimals.reset();
    measured.more.edit().quantile = fraction;
    return measured;
}

} // namespace

QString applyStatistic(ResultSet& set, const QString& statistic) {
    const std::optional<double> fraction = quantileOfStatistic(statistic);
    if (!fraction) {
        return {};
    }
    QStringList unchanged;
    QStringList partly;
    bool hasChanged = false;
    const bool isPercentile = *fraction != 0 && *fraction != 0.5 && *fraction != 1;
    const QSet<QString> summed = isPercentile ? workloadsWithPercentiles(set) : QSet<QString>();
    for (Result& result : set.results) {
        const bool isSummed = !summed.isEmpty() && summed.contains(workloadKeyOf(result));
        Measurements changed = result.measurements;
        int taken = 0;
        int lacking = 0;
        for (const RunPosition run :
             result.kind == ResultKind::Bar ? result.measurements.runs() : QList<RunPosition>()) {
            if (Measurement measurement = result.measurements[run];
                measurement.measured() != nullptr && measurement.remarks->replacedValue.isEmpty()) {
                const std::optional<Measured> quantile =
                    withQuantile(*measurement.measured(), *fraction, isSummed);
                ++(quantile ? taken : lacking);
                // A run without samples becomes Missing, as its mean cannot be compared with a percentile.
                measurement.outcome = quantile ? Outcome(*quantile) : Missing();
                changed.set(run, measurement);
            }
        }
        if (lacking > 0) {
            (taken > 0 ? partly : unchanged).append(result.label());
        }
        if (taken > 0) {
            result.measurements = changed;
            result.otherRuns.clear();
            hasChanged = true;
        }
    }
    if (!hasChanged) {
        return "No result has samples to take the " + statisticName(statistic) + " of." +
               (summed.isEmpty() ? "" : " The percentiles that the files state are results of their own.");
    }
    if (!unchanged.isEmpty()) {
        set.notes.append({NoteKind::Conditions,
                          "These have no samples, so they show the file's figure and not the " +
                              statisticName(statistic) + ':',
                          unchanged});
    }
    if (!partly.isEmpty()) {
        set.notes.append(
            {NoteKind::NotCompared,
             "Runs without samples have no " + statisticName(statistic) + ", and are left out of:", partly});
    }
    return {};
}

} // namespace benchloupe
