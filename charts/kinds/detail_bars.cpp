#include "charts/kinds/detail_bars.h"

#include "charts/kinds/run_bars.h"
#include "models/results/metric_roles.h"
#include "models/units/unit.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// The detail `row`, converted to the unit in which its main result, `leader`, is shown.
ShownResult shownLike(const ShownResult& leader, const View& view, RowIndex leaderRow, RowIndex row) {
    ShownResult detail = unscaledResult(view, row);
    const Unit from = Unit::of(view.result(leaderRow).metric.unit);
    for (Cell& cell : detail.cells) {
        if (detail.isNormalized != leader.isNormalized) {
            cell = {};
        } else if (from.text != leader.metric.unit) {
            cell.measurement = convertedMeasurement(cell.measurement, from, Unit::of(leader.metric.unit));
        }
    }
    return detail;
}

/// Whether detail bars can be drawn inside their main bars. Each must be shorter than the bar before, and
/// have no text but its value.
bool canNest(const QList<Bar>& bars, const View& view) {
    const auto hides = [](const Bar& bar, const Bar& next) {
        return next.isDetail() && !(next.value > 0.0 && next.value < bar.value);
    };
    return view.options.style == ChartStyle::Clean && !view.options.vertical && !view.options.normalize &&
           std::ranges::adjacent_find(bars, hides) == bars.end() &&
           std::ranges::none_of(bars, [](const Bar& bar) {
               return bar.isDetail() && !(bar.changeText + bar.detail).isEmpty();
           });
}

QString legendNameOf(QString metric) {
    return metric.replace(0, 1, metric.left(1).toUpper());
}

} // namespace

bool drawsDetailsTogether(const View& view) {
    return !view.options.lineGraphs && !view.options.condense && view.options.xAxis.isEmpty();
}

QList<RowIndex> detailRowsOf(const View& view, RowIndex row) {
    QList<RowIndex> rows;
    for (const ResultPosition detail :
         drawsDetailsTogether(view) ? view.factsOf(row).details : QList<ResultPosition>()) {
        // A detail usually comes just after its main row, so the search starts there.
        const qsizetype after = view.rows.indexOf(detail, row);
        if (const RowIndex shown(after >= 0 ? after : view.rows.indexOf(detail)); shown >= 0) {
            rows.append(shown);
        }
    }
    return rows;
}

void addDetailBars(ChartSpec& spec, BarPlot& plot, const View& view, RowIndex row, const ShownResult& result,
                   const QList<RowIndex>& details) {
    if (details.isEmpty()) {
        return;
    }
    QList<ShownResult> shown;
    QStringList metrics = {metricNameOf(view.result(row))};
    for (const RowIndex detail : details) {
        shown.append(shownLike(result, view, row, detail));
        metrics.append(metricNameOf(view.result(detail)));
        if (const QString& annotation = shown.last().annotation;
            !annotation.isEmpty() && annotation != result.annotation) {
            spec.footnotes.append(annotation);
        }
    }
    putDetailsAfterBars(spec, plot, view, metrics, result.metric.direction, [&](int detail, RunIndex run) {
        return measuredBar(view, details[detail], shown[detail], run);
    });
}

void putDetailsAfterBars(ChartSpec& spec, BarPlot& plot, const View& view, const QStringList& metrics,
                         Direction direction, const std::function<Bar(int detail, RunIndex run)>& barOf) {
    for (int shade = 0; shade < metrics.size(); ++shade) {
        spec.legend.append({legendNameOf(metrics[shade]), {.shade = shade, .isKeyOfShade = true}});
    }
    for (Bar& bar : std::exchange(plot.bars, {})) {
        bar.metric = spec.legend.first().label;
        plot.bars.append(bar);
        for (int shade = 1; shade < metrics.size(); ++shade) {
            if (Bar detail = barOf(shade - 1, bar.target.run); detail.value) {
                detail.metric = spec.legend[shade].label;
                detail.ink.shade = shade;
                detail.price.clear();
                detail.changeText = hasLabel(view.options, BarLabel::Percent) ? QString() : detail.changeText;
                plot.bars.append(detail);
            }
        }
    }
    plot.nestsDetails = direction == Direction::Higher && canNest(plot.bars, view);
    for (Bar& bar : plot.bars) {
        bar.whisker = plot.nestsDetails && bar.isDetail() ? std::nullopt : bar.whisker;
    }
    if (plot.nestsDetails) {
        // Reversed, the legend matches the nested bars from left to right: 0.1% low, 1% low, average.
        std::ranges::reverse(spec.legend);
    }
}

} // namespace benchloupe
