#include "models/analysis/options/view_options.h"

#include "models/analysis/options/value_options.h"
#include "models/results/index.h"

namespace benchloupe {

bool arrangeAlike(const ViewOptions& one, const ViewOptions& other) {
    return std::tie(one.compareBy, one.groupBy, one.repeatBy, one.xAxis, one.kept) ==
           std::tie(other.compareBy, other.groupBy, other.repeatBy, other.xAxis, other.kept);
}

ViewOptions withArrangementOf(ViewOptions options, const ViewOptions& other) {
    std::tie(options.compareBy, options.groupBy, options.repeatBy, options.xAxis, options.kept,
             options.grouping) =
        std::tie(other.compareBy, other.groupBy, other.repeatBy, other.xAxis, other.kept, other.grouping);
    std::tie(options.statistic, options.relativeTo, options.asEfficiency, options.plot) =
        std::tie(other.statistic, other.relativeTo, other.asEfficiency, other.plot);
    return options;
}

ViewOptions withFactorRenamed(ViewOptions options, const QString& from, const QString& to) {
    PlotRequest plot = PlotRequest::parse(options.plot).value_or(PlotRequest());
    const auto isOldName = [&](const QString& name) { return name.compare(from, Qt::CaseInsensitive) == 0; };
    // A heat map has two factors on x, as in "threads*size".
    plot.x = listOf(plot.x.split('*'), [&](const QString& name) {
                 return isOldName(name.trimmed()) ? to : name;
             }).join('*');
    for (QString* name : {&options.compareBy, &options.groupBy, &options.repeatBy, &options.xAxis,
                          &options.colourBy, &options.along, &plot.series, &plot.panels}) {
        *name = isOldName(*name) ? to : *name;
    }
    const QMap<QString, QString> held = std::exchange(plot.held, {});
    for (const auto& [factor, value] : held.asKeyValueRange()) {
        plot.held.insert(isOldName(factor) ? to : factor, value);
    }
    options.plot = plot.text();
    const auto renameInPair = [&](QString& pair) {
        pair = pair.startsWith(from + '=', Qt::CaseInsensitive) ? to + pair.mid(from.size()) : pair;
    };
    std::ranges::for_each(options.kept, renameInPair);
    renameInPair(options.relativeTo);
    return options;
}

ViewOptions withSharedOf(ViewOptions options, const ViewOptions& other) {
    for (const auto field :
         {&ViewOptions::colours, &ViewOptions::sets, &ViewOptions::formulas, &ViewOptions::addedSteps,
          &ViewOptions::dismissedSteps, &ViewOptions::stepNotes}) {
        options.*field = other.*field;
    }
    std::tie(options.colourBy, options.currency, options.firstColour, options.prices,
             options.pricesAreHourly) =
        std::tie(other.colourBy, other.currency, other.firstColour, other.prices, other.pricesAreHourly);
    return options;
}

ViewOptions withWordsOf(ViewOptions options, const ViewOptions& other) {
    for (const auto field :
         {&ViewOptions::chartTitles, &ViewOptions::chartSubtitles, &ViewOptions::captions,
          &ViewOptions::footnotes, &ViewOptions::lines, &ViewOptions::callouts, &ViewOptions::rewrites}) {
        options.*field = other.*field;
    }
    return options;
}

ViewOptions withWritingOf(ViewOptions options, const ViewOptions& other) {
    ViewOptions written = withWordsOf(withSharedOf(options, other), other);
    written.prices = std::move(options.prices);
    written.pricesAreHourly = options.pricesAreHourly;
    return written;
}

ViewOptions withLookOf(ViewOptions options, const ViewOptions& other) {
    std::tie(options.style, options.summary, options.decimals, options.numbers) =
        std::tie(other.style, other.summary, other.decimals, other.numbers);
    options.labels = other.labels;
    return withWritingOf(std::move(options), other);
}

QStringList valuesForRun(const QStringList& pairs, const QString& run) {
    QStringList values;
    for (const QString& pair : pairs) {
        if (pair.startsWith(run) && pair.mid(run.size(), 1) == u"=") {
            values.append(pair.mid(run.size() + 1));
        }
    }
    return values;
}

bool hasLabel(const ViewOptions& options, BarLabel label) {
    if (options.labels.isEmpty()) {
        return options.style == ChartStyle::Full ? label < BarLabel::Price : label == BarLabel::Whiskers;
    }
    return termsOf(options.labels).contains(barLabelWords[int(label)]);
}

ViewOptions withLabel(ViewOptions options, BarLabel label, bool isShown) {
    QStringList words;
    for (int index = 0; index < barLabelWords.size(); ++index) {
        if (BarLabel(index) == label ? isShown : hasLabel(options, BarLabel(index))) {
            words.append(barLabelWords[index]);
        }
    }
    options.labels = words.isEmpty() ? "none" : words.join(',');
    return options;
}

QString keyOfPair(const QString& pair) {
    return pair.section('=', 0, 0).trimmed();
}

QString valueOfPair(const QString& pair) {
    return pair.section('=', 1).trimmed();
}

} // namespace benchloupe
