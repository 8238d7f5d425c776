#include "models/analysis/view/normalization.h"

#include "models/analysis/facts/figures.h"
#include "models/statistics/samples.h"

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
    const auto extreme = [&](std::optional<double> value) {
        return value && canFormRatio(*value) ? std::optional(performanceRatio(*value, reference, direction))
                                             : std::nullopt;
    };
    Measured::More more{extreme(measured.more->minimum), extreme(measured.more->maximum)};
    more.quantile = measured.more->quantile;
    if (direction == Direction::Lower) {
        std::swap(more.minimum, more.maximum);
        more.quantile = more.quantile ? std::optional(1 - *more.quantile) : std::nullopt;
    }
    measured.more = more;
    measured.value = ratio;
    measured.decimals = ratio >= 0.1 && ratio < 100 ? std::optional(3) : std::nullopt;
}

std::optional<double> positiveValueOf(const Cell& cell) {
    const Measured* measured = cell.measurement.measured();
    return measured != nullptr && canFormRatio(measured->value) ? std::optional(measured->value)
                                                                : std::nullopt;
}

/// The value to sort a run by. Zero is allowed although it has no ratio: zero allocations rank best.
std::optional<double> valueOrMeanOf(const Measurement& measurement) {
    if (const Measured* measured = measurement.measured()) {
        return measured->value;
    }
    const Series* series = measurement.series();
    return series != nullptr && !series->points.isEmpty() ? std::optional(mean(series->points))
                                                          : std::nullopt;
}

void normalizeCells(ShownResult& result, const View& view) {
    if (!result.metric.hasDirection()) {
        result.remarks.append("Not normalized: it is not known which way is better.");
        return;
    }
    const auto meritOf = [&](RunIndex run) {
        const std::optional<double> value = valueOrMeanOf(result.cells.at(run).measurement);
        return value && result.metric.direction == Direction::Lower ? std::optional(-*value) : value;
    };
    QList<std::optional<double>> references;
    for (RunIndex run = 0; run < result.cells.size(); ++run) {
        if (run > 0 && view.runs[run].group == view.runs[run.previous()].group) {
            references.append(references.last());
        } else {
            const RunIndex reference = referenceRun(view, run, meritOf);
            references.append(reference < 0 ? std::nullopt : positiveValueOf(result.cells.at(reference)));
        }
    }
    if (references.count(std::nullopt) == references.size()) {
        static const QStringList words = {"the baseline", "the worst run", "the best run"};
        result.remarks.append("Not normalized: " + words[int(view.options.normalizeTo)] +
                              " has no positive value.");
        return;
    }
    for (RunIndex run = 0; run < result.cells.size(); ++run) {
        Cell& cell = result.cells[run];
        Measured* measured = std::get_if<Measured>(&cell.measurement.outcome);
        if (measured == nullptr) {
            continue;
        }
        if (references[run] && canFormRatio(measured->value)) {
            normalizeMeasured(*measured, *references[run], result.metric.direction);
        } else {
            cell.withheld = references[run] ? "no ratio for a value of zero or less" : "no baseline value";
            cell.measurement.outcome = Missing{};
        }
    }
    result.isNormalized = true;
    result.metric.direction = Direction::Higher;
}

} // namespace

RunIndex referenceRun(const View& view, RunIndex run,
                      const std::function<std::optional<double>(RunIndex)>& meritOf) {
    if (view.options.normalizeTo == NormalizeTo::Baseline) {
        return view.runs[run].baseline;
    }
    RunIndex reference = -1;
    double extreme = 0;
    for (const RunIndex other : view.runs.indexes()) {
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

void finishShownResult(ShownResult& result, const View& view) {
    if (view.options.normalize && result.kind == ResultKind::Bar) {
        normalizeCells(result, view);
    }
    result.runOrder = result.cells.allIndexes();
    // Grouped bars keep one order, so that the legend reads the same way in every group.
    if (view.options.runOrder == RunOrder::Performance && result.metric.hasDirection() && !view.isGrouped()) {
        result.runOrder = runsByPerformance(result, view);
    }
}

QList<RunIndex> runsByPerformance(const ShownResult& result, const View& view) {
    QList<std::optional<double>> merits;
    for (const Cell& cell : result.cells) {
        const std::optional<double> value = valueOrMeanOf(cell.measurement);
        const bool isSmallestFirst =
            (result.metric.direction == Direction::Lower) != view.options.reverseRuns;
        merits.append(value && isSmallestFirst ? std::optional(-*value) : value);
    }
    QList<RunIndex> order = result.runOrder;
    std::ranges::stable_sort(order, std::greater(), [&](int run) { return merits[run]; });
    return order;
}

} // namespace benchloupe
