#include "models/analysis/view/shown_result.h"

#include "models/analysis/view/normalization.h"
#include "models/analysis/view/view_tables.h"
#include "models/statistics/quantiles.h"
#include "models/statistics/samples.h"
#include "models/statistics/student_t.h"
#include "models/text/number_text.h"
#include "models/units/unit.h"

namespace benchloupe {
namespace {

/// Converts to a readable unit, such as ns to ms. The smallest value decides, so that none starts with 0.000.
void applyReadableScale(ShownResult& result) {
    std::optional<double> smallest;
    for (const Cell& cell : std::as_const(result.cells)) {
        if (const Measured* measured = cell.measurement.measured();
            measured != nullptr && measured->value > 0) {
            smallest = std::min(smallest.value_or(measured->value), measured->value);
        }
    }
    if (!smallest || result.isNormalized || result.kind != ResultKind::Bar) {
        return;
    }
    const UnitScale scale = Unit::of(result.metric.unit).readableScale(*smallest);
    if (scale.factor == 1) {
        return;
    }
    result.metric.unit = scale.unit;
    for (Cell& cell : result.cells) {
        if (cell.zeroChange) {
            cell.zeroChange->before *= scale.factor;
            cell.zeroChange->after *= scale.factor;
        }
        if (Measured* measured = std::get_if<Measured>(&cell.measurement.outcome)) {
            measured->rescale([&](double value) { return value * scale.factor; });
        }
    }
}

/// Sets supportedDecimals. A computed value stops at the first digit of its error, but keeps three
/// significant digits: 53.832 ± 0.4 is "53.8". The most precise run decides for all, so that the figures line
/// up.
void roundToNoise(ShownResult& result) {
    int places = 0;
    for (const Cell& cell : std::as_const(result.cells)) {
        const Measured* measured = cell.measurement.measured();
        if (measured == nullptr || measured->value == 0) {
            continue;
        }
        const double error = measured->standardError.value_or(0);
        if (measured->decimals || error <= 0) {
            return;
        }
        const double supported =
            std::max(-std::floor(std::log10(error)), 2 - std::floor(std::log10(std::abs(measured->value))));
        if (supported > places) {
            const auto held = double(displayNumber(measured->value).section('.', 1).size());
            places = std::max(places, int(std::min(supported, held)));
        }
    }
    result.supportedDecimals = places;
}

} // namespace

QString ShownResult::unitText() const {
    if (!isNormalized) {
        return displayUnit(metric.unit);
    }
    return metric.unit.isEmpty() ? "Relative performance"
                                 : "Relative performance (" + displayUnit(metric.unit) + ')';
}

ShownResult exactAbsoluteResult(const View& view, RowIndex row) {
    const Result& result = view.result(row);
    ShownResult shown{.id = result.id,
                      .title = result.title,
                      .version = result.version,
                      .options = result.options,
                      .shortOptions = view.shortOptions(row),
                      .metric = result.metric,
                      .kind = result.kind,
                      .annotation = result.annotation};
    shown.cells.resize(view.runs.size());
    for (const RunIndex run : view.runs.indexes()) {
        if (!figureOf(view, view.rows[row], run).isAttempted()) {
            continue;
        }
        Cell& cell = shown.cells[run];
        cell = {result.measurements[view.runs[run].position], view.comparison(row, run),
                view.zeroChange(row, run)};
        cell.repeats =
            cell.measurement.measured() != nullptr ? cell.measurement.measured()->repeatCount() : 1;
        if (figureOf(view, view.rows[row], run).isTrimmed) {
            const Measured trimmed = *withoutOutliers(*cell.measurement.measured());
            cell.outliersRemoved = int(cell.measurement.measured()->samples.size() - trimmed.samples.size());
            cell.measurement.outcome = trimmed;
        }
        // Drop an absurdly large error, which would overflow when divided by the value.
        if (Measured* measured = std::get_if<Measured>(&cell.measurement.outcome);
            measured != nullptr && measured->value != 0 &&
            measured->standardError > 1e30 * std::abs(measured->value)) {
            measured->standardError.reset();
        }
    }
    return shown;
}

ShownResult comparedResult(const View& view, RowIndex row) {
    ShownResult shown = exactAbsoluteResult(view, row);
    shown.showsMedians = view.tables->showsMedians[view.rows[row]];
    if (!shown.showsMedians) {
        return shown;
    }
    shown.remarks.append("The values are medians, since a sample lies far from the others.");
    for (Cell& cell : shown.cells) {
        if (Measured* measured = std::get_if<Measured>(&cell.measurement.outcome)) {
            measured->value = medianOf(*measured);
        }
    }
    return shown;
}

ShownResult exactResult(const View& view, RowIndex row) {
    ShownResult shown = exactAbsoluteResult(view, row);
    finishShownResult(shown, view);
    return shown;
}

ShownResult unscaledResult(const View& view, RowIndex row) {
    ShownResult shown = comparedResult(view, row);
    finishShownResult(shown, view);
    return shown;
}

ShownResult shownResult(const View& view, RowIndex row) {
    ShownResult shown = unscaledResult(view, row);
    applyReadableScale(shown);
    roundToNoise(shown);
    return shown;
}

ShownResult absoluteResult(const View& view, RowIndex row) {
    ShownResult shown = comparedResult(view, row);
    applyReadableScale(shown);
    roundToNoise(shown);
    return shown;
}

std::optional<Interval> whiskerOf(const Measured& measured, Whiskers kind) {
    if (kind == Whiskers::Range) {
        if (measured.samples.size() < 2) {
            return std::nullopt;
        }
        const auto [lowest, highest] = std::minmax_element(measured.samples.begin(), measured.samples.end());
        return Interval{*lowest, *highest};
    }
    if (measured.more->quantile && measured.samples.size() >= 2 && kind != Whiskers::StandardError) {
        const double deviation = measured.standardDeviation().value_or(0);
        return kind == Whiskers::Confidence
                   ? quantileOf(measured.samples, *measured.more->quantile).interval
                   : Interval{measured.value - deviation, measured.value + deviation};
    }
    if (!measured.standardError || (kind != Whiskers::StandardError && measured.count < 2)) {
        return std::nullopt;
    }
    const double reach =
        *measured.standardError * (kind == Whiskers::StandardDeviation ? std::sqrt(measured.count)
                                   : kind == Whiskers::Confidence      ? criticalT(measured.count - 1)
                                                                       : 1);
    return Interval{measured.value - reach, measured.value + reach};
}

QString whiskerWords(Whiskers kind) {
    static const QStringList words = {"± standard error", "± standard deviation", "95% interval of the value",
                                      "lowest to highest sample"};
    return words[int(kind)];
}

QString cellText(const ShownResult& result, RunIndex run) {
    const Measurement& measurement = result.cells[run].measurement;
    if (const Measured* measured = measurement.measured()) {
        return result.isNormalized
                   ? displayRatio(measured->value)
                   : displayNumber(measured->value,
                                   result.supportedDecimals ? result.supportedDecimals : measured->decimals);
    }
    if (const Series* series = measurement.series()) {
        return series->points.isEmpty() ? QString() : displayNumber(mean(series->points));
    }
    if (const Text* text = measurement.text()) {
        // ResultKind::Other can hold long data, such as an encoded image.
        return result.kind == ResultKind::Other && text->text.size() > 60 ? "(not shown)" : text->text;
    }
    return measurement.failed() != nullptr ? "failed" : QString();
}

QString cellTextWithUnit(const ShownResult& result, RunIndex run) {
    return (cellText(result, run) + ' ' + displayUnit(result.metric.unit)).trimmed();
}

QString valuesText(const ShownResult& result, RunIndex run, RunIndex baseline) {
    return (result.showsMedians ? "medians " : "") + cellText(result, run) + " against " +
           (cellText(result, baseline) + ' ' + Unit::of(result.metric.unit).brief).trimmed();
}

std::optional<Verdict> verdictIn(const Cell& cell) {
    return cell.comparison   ? std::optional(cell.comparison->verdict)
           : cell.zeroChange ? std::optional(cell.zeroChange->verdict)
                             : std::nullopt;
}

std::optional<double> valueRatioOf(const ShownResult& result, RunIndex run) {
    const std::optional<Comparison>& comparison = result.cells[run].comparison;
    return comparison ? std::optional(result.metric.ratioOfValues(comparison->ratio)) : std::nullopt;
}

QString changeText(const ShownResult& result, RunIndex run, Notation notation) {
    if (const std::optional<ZeroChange>& change = result.cells[run].zeroChange) {
        return displayNumber(change->before) + " to " + displayNumber(change->after);
    }
    const std::optional<double> ratio = valueRatioOf(result, run);
    return ratio ? valueChangeText(*ratio, notation) : QString();
}

} // namespace benchloupe
