#include "models/analysis/facts/figures.h"

#include "models/combining/other_runs.h"
#include "models/statistics/samples.h"
#include "models/threads/in_parallel.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// The standard error for tests and intervals. One that comes without samples was rounded for printing and
/// may read 0, so it is raised to at least the rounding error of the value.
double effectiveError(const Measured& measured) {
    const double error = std::abs(measured.standardError.value_or(0));
    if (measured.samples.size() >= 2 || !measured.decimals) {
        return error;
    }
    return std::max(error, std::pow(10.0, -*measured.decimals) / std::sqrt(12.0));
}

MeanError spreadOfOtherRuns(QList<double> values) {
    if (values.size() < fewestOtherRuns || !std::ranges::all_of(values, canFormRatio)) {
        return {};
    }
    std::ranges::transform(values, values.begin(), [](double value) { return std::log(value); });
    return {std::pow(sampleDeviation(values), 2), int(values.size())};
}

/// Whether identical samples of this metric can mean an exact count, as of allocations. Identical times,
/// rates or memory peaks only mean that they were rounded, or that one reading was repeated.
bool mayBeExactCount(const Metric& metric) {
    const Unit unit = Unit::of(metric.unit);
    return !unit.isTimeOrRate() && metric.name != u"peak memory";
}

void describeMeasured(Figure& figure, const Measured& measured, const Result& result, MetricRole role) {
    figure.hasValue = true;
    figure.value = measured.value;
    figure.count = measured.count;
    if (result.kind != ResultKind::Bar) {
        return;
    }
    if (measured.count >= 3) {
        figure.deviation = measured.standardDeviation().value_or(0);
    }
    figure.hasRepeats = measured.repeatCount() > 1;
    figure.isZero = measured.value == 0 && role != MetricRole::Info &&
                    (result.metric.direction == Direction::Higher ||
                     (role == MetricRole::Cost && result.metric.direction == Direction::Lower));
    figure.hasRatio =
        role != MetricRole::Info && result.metric.hasDirection() && canFormRatio(measured.value);
    if (!figure.hasRatio) {
        return;
    }
    figure.score =
        result.metric.direction == Direction::Lower ? -std::log(measured.value) : std::log(measured.value);
    figure.isTested = measured.standardError && measured.count >= 2;
    if (figure.isTested) {
        const double relative = std::min(effectiveError(measured) / measured.value, 1e30);
        // A smaller error is only floating-point rounding, and its powers would underflow.
        figure.variance = relative < 1e-30 ? 0 : relative * relative;
    }
}

void describeFigure(Figure& figure, const Measurement& measurement, const Result& result, MetricRole role,
                    bool removeOutliers) {
    figure.succeeded = measurement.succeeded();
    figure.hasFailure = failureOf(measurement) != Failure::None;
    if (const Measured* measured = measurement.measured()) {
        const std::optional<Measured> trimmed =
            removeOutliers && result.kind == ResultKind::Bar ? withoutOutliers(*measured) : std::nullopt;
        figure.isTrimmed = trimmed.has_value();
        describeMeasured(figure, trimmed ? *trimmed : *measured, result, role);
    } else if (const Series* series = measurement.series(); series != nullptr && !series->points.isEmpty()) {
        figure.hasValue = true;
        figure.value = mean(series->points);
    }
}

} // namespace

Failure failureOf(const Measurement& measurement) {
    if (measurement.failed() != nullptr ||
        (measurement.text() != nullptr && measurement.text()->text.contains("FAIL"))) {
        return Failure::Whole;
    }
    return measurement.remarks->partialFailure.isEmpty() ? Failure::None : Failure::Partial;
}

bool failsWorse(const Measurement& own, const Measurement& before) {
    if (own.failed() != nullptr && before.failed() != nullptr) {
        // The odds of failing must have doubled. Unlike the share, they can do so near 100% too.
        const double now = own.failed()->share;
        const double then = before.failed()->share;
        return now * (1 - then) > 2 * then * (1 - now);
    }
    const bool hasFewerSuccesses = own.measured() != nullptr && before.measured() != nullptr &&
                                   own.measured()->count < before.measured()->count;
    return failureOf(own) > failureOf(before) || (failureOf(own) == Failure::Partial && hasFewerSuccesses);
}

