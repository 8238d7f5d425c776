#include "charts/spec/chart_spec.h"
#include "models/analysis/facts/comparison.h"
#include "models/text/number_text.h"

#include <algorithm>

namespace benchloupe {
namespace {

using DataTable = QList<QStringList>;

QString dataField(const std::optional<double>& value) {
    return value ? exactNumber(*value) : QString();
}

/// An interval's end, rounded to 15 digits to drop floating-point noise such as 4372501.8100000005.
QString endField(const std::optional<Interval>& interval, double Interval::*end) {
    return interval ? exactNumber(QString::number((*interval).*end, 'g', 15).toDouble()) : QString();
}

DataTable withoutEmptyColumns(DataTable table) {
    for (qsizetype column = table.first().size() - 1; column >= 0; --column) {
        if (std::all_of(table.cbegin() + 1, table.cend(),
                        [&](const QStringList& row) { return row[column].isEmpty(); })) {
            for (QStringList& row : table) {
                row.removeAt(column);
            }
        }
    }
    return table;
}

struct DataOfPlot {
    QString valueHeading;

    DataTable operator()(const Message& message) const { return {{"Note"}, {message.text}}; }

    DataTable operator()(const BarPlot& plot) const {
        const QString value = plot.axisUnit == AxisUnit::Change ? valueHeading + " (fraction)" : valueHeading;
        DataTable table{{plot.groupHeading, plot.labelHeading, "Metric", value, "Standard error", "N",
                         "Whisker low", "Whisker high", "Minimum", "Lower quartile", "Median",
                         "Upper quartile", "Maximum", "Change (fraction)", "Verdict", "Note"}};
        for (const Bar& bar : plot.bars) {
            QStringList row{bar.group,
                            bar.label,
                            bar.metric,
                            dataField(bar.value),
                            dataField(bar.standardError),
                            bar.count > 0 ? QString::number(bar.count) : QString(),
                            endField(bar.whisker, &Interval::low),
                            endField(bar.whisker, &Interval::high)};
            const BoxStatistics box = bar.box.value_or(BoxStatistics());
            for (const double figure :
                 {box.minimum, box.lowerQuartile, box.median, box.upperQuartile, box.maximum}) {
                row.append(bar.box ? exactNumber(figure) : QString());
            }
            const bool hasVerdict = bar.change && bar.target.row >= 0;
            row << dataField(bar.change) << (hasVerdict ? verdictWord(bar.verdict) : QString())
                << (bar.value ? bar.note : bar.absence.text());
            table.append(row);
        }
        return withoutEmptyColumns(table);
    }

    DataTable operator()(const DeltaPlot& plot) const {
        DataTable table{{"Test", "Options", "Unit", "Ahead", "Lead (fraction)", "Interval low",
                         "Interval high", "Verdict"}};
        for (const DeltaBar& bar : plot.bars) {
            // Figures are given for the run that is ahead, so the signs are flipped when that is the
            // baseline.
            const bool isBehind = bar.lead < 0;
            const std::optional<Interval> interval =
                bar.whisker && isBehind ? Interval{-bar.whisker->high, -bar.whisker->low} : bar.whisker;
            const QString ahead =
                bar.lead == 0 ? QString() : (isBehind ? plot.baseline : plot.compared).label;
            const bool isReal = isRealDifference(bar.verdict);
            table.append({bar.title, bar.options, bar.unit, ahead,
                          exactNumber(isBehind ? -bar.lead : bar.lead), endField(interval, &Interval::low),
                          endField(interval, &Interval::high),
                          isReal ? QStringLiteral("real") : verdictWord(bar.verdict)});
        }
        return withoutEmptyColumns(table);
    }

    DataTable operator()(const LinePlot& plot) const {
        DataTable table{{plot.stops.isEmpty()          ? QStringLiteral("Reading")
                         : plot.positionName.isEmpty() ? QStringLiteral("Run")
                                                       : plot.positionName}};
        qsizetype length = plot.stops.size();
        for (const Line& line : plot.lines) {
            table.first().append(line.label + " (" + valueHeading + u')');
            length = std::max(length, line.values.size());
        }
        for (qsizetype index = 0; index < length; ++index) {
            QStringList row{plot.stops.isEmpty() ? QString::number(index + 1) : plot.stops[index].label};
            for (const Line& line : plot.lines) {
                const qsizetype at =
                    plot.stops.isEmpty() ? index : line.positions.indexOf(plot.stops[index].position);
                row.append(at >= 0 && at < line.values.size() ? exactNumber(line.values[at]) : QString());
            }
            table.append(row);
        }
        return table;
    }

    DataTable operator()(const HistoryPlot& plot) const {
        DataTable table{{"Run", valueHeading, "Level"}};
        for (qsizetype at = 0; at < plot.values.size(); ++at) {
            table.append({plot.names[at], exactNumber(plot.values[at]), exactNumber(plot.dotLevels[at])});
        }
        return table;
    }

    DataTable operator()(const SamplePlot& plot) const {
        DataTable table{{"Run", "Repeat", valueHeading}};
        for (const SampleStrip& strip : plot.strips) {
            for (qsizetype repeat = 0; repeat < strip.repeats.size(); ++repeat) {
                for (const double sample : strip.repeats[repeat].samples) {
                    table.append({strip.label, QString::number(repeat + 1), exactNumber(sample)});
                }
            }
        }
        return table;
    }

    DataTable operator()(const ScatterPlot& plot) const {
        DataTable table{
            {plot.curves.isEmpty() ? "Run" : "Point", plot.acrossName, valueHeading, "On the frontier"}};
        for (const ScatterPoint& point : plot.points) {
            table.append({point.label, exactNumber(point.across), exactNumber(point.upright),
                          point.isOnFrontier ? "yes" : "no"});
        }
        return table;
    }

    DataTable operator()(const PiePlot& plot) const {
        DataTable table{{"Run", "Count"}};
        for (const Slice& slice : plot.slices) {
            table.append({slice.label, QString::number(slice.count)});
        }
        return table;
    }

    DataTable operator()(const GridPlot& plot) const {
        DataTable table{QStringList{plot.rowHeading} + plot.columns};
        for (const GridRow& line : plot.rows) {
            QStringList row{(line.label + u' ' + line.detail).trimmed()};
            for (const GridCell& cell : line.cells) {
                row.append(cell.value ? exactNumber(*cell.value) : cell.text);
            }
            row.resize(table.first().size());
            table.append(row);
        }
        return table;
    }
};

} // namespace

QList<QStringList> chartData(const ChartSpec& spec) {
    return std::visit(DataOfPlot{spec.unit.isEmpty() ? QStringLiteral("Value") : spec.unit}, spec.plot);
}

} // namespace benchloupe
