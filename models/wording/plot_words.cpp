#include "models/wording/plot_words.h"

#include "models/text/number_text.h"

namespace benchloupe {

QString plotTitle(const PlotData& plot) {
    const QString& unit = plot.y.metric.unit;
    const QString shown = unit.startsWith("× the speed")    ? "Speed-up"
                          : unit.startsWith("% efficiency") ? "Efficiency"
                                                            : plot.y.name;
    return plot.shape >= PlotShape::Cumulative ? "Samples of " + shown
           : plot.shape == PlotShape::HeatMap
               ? shown + " by " + plot.column.label() + " and " + plot.series.label()
           : plot.shape == PlotShape::Bars
               ? shown + " by " + plot.column.label()
               : shown + " against " + (plot.shape == PlotShape::Curves ? plot.column.label() : plot.x.name);
}

QString leftOverWords(const PlotData& plot) {
    QStringList parts = plot.test.isEmpty() ? QStringList() : QStringList{plot.test};
    for (const LeftOver& one : plot.leftOvers) {
        if (const qsizetype value = one.factor.values.indexOf(one.choice); value >= 0) {
            parts.append(settingWords(one.factor, int(value)));
        } else if (one.choice == PlotRequest::average) {
            parts.append("averaged over " + one.factor.label());
        }
    }
    return parts.join(" · ");
}

QString pointName(const PlotData& plot, const PlotPoint& point) {
    const QString series = point.series < 0 ? QString() : settingWords(plot.series, point.series);
    const QString column = point.column < 0 ? QString() : settingWords(plot.column, point.column);
    return nonEmptyTexts({series, column, point.label}).join(", ");
}

QStringList sweepSentences(const View& view) {
    const QString metric = PlotFields(view).metrics.value(0).name;
    QStringList sentences;
    for (const FactorEffect& effect : factorEffectsOf(view, metric).mid(0, 4)) {
        sentences.append((sentences.isEmpty()
                              ? "Of the settings, " + effect.factor + " matters most: " + metric + " is "
                              : "For " + effect.factor + " it is ") +
                         timesText(effect.ratio) + " as high at " + effect.highest + " as at " +
                         effect.lowest + (sentences.isEmpty() ? ", with all else equal." : "."));
    }
    return sentences;
}

} // namespace benchloupe
