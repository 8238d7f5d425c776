#include "models/analysis/facts/figures.h"

#include "models/analysis/facts/outliers.h"
#include "models/statistics/samples.h"

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// The standard error that tests and intervals use: a bare one was rounded for print, and may read 0.
double effectiveError(const Measured& measured) {
    const double error = std::abs(measured.standardError.value_or(0));
    if (measured.samples.size() >= 2 || !measured.decimals) {
        return error;
    }
    return std::max(error, std::pow(10.0, -*measured.decimals) / std::sqrt(12.0));
}

void describeMeasured(Figure& figure, const Measured& measured, const Result& result) {
    figure.hasValue = true;
    figure.value = measured.value;
    figure.count = measured.count;
    if (result.kind != ResultKind::Bar) {
        return;
    }
    if (measured.count >= 3) {
        figure.deviation = measured.standardDeviation().value_or(0);
    }
    figure.hasRatio = result.direction != Direction::None && canFormRatio(measured.value);
    if (!figure.hasRatio) {
        return;
    }
    figure.score =
        result.direction == Direction::Lower ? -std::log(measured.value) : std::log(measured.value);
    figure.isTested = measured.standardError && measured.count >= 2;
    if (figure.isTested) {
        const double relative = std::min(effectiveError(measured) / measured.value, 1e30);
        // Less is rounding in the mean of identical samples, and its square would underflow.
        figure.variance = relative < 1e-30 ? 0 : relative * relative;
    }
}

} // namespace

bool canFormRatio(double value) {
    return value > 1e-100 && value < 1e100;
}

Figures::Figures(const ResultSet& set, bool removeOutliers) : m_runs(size_t(set.runs.size())) {
    m_figures.reserve(m_runs * size_t(set.results.size()));
    for (const Result& result : set.results) {
        for (const Measurement& measurement : result.measurements) {
            Figure& figure = m_figures.emplace_back();
            figure.isAttempted = !measurement.isMissing();
            figure.succeeded = measurement.succeeded();
            if (const Measured* measured = measurement.measured()) {
                const std::optional<Measured> trimmed = removeOutliers && result.kind == ResultKind::Bar
                                                            ? withoutOutliers(*measured)
                                                            : std::nullopt;
                figure.isTrimmed = trimmed.has_value();
                describeMeasured(figure, trimmed ? *trimmed : *measured, result);
            } else if (const Series* series = measurement.series();
                       series != nullptr && !series->points.isEmpty()) {
                figure.hasValue = true;
                figure.value = mean(series->points);
            }
        }
    }
}

} // namespace benchloupe
