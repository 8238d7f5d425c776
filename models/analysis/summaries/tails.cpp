#include "models/analysis/summaries/tails.h"

#include "models/analysis/view/view_tables.h"
#include "models/statistics/quantiles.h"
#include "models/statistics/samples.h"

#include <cmath>

namespace benchloupe {
namespace {

QList<double> samplesOfAllRepeats(const Measurement& measurement) {
    const Measured* measured = measurement.measured();
    if (measured == nullptr || measured->more->repeats.isEmpty()) {
        return measured == nullptr ? QList<double>() : measured->samples;
    }
    QList<double> samples;
    std::ranges::for_each(measured->more->repeats, [&](const Repeat& repeat) { samples += repeat.samples; });
    return samples;
}

std::optional<MovedTail> tailOf(const View& view, RowIndex row, RunIndex run, RunIndex reference) {
    // The fewest samples with which quantileOf() gives p95 and p99 an interval.
    constexpr qsizetype fewestFor95 = 72;
    constexpr qsizetype fewestFor99 = 368;
    // A large ratio is required, because tails vary far more between runs than their intervals suggest.
    constexpr double leastRatio = 1.5;
    const QList<double> own = samplesOfAllRepeats(view.measurement(row, run));
    const QList<double> other = samplesOfAllRepeats(view.measurement(row, reference));
    const qsizetype count = std::min(own.size(), other.size());
    if (count < fewestFor95 || !(std::abs(std::log(median(own) / median(other))) <= view.tables->logMargin)) {
        return std::nullopt;
    }
    const int outer = count < fewestFor99 ? 5 : 1;
    const int percent = view.result(row).metric.direction == Direction::Higher ? outer : 100 - outer;
    const Quantile one = quantileOf(own, percent / 100.0);
    const Quantile two = quantileOf(other, percent / 100.0);
    const bool areApart = one.interval && two.interval &&
                          (one.interval->low > two.interval->high || two.interval->low > one.interval->high);
    return areApart && canFormRatio(one.value) && canFormRatio(two.value) &&
                   std::max(one.value / two.value, two.value / one.value) > leastRatio
               ? std::optional(
                     MovedTail{row, 'p' + QString::number(percent), median(own), one.value, two.value})
               : std::nullopt;
}

} // namespace

std::optional<MovedTail> movedTail(const View& view, RunIndex run, RunIndex reference) {
    std::optional<MovedTail> largest;
    const auto sizeOf = [](const MovedTail& tail) { return std::abs(std::log(tail.value / tail.reference)); };
    for (const RowIndex row : view.rows.indexes()) {
        const bool isJudged =
            view.factsOf(row).role == MetricRole::Performance && view.result(row).metric.hasDirection();
        if (const auto tail = isJudged ? tailOf(view, row, run, reference) : std::nullopt;
            tail && (!largest || sizeOf(*tail) > sizeOf(*largest))) {
            largest = tail;
        }
    }
    return largest;
}

} // namespace benchloupe
