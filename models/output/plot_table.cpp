#include "models/output/plot_table.h"

#include "models/text/number_text.h"
#include "models/units/unit.h"
#include "models/wording/plot_words.h"

namespace benchloupe {

TextTable plotTable(const PlotData& plot) {
    const auto headingOf = [](const PlotMetric& one) {
        return one.metric.unit.isEmpty() ? one.name : one.name + " (" + displayUnit(one.metric.unit) + ')';
    };
    const bool isScatter = plot.shape == PlotShape::Scatter;
    const bool hasFrontier = std::ranges::any_of(plot.points, &PlotPoint::isOnFrontier);
    TextTable table{{{"Point"}, {headingOf(plot.y), true}}};
    table.columns +=
        isScatter ? QList<TextTable::Column>{{headingOf(plot.x), true}} : QList<TextTable::Column>();
    for (const PlotPoint& point : plot.points) {
        TextTable::Row& row = table.rows.emplace_back();
        row.entries.append({(point.panel < 0 ? QString() : settingWords(plot.panels, point.panel) + ": ") +
                            pointName(plot, point) + (point.isOnFrontier ? " *" : "")});
        row.entries.append({displayNumber(point.value)});
        if (isScatter) {
            row.entries.append({displayNumber(point.x.value_or(0))});
        }
    }
    table.legend = hasFrontier ? "* No other point is better in both." : "";
    return table;
}

} // namespace benchloupe
