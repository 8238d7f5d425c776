#include "charts/spec/chart_parts.h"

#include "models/text/number_text.h"

namespace benchloupe {
namespace {

ChartSpec rowsOfChart(const ChartSpec& whole, int first, int count, const QString& disclosure) {
    ChartSpec part = withFixedAxis(whole);
    if (auto* bars = std::get_if<BarPlot>(&part.plot)) {
        bars->bars = bars->bars.mid(first, count);
    } else if (auto* delta = std::get_if<DeltaPlot>(&part.plot)) {
        delta->bars = delta->bars.mid(first, count);
    } else if (auto* grid = std::get_if<GridPlot>(&part.plot)) {
        grid->rows = grid->rows.mid(first, count);
    }
    part.footer.prepend(disclosure);
    return part;
}

} // namespace

ChartSpec withFixedAxis(ChartSpec spec) {
    if (auto* bars = std::get_if<BarPlot>(&spec.plot)) {
        bars->wholeSpan = spanOf(*bars);
    }
    return spec;
}

int wholeGroups(const ChartSpec& spec, int first, int count) {
    const auto* plot = std::get_if<BarPlot>(&spec.plot);
    if (plot == nullptr || first + count >= plot->bars.size()) {
        return count;
    }
    int kept = count;
    while (kept > 0 && plot->bars[first + kept].group == plot->bars[first + kept - 1].group) {
        --kept;
    }
    return kept > 0 ? kept : count;
}

int chartLength(const ChartSpec& spec) {
    if (const auto* bars = std::get_if<BarPlot>(&spec.plot)) {
        return int(bars->bars.size());
    }
    if (const auto* delta = std::get_if<DeltaPlot>(&spec.plot)) {
        return int(delta->bars.size());
    }
    const auto* grid = std::get_if<GridPlot>(&spec.plot);
    return grid != nullptr ? int(grid->rows.size()) : 1;
}

ChartSpec chartPart(const ChartSpec& spec, int first, int count) {
    const int length = chartLength(spec);
    first = std::clamp(first, 0, std::max(length - 1, 0));
    count = std::clamp(count, 1, std::max(length - first, 1));
    if (count >= length) {
        return spec;
    }
    return rowsOfChart(
        spec, first, count,
        QString("Rows %1 to %2 of %3.")
            .arg(displayNumber(first + 1), displayNumber(first + count), displayNumber(length)));
}

ChartSpec cappedChart(const ChartSpec& spec, int most) {
    const int length = chartLength(spec);
    if (length <= std::max(most, 1)) {
        return spec;
    }
    const int count = wholeGroups(spec, 0, std::max(most, 1));
    return rowsOfChart(spec, 0, count,
                       QString("The first %1 of %2 rows; %3 more are not drawn.")
                           .arg(displayNumber(count), displayNumber(length), displayNumber(length - count)));
}

} // namespace benchloupe
