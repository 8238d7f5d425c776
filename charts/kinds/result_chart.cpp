#include "charts/kinds/chart_ref.h"
#include "charts/kinds/detail_bars.h"
#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "charts/kinds/series_chart.h"
#include "models/analysis/summaries/currency.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/results/frames.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

ChartSpec runsBarChart(const View& view, RowIndex row, const ShownResult& result, const QList<RunIndex>& runs,
                       const QList<RowIndex>& details) {
    ChartSpec spec = resultFrame(result);
    BarPlot plot{.bars = listOf(runs, [&](RunIndex run) { return measuredBar(view, row, result, run); })};
    const bool hasValues =
        std::ranges::any_of(plot.bars, [](const Bar& bar) { return bar.value.has_value(); });
    const bool isCurve = view.options.lineGraphs && runs.size() > 1 && hasValues;
    for (Bar& bar : plot.bars) {
        bar.changeText = isCurve ? QString() : bar.changeText;
    }
    ChartSpec notes;
    addResultNotes(notes, view, result, plot.bars);
    addDetailBars(spec, plot, view, row, result, details);
    evenOutDecimals(plot.bars);
    evenOutChanges(plot.bars);
    explainBars(spec, plot.bars, view);
    if (!isCurve) {
        showPercentOfBaseline(spec, plot, view);
    }
    if (hasValues) {
        applyAxisOptions(spec, plot, view.options);
    }
    spec.footer += notes.footer;
    spec.footnotes = notes.footnotes + spec.footnotes;
    if (isCurve) {
        setCurves(spec, plot);
    } else {
        plot.reference = result.isNormalized ? std::optional(1.0) : std::nullopt;
        setBars(spec, plot);
    }
    return spec;
}

GridCell passCell(const QString& word, ChartTarget target) {
    if (word.isEmpty()) {
        return {.target = target};
    }
    const bool passed = word.compare(u"PASS", Qt::CaseInsensitive) == 0;
    return {.text = word, .tone = passed ? 0.35 : -1, .isStrong = !passed, .target = target};
}

/// A text result for display. A very long one, usually an encoded image, is replaced by a note of its length.
QString textOrLengthNote(const QString& text) {
    constexpr qsizetype longest = 300;
    return text.size() <= longest ? text : "Kept but not drawn (" + counted(text.size(), "character") + u')';
}

ChartSpec textChart(const View& view, RowIndex row, const ShownResult& result) {
    ChartSpec spec = resultFrame(result);
    const bool isPassFail = result.kind == ResultKind::PassFail;
    GridPlot plot{.rowHeading = "Run"};
    qsizetype columns = 1;
    for (const RunIndex run : attemptingRuns(view, result)) {
        const Bar bar = measuredBar(view, row, result, run);
        GridRow line{.label = view.runs[run].name, .target = bar.target};
        const Text* text = result.cells[run].measurement.text();
        if (text != nullptr && isPassFail) {
            for (const QString& word : text->text.split(u',')) {
                line.cells.append(passCell(word.trimmed(), bar.target));
            }
        } else if (text != nullptr || bar.value) {
            line.cells.append({.text = bar.value ? bar.valueText : textOrLengthNote(text->text),
                               .value = bar.value,
                               .target = bar.target});
        } else {
            line.detail = bar.absence.text();
        }
        columns = std::max(columns, line.cells.size());
        plot.rows.append(line);
    }
    const QStringList headings = columns > 1 ? result.metric.unit.split(u',') : QStringList{"Outcome"};
    for (qsizetype column = 0; column < columns; ++column) {
        plot.columns.append(headings.size() == columns ? headings[column].trimmed()
                                                       : QString::number(column + 1));
    }
    for (GridRow& line : plot.rows) {
        line.cells.resize(columns);
    }
    spec.unit = columns > 1 && headings.size() == columns ? QString() : spec.unit;
    spec.unitNote.clear();
    QList<Bar> noBars;
    addResultNotes(spec, view, result, noBars);
    spec.plot = plot;
    return spec;
}

/// A result's chart: bars for single values, lines for series, or a table for texts.
ChartSpec resultChart(const View& view, RowIndex row, const ShownResult& result,
                      const QList<RowIndex>& details = {}) {
    const QList<RunIndex> runs = attemptingRuns(view, result);
    if (runs.isEmpty()) {
        ChartSpec spec = resultFrame(result);
        spec.plot = Message{"None of the shown runs has this result."};
        return spec;
    }
    if (result.kind == ResultKind::PassFail || result.kind == ResultKind::Other) {
        return textChart(view, row, result);
    }
    const bool hasSeries = std::any_of(runs.begin(), runs.end(),
                                       [&](RunIndex run) { return result.cells[run].measurement.series(); });
    return hasSeries ? seriesChart(view, row, result) : runsBarChart(view, row, result, runs, details);
}

/// The heading of a result's chart. For a sensor reading, it adds the options of the parent result, to say
/// which workload was running.
ChartHeading headingWithParent(const View& view, const ChartRef& chart) {
    const Result& result = view.result(chart.row);
    const Result* parent = view.parentOf(chart.row);
    const bool needsParent = parent != nullptr &&
                             framesBehind(*view.set, view.factsOf(chart.row).parent) == nullptr &&
                             !result.options.text().contains(parent->options.text());
    // If detail bars are drawn, the legend names the metric, so the subtitle omits it.
    const qsizetype metric = detailRowsOf(view, chart.row).isEmpty() ? -1 : metricOptionOf(result);
    return {result.title,
            joinedWords({needsParent ? parent->options.text() : QString(),
                         (metric < 0 ? result.options : result.options.without(metric)).text()})};
}

ChartSpec chartOfMeasurements(const View& view, const ChartRef& chart) {
    ChartSpec spec =
        resultChart(view, chart.row, shownResult(view, chart.row), detailRowsOf(view, chart.row));
    spec.marksAreMeasurements = true;
    addFrameNotes(spec, view, chart.row,
                  isFrameLow(view.result(chart.row)) || !detailRowsOf(view, chart.row).isEmpty());
    return spec;
}

ChartSpec perDollarChart(const View& view, const ChartRef& chart) {
    ShownResult result = perDollar(view, chart.row);
    constexpr int mostPricesInFooter = 4;
    if (view.runs.size() <= mostPricesInFooter || view.options.lineGraphs) {
        return resultChart(view, chart.row, result);
    }
    View priced = view;
    priced.options = withLabel(view.options, BarLabel::Price, true);
    result.remarks[0] = view.options.pricesAreHourly ? "Prices are per hour." : "";
    return resultChart(priced, chart.row, result);
}

} // namespace

const ChartKind chart_kind::result = {
    .key = "result",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, [](const View&, RowIndex) { return true; }); },
    .heading = headingWithParent,
    .build = chartOfMeasurements,
};

const ChartKind chart_kind::perDollar = {
    .key = "per-dollar",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, hasPerDollar); },
    .heading =
        [](const View& view, const ChartRef& chart) {
            return headingOfResult(view, chart, "Performance per " + Currency(view).name());
        },
    .build = perDollarChart,
};

const ChartKind chart_kind::perWatt = {
    .key = "per-watt",
    .place = ChartKind::Place::WithItsResult,
    .list = [](const View& view) { return chartsOfRows(view, hasPerWatt); },
    .heading = [](const View& view,
                  const ChartRef& chart) { return headingOfResult(view, chart, "Performance per watt"); },
    .build =
        [](const View& view, const ChartRef& chart) {
            return resultChart(view, chart.row, benchloupe::perWatt(view, chart.row));
        },
};

} // namespace benchloupe
