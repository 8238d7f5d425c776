#include "models/analysis/view/normalization.h"

#include "models/analysis/facts/figures.h"
#include "models/statistics/samples.h"

#include <numeric>

namespace benchloupe {
namespace {

void normalizeMeasured(Measured& measured, double reference, Direction direction) {
    const double ratio = performanceRatio(measured.value, reference, direction);
    if (measured.standardError) {
        measured.standardError = *measured.standardError / measured.value * ratio;
    }
    if (!std::all_of(measured.samples.cbegin(), measured.samples.cend(), canFormRatio)) {
        measured.samples.clear();
    }
    for (double& sample : measured.samples) {
        sample = performanceRatio(sample, reference, direction);
    }
    for (std::optional<double>* extreme : {&measured.reportedMinimum, &measured.reportedMaximum}) {
        *extreme = *extreme && canFormRatio(**extreme)
                       ? std::optional(performanceRatio(**extreme, reference, direction))
                       : std::nullopt;
    }
    if (direction == Direction::Lower) {
        std::swap(measured.reportedMinimum, measured.reportedMaximum);
    }
    measured.value = ratio;
    measured.decimals = ratio >= 0.1 && ratio < 100 ? std::optional(3) : std::nullopt;
}

std::optional<double> positiveValueOf(const Cell& cell) {
    const Measured* measured = cell.measurement.measured();
    return measured != nullptr && canFormRatio(measured->value) ? std::optional(measured->value)
                                                                : std::nullopt;
}

void normalizeCells(ShownResult& result, const View& view) {
    if (result.direction == Direction::None) {
        result.remarks.append("Not normalized: it is not known which way is better.");
        return;
    }
    const auto meritOf = [&](int run) {
        const std::optional<double> value = positiveValueOf(result.cells.at(run));
        return value && result.direction == Direction::Lower ? std::optional(-*value) : value;
    };
    QList<std::optional<double>> references;
    for (int run = 0; run < result.cells.size(); ++run) {
        if (run > 0 && view.runs[run].group == view.runs[run - 1].group) {
            references.append(references.last());
        } else {
            const int reference = referenceRun(view, run, meritOf);
            references.append(reference < 0 ? std::nullopt : positiveValueOf(result.cells.at(reference)));
        }
    }
    if (references.count(std::nullopt) == references.size()) {
        result.remarks.append(view.options.normalizeTo == NormalizeTo::Baseline
                                  ? "Not normalized: the baseline has no positive value."
                                  : "Not normalized: no run has a positive value.");
        return;
    }
    for (int run = 0; run < result.cells.size(); ++run) {
        Cell& cell = result.cells[run];
        Measured* measured = std::get_if<Measured>(&cell.measurement.outcome);
        if (measured == nullptr) {
            continue;
        }
        if (references[run] && canFormRatio(measured->value)) {
            normalizeMeasured(*measured, *references[run], result.direction);
        } else {
            cell.withheld = references[run] ? "no ratio for a value of zero or less" : "no baseline value";
            cell.measurement.outcome = Missing{};
        }
    }
    result.isNormalized = true;
    result.direction = Direction::Higher;
}

/// Zero has no ratio, but it has a rank: no allocations are the fewest.
std::optional<double> valueOrMeanOf(const Measurement& measurement) {
    if (const Measured* measured = measurement.measured()) {
        return measured->value;
    }
    const Series* series = measurement.series();
    return series != nullptr && !series->points.isEmpty() ? std::optional(mean(series->points))
                                                          : std::nullopt;
}

void orderCellsByPerformance(ShownResult& result, const View& view) {
    QList<std::optional<double>> merits;
    for (const Cell& cell : std::as_const(result.cells)) {
        const std::optional<double> value = valueOrMeanOf(cell.measurement);
        const bool isSmallestFirst = (result.direction == Direction::Lower) != view.options.reverseRuns;
        merits.append(value && isSmallestFirst ? std::optional(-*value) : value);
    }
    std::stable_sort(result.runOrder.begin(), result.runOrder.end(),
                     [&](int left, int right) { return merits[left] > merits[right]; });
}

} // namespace

int referenceRun(const View& view, int run, const std::function<std::optional<double>(int)>& meritOf) {
    if (view.options.normalizeTo == NormalizeTo::Baseline) {
        return view.runs[run].baseline;
    }
    int reference = -1;
    double extreme = 0;
    for (int other = 0; other < view.runs.size(); ++other) {
        const std::optional<double> merit =
            view.runs[other].group == view.runs[run].group ? meritOf(other) : std::nullopt;
        if (merit && (reference < 0 || (view.options.normalizeTo == NormalizeTo::Best ? *merit > extreme
                                                                                      : *merit < extreme))) {
            reference = other;
            extreme = *merit;
        }
    }
    return reference;
}

void scaleMeasured(Measured& measured, double factor) {
    measured.value *= factor;
    for (double& sample : measured.samples) {
        sample *= factor;
    }
    for (std::optional<double>* figure :
         {&measured.standardError, &measured.reportedMinimum, &measured.reportedMaximum}) {
        if (*figure) {
            **figure *= factor;
        }
    }
    measured.decimals.reset();
}

void finishShownResult(ShownResult& result, const View& view) {
    if (view.options.normalize && result.kind == ResultKind::Bar) {
        normalizeCells(result, view);
    }
    result.runOrder.resize(result.cells.size());
    std::iota(result.runOrder.begin(), result.runOrder.end(), 0);
    // Grouped bars keep one order, so that the legend reads the same way in every group.
    if (view.options.runOrder == RunOrder::Performance && result.direction != Direction::None &&
        !view.isGrouped()) {
        orderCellsByPerformance(result, view);
    }
}

} // namespace benchloupe
