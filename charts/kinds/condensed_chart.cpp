#include "charts/kinds/chart_ref.h"
#include "charts/kinds/footnotes.h"
#include "charts/kinds/run_bars.h"
#include "models/analysis/summaries/condense.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"
#include "models/wording/view_words.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <utility>

namespace benchloupe {
namespace {

/// The results in one common unit. Each normally picks its own readable unit (ms, s); if those differ, all
/// are left unscaled.
QList<ShownResult> resultsInOneUnit(const View& view, const QList<RowIndex>& rows) {
    const auto results = listOf(rows, [&](RowIndex row) { return shownResult(view, row); });
    const auto differs = [&](const ShownResult& one) { return one.metric.unit != results[0].metric.unit; };
    const auto unscaled = [&](RowIndex row) { return unscaledResult(view, row); };
    return std::ranges::any_of(results, differs) ? listOf(rows, unscaled) : results;
}

struct OptionAxis {
    QList<double> positions; ///< Empty to space the values evenly.
    bool isLogarithmic = false;
};

OptionAxis optionAxis(const QStringList& values) {
    OptionAxis axis;
    double leastGap = HUGE_VAL;
    for (const QString& value : values) {
        const std::optional<double> amount = optionAmount(value);
        if (!amount || (!axis.positions.isEmpty() && *amount <= axis.positions.last() * (1 + 1e-9))) {
            return {};
        }
        leastGap = axis.positions.isEmpty() ? leastGap : std::min(leastGap, *amount - axis.positions.last());
        axis.positions.append(*amount);
    }
    const double first = axis.positions.first();
    const double last = axis.positions.last();
    axis.isLogarithmic =
        first > 0 && last / first > 16 && (last - first) / leastGap > 4 * double(values.size());
    for (double& position : axis.positions) {
        position = axis.isLogarithmic ? std::log2(position) : position;
    }
    return axis;
}

/// Adds the footnotes. A note that every result has appears once; any other is prefixed with its option
/// value, as in "1440p: ...".
void addCondensedNotes(ChartSpec& spec, const QList<QStringList>& notes, const QStringList& values) {
    QHash<QString, qsizetype> counts;
    for (const QStringList& ofResult : notes) {
        for (const QString& note : ofResult) {
            ++counts[note];
        }
    }
    for (qsizetype index = 0; index < notes.size(); ++index) {
        for (const QString& note : notes[index]) {
            if (note.isEmpty() || (counts[note] >= notes.size() && index > 0)) {
                continue;
            }
            spec.footnotes.append(counts[note] >= notes.size() ? note : values[index] + ": " + note);
        }
    }
}

ChartSpec condensedChart(const View& view, const ChartRef& ref) {
    const QList<ShownResult> results = resultsInOneUnit(view, ref.condensedRows);
    const auto normalized = std::ranges::find_if(results, &ShownResult::isNormalized);
    const ShownResult& model = normalized != results.end() ? *normalized : results.first();
    const QString option = view.result(ref.row).options.items().at(ref.condensedOption).name;

    const bool drawsLines = view.options.lineGraphs || isAxisOption(view, ref.row, ref.condensedOption);
    ChartSpec spec = resultFrame(model);
    spec.marksAreMeasurements = true;
    BarPlot plot{.groupHeading = option.isEmpty() ? QStringLiteral("Option") : option};
    QStringList values;
    QList<QStringList> notes;
    QStringList absent;
    for (qsizetype index = 0; index < results.size(); ++index) {
        const ShownResult& result = results[index];
        const RowIndex row = ref.condensedRows[index];
        const QString value = view.result(row).options.items().at(ref.condensedOption).value;
        values.append(value.isEmpty() ? QStringLiteral("(none)") : value);
        QList<Bar> bars;
        const QList<RunIndex> runs = attemptingRuns(view, result);
        for (const RunIndex run :
             view.runs.size() <= mostBarsInLegend || runs.isEmpty() ? result.runOrder : runs) {
            Bar bar = measuredBar(view, row, result, run);
            bar.group = values.last();
            bar.label = view.isGrouped() ? view.runs[run].name : variantWords(view, run);
            bar.ink = drawsLines ? lineInkOf(view, run) : bar.ink;
            if (bar.value && result.isNormalized != model.isNormalized) {
                bar.absence = {Absence::Kind::NotNormalized, bar.valueText + u' ' + result.metric.unit};
                bar.value.reset();
            }
            bar.changeText = drawsLines ? QString() : bar.changeText;
            bars.append(bar);
        }
        ChartSpec alone;
        addResultNotes(alone, view, result, bars, false);
        absent += absentRuns(view, result);
        notes.append(QStringList{alone.footer.join(' ')} + alone.footnotes);
        plot.bars.append(bars);
    }
    evenOutDecimals(plot.bars);
    if (const qsizetype gaps = absent.size(); gaps > 0) {
        absent.removeDuplicates();
        addToFooter(spec,
                    counted(gaps, "value is", "values are") + " missing, for " + listed(absent, 4) + '.');
    }
    evenOutChanges(plot.bars);
    explainBars(spec, plot.bars, view);
    applyAxisOptions(spec, plot, view.options);
    addCondensedNotes(spec, notes, values);

    if (drawsLines) {
        const OptionAxis axis = optionAxis(values);
        setCurves(spec, plot, axis.positions);
        std::get<LinePlot>(spec.plot).positionName =
            plot.groupHeading + (axis.isLogarithmic ? " (logarithmic)" : "");
        return spec;
    }
    if (view.runs.size() == 1) {
        plot.labelHeading = plot.groupHeading;
        for (Bar& bar : plot.bars) {
            bar.label = std::exchange(bar.group, {});
        }
        spec.legend.append({view.runs[0].name, inkOf(view.runs[0])});
    }
    plot.reference = model.isNormalized ? std::optional(1.0) : std::nullopt;
    setBars(spec, plot);
    return spec;
}

QList<ChartRef> condensedCharts(const View& view) {
    QList<ChartRef> charts;
    for (const CondensedGroup& group : view.options.condense || !view.options.xAxis.isEmpty()
                                           ? condensedGroups(view)
                                           : QList<CondensedGroup>()) {
        charts.append({.row = std::ranges::min(group.rows, std::less<int>()),
                       .condensedRows = group.rows,
                       .condensedOption = group.option});
    }
    return charts;
}

ChartHeading condensedHeading(const View& view, const ChartRef& chart) {
    const Result& result = view.result(chart.row);
    const QString name = result.options.items().at(chart.condensedOption).name;
    return {result.title, joinedWords({result.options.without(chart.condensedOption).text(),
                                       "By " + (name.isEmpty() ? "option" : name)})};
}

} // namespace

const ChartKind chart_kind::condensed = {"condensed", ChartKind::Place::WithItsResult, condensedCharts,
                                         condensedHeading, condensedChart};

} // namespace benchloupe
