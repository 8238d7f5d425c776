#include "charts/spec/chart_spec.h"
#include "models/text/number_text.h"

#include <functional>

namespace benchloupe {
namespace {

/// Prepares a bar chart for being cut into parts that line up. It stores the whole axis range, and for up to
/// 200 bars the bars too, from which the layout measures how much room the labels need.
ChartSpec withFixedAxis(ChartSpec spec) {
    if (auto* bars = std::get_if<BarPlot>(&spec.plot)) {
        bars->wholeSpan = spanOf(*bars);
        constexpr qsizetype mostMeasured = 200;
        bars->wholeBars =
            bars->wholeBars.isEmpty() && bars->bars.size() <= mostMeasured ? bars->bars : bars->wholeBars;
    }
    return spec;
}

/// Reduces `count` so that a part does not end inside a group of bars, if possible. A bar is never separated
/// from its detail bars, even if that takes more than `count` rows.
int countKeepingGroups(const ChartSpec& spec, int first, int count) {
    const auto* plot = std::get_if<BarPlot>(&spec.plot);
    if (plot == nullptr || first + count >= plot->bars.size()) {
        return count;
    }
    int kept = count;
    while (kept > 0 && plot->bars[first + kept].group == plot->bars[first + kept - 1].group) {
        --kept;
    }
    kept = kept > 0 ? kept : count;
    while (kept > 0 && plot->bars[first + kept].isDetail()) {
        --kept;
    }
    if (kept == 0) {
        kept = int(std::find_if_not(plot->bars.begin() + first + 1, plot->bars.end(),
                                    std::mem_fn(&Bar::isDetail)) -
                   plot->bars.begin()) -
               first;
    }
    return kept;
}

/// Splits a table chart into several charts of at most `count` columns each.
QList<ChartSpec> columnParts(const ChartSpec& spec, int count) {
    const qsizetype all = std::get<GridPlot>(spec.plot).columns.size();
    QList<ChartSpec> parts;
    for (qsizetype first = 0; first < all; first += count) {
        parts.append(columnsOfChart(spec, first, count));
        parts.last().footer.prepend(
            QString("Columns %1 to %2 of %3.").arg(first + 1).arg(std::min(first + count, all)).arg(all));
    }
    return parts;
}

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

QList<ChartSpec> partsOfAtMost(const ChartSpec& spec, int most, double height,
                               const HeightOfChart& heightOf) {
    const int length = chartLength(spec);
    const ChartSpec whole = withFixedAxis(spec);
    QList<ChartSpec> parts;
    for (int first = 0; first < length;) {
        int fitting = 1;
        int tooMany = std::min(length - first, most) + 1;
        while (tooMany - fitting > 1) {
            const int count = (fitting + tooMany) / 2;
            (heightOf(chartPart(whole, first, count)) <= height ? fitting : tooMany) = count;
        }
        const int count = countKeepingGroups(whole, first, fitting);
        parts.append(chartPart(whole, first, count));
        first += count;
    }
    return parts;
}

/// How many rows a reader sees in the first `count` bars. A detail bar, such as a 1% low, is not a row of its
/// own.
double rowsAmongFirst(const ChartSpec& spec, int count) {
    const auto* plot = std::get_if<BarPlot>(&spec.plot);
    return double(plot == nullptr ? count
                                  : count - std::count_if(plot->bars.begin(), plot->bars.begin() + count,
                                                          std::mem_fn(&Bar::isDetail)));
}

} // namespace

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
    const auto rowsBefore = [&](int end) { return displayNumber(rowsAmongFirst(spec, end)); };
    return rowsOfChart(spec, first, count,
                       QString("Rows %1 to %2 of %3.")
                           .arg(rowsBefore(first + 1), rowsBefore(first + count), rowsBefore(length)));
}

int rowsOfLikeSize(const ChartSpec& spec, int ordinaryRows) {
    constexpr qsizetype cellsOfOrdinaryRow = 50;
    const auto* grid = std::get_if<GridPlot>(&spec.plot);
    return grid == nullptr || grid->columns.size() <= cellsOfOrdinaryRow
               ? ordinaryRows
               : std::max(1, int(ordinaryRows * cellsOfOrdinaryRow / grid->columns.size()));
}

ChartSpec cappedChart(const ChartSpec& spec, int most) {
    const int length = chartLength(spec);
    if (length <= std::max(most, 1)) {
        return spec;
    }
    const int count = countKeepingGroups(spec, 0, std::max(most, 1));
    const double drawn = rowsAmongFirst(spec, count);
    const double all = rowsAmongFirst(spec, length);
    return rowsOfChart(spec, 0, count,
                       QString("The first %1 of %2 rows; %3 more are not drawn.")
                           .arg(displayNumber(drawn), displayNumber(all), displayNumber(all - drawn)));
}

QList<ChartSpec> partsWithin(const ChartSpec& spec, double height, const HeightOfChart& heightOf) {
    constexpr int leastRowHeight = 4;
    return chartLength(spec) <= 1 || heightOf(spec) <= height
               ? QList{spec}
               : partsOfAtMost(spec, int(height) / leastRowHeight + 1, height, heightOf);
}

QList<ChartSpec> partsForImages(ChartSpec spec, double height, const HeightOfChart& heightOf) {
    const auto leavesRoom = [&](const ChartSpec& chart) {
        return heightOf(chartPart(chart, 0, 1)) <= height * 0.7;
    };
    if (const auto* grid = std::get_if<GridPlot>(&spec.plot);
        grid != nullptr && grid->columns.size() > 1 && !leavesRoom(spec)) {
        int count = int(grid->columns.size() + 1) / 2;
        while (count > 1 && !leavesRoom(columnParts(chartPart(spec, 0, 1), count).first())) {
            count = (count + 1) / 2;
        }
        QList<ChartSpec> parts;
        for (const ChartSpec& columns : columnParts(spec, count)) {
            parts += partsWithin(columns, height, heightOf);
        }
        return parts;
    }
    // Footnotes that would leave too little room for rows appear only on the last part.
    const QStringList footnotes = leavesRoom(spec) ? QStringList() : std::exchange(spec.footnotes, {});
    QList<ChartSpec> parts = partsWithin(spec, height, heightOf);
    const auto even = int((chartLength(spec) + parts.size() - 1) / parts.size());
    for (int most = even; parts.size() > 1 && most < even + 3; ++most) {
        if (const QList<ChartSpec> alike = partsOfAtMost(spec, most, height, heightOf);
            alike.size() == parts.size()) {
            parts = alike;
            break;
        }
    }
    parts.last().footnotes += footnotes;
    return parts;
}

ChartSpec columnsOfChart(ChartSpec spec, qsizetype first, qsizetype count) {
    auto& grid = std::get<GridPlot>(spec.plot);
    grid.columns = grid.columns.mid(first, count);
    grid.ruled = grid.ruled.mid(first, count);
    for (GridRow& row : grid.rows) {
        row.cells = row.cells.size() == 1 ? row.cells : row.cells.mid(first, count);
    }
    return spec;
}

} // namespace benchloupe