std::optional<Drift> driftIn(const Measured& measured) {
    for (const Repeat& repeat : measured.more->repeats) {
        if (const std::optional<Drift> drift = driftOf(repeat.samples)) {
            return drift;
        }
    }
    return driftOf(measured.samples);
}

bool canFormRatio(double value) {
    return value > 1e-100 && value < 1e100;
}

Figures::Figures(const ResultSet& set, const SetFacts& facts, bool removeOutliers)
    : m_starts{0}, m_counts(size_t(set.runs.size())) {
    for (const Result& result : set.results) {
        m_starts.push_back(m_starts.back() + size_t(result.measurements.runs().size()));
    }
    m_figures.reserve(m_starts.back());
    for (const Result& result : set.results) {
        for (const RunPosition run : result.measurements.runs()) {
            m_figures.push_back({.run = run, .ordinal = m_counts[run]++});
        }
    }
    const auto describeResult = [&](int at) {
        const ResultPosition position(at);
        const Result& result = set.results[position];
        Figure* figure = m_figures.data() + m_starts[position];
        qsizetype ratios = 0;
        for (const Measurement& measurement : result.measurements) {
            describeFigure(*figure, measurement, result, facts.results[position].role, removeOutliers);
            ratios += figure++->hasRatio ? 1 : 0;
        }
        return OfResult{spreadOfOtherRuns(result.otherRuns), ratios == set.runs.size(),
                        mayBeExactCount(result.metric)};
    };
    m_results.resize(size_t(set.results.size()));
    fillInParallel(m_results, describeResult, {qint64(m_figures.size())});
}

const Figure& Figures::search(ResultPosition result, RunPosition run) const {
    static const Figure absent;
    const std::span<const Figure> all = of(result);
    // In a set of many suites or machines most runs lie outside a result's range, which spares the search.
    if (all.empty() || run < all.front().run || run > all.back().run) {
        return absent;
    }
    const auto found = std::ranges::lower_bound(all, run, {}, &Figure::run);
    return found->run == run ? *found : absent;
}

const QList<RunPosition>& Figures::driftingRuns(const ResultSet& set, ResultPosition result) const {
    std::call_once(m_hasDrifts, [&] {
        const auto findIn = [&](int at) {
            const Measurements& measurements = set.results[ResultPosition(at)].measurements;
            QList<RunPosition> runs = measurements.runs();
            runs.removeIf([&](RunPosition run) {
                const Measured* measured = measurements[run].measured();
                return measured == nullptr || measured->value <= 0 || !driftIn(*measured);
            });
            return runs;
        };
        m_drifts.resize(m_results.size());
        fillInParallel(m_drifts, findIn, {qint64(m_figures.size())});
    });
    return m_drifts[result];
}

bool Figures::areSingleRuns(ResultPosition result, const Figure& one, const Figure& other) const {
    const bool isExact = m_results[result].mayBeExact && one.variance == 0 && other.variance == 0;
    return !(one.hasRepeats && other.hasRepeats) && !hasOtherRuns(result) && !isExact;
}

std::optional<Uncertainty> Figures::uncertainty(ResultPosition result, const Figure& one,
                                                const Figure& other) const {
    const bool areTested = one.isTested && other.isTested;
    if (const MeanError& others = m_results[result].otherRuns;
        others.count > 0 && one.hasRatio && other.hasRatio) {
        const double own = areTested ? uncertaintyOfDifference(one.error(), other.error()).standardError : 0;
        return Uncertainty{std::max(own, std::sqrt(2 * others.variance)), others.count - 1.0};
    }
    if (!areTested) {
        return std::nullopt;
    }
    return uncertaintyOfDifference(one.error(), other.error());
}

} // namespace benchloupe
