#include "charts/article/pin_edits.h"

#include "charts/export/file_names.h"
#include "charts/kinds/own_words.h"
#include "models/analysis/explore/plot_data.h"
#include "models/analysis/factors/arrange.h"
#include "models/analysis/options/option_table.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

/// Makes the pin show `chart` with `options`. If runs are hidden, the pin lists the shown ones instead, so
/// that a run added later does not appear in it.
Pin withChartOfView(Pin pin, ViewOptions options, const PinViews& views, const ChartRef& chart) {
    const View& now = views.now();
    if (now.runs.size() < now.allRuns.size() && now.arranged->droppedRuns.isEmpty()) {
        options.hiddenRuns = listOf(now.runs, &ViewRun::name);
        options.invertHiding = true;
    } else if (now.arranged->droppedRuns.isEmpty()) {
        options.hiddenRuns.clear();
        options.invertHiding = false;
    }
    // Stores the automatically chosen plot explicitly, so that new results cannot turn it into a different
    // plot.
    options.plot = chart.kind->place == ChartKind::Place::Explore ? plotOf(now).request.text() : QString();
    pin.settings.charts = ChartSet::Chosen;
    pin.settings.chosenCharts = {chartId(now, chart)};
    pin.knownRuns = views.runKeys();
    return views.withView(std::move(pin), options);
}

/// Keeps only the user's texts and reference lines that apply to `chart`, rewritten as "*=TEXT" (any chart).
/// The others are useless to the pin, and could name results that it hides.
ViewOptions withWordsOfChart(ViewOptions options, const View& view, const ChartRef& chart) {
    for (QStringList* pairs : {&options.chartTitles, &options.chartSubtitles, &options.captions,
                               &options.footnotes, &options.lines}) {
        pairs->removeIf([&](const QString& pair) { return !isTextFor(pair, view, chart); });
        std::ranges::for_each(*pairs, [](QString& pair) { pair = "*=" + valueOfPair(pair); });
    }
    return options;
}

/// A pin's default file name: "ranking-1440p" for the chart "summary_ranking" filtered to 1440p.
QString usualFileName(const View& view, QString name) {
    name.remove(0, name.startsWith("summary_") ? name.indexOf('_') + 1 : 0);
    for (const QString& value : listOf(fixedValues(view), fileSlug)) {
        name += name.contains(value) ? QString() : '-' + value;
    }
    return name;
}

/// The one value of `factor` that the pin's chart shows, such as "1440p". Empty if there is no single one.
QString singleValueShown(const ShownPin& shown, const Factor& factor) {
    const ChartRef& chart = shown.charts.first();
    const QStringList kept = keptValues(factor, shown.view.options);
    return kept.size() == 1                                                                ? kept.first()
           : chart.kind == &chart_kind::groupRanking && factor.values.contains(chart.name) ? chart.name
           : isSummary(chart)
               ? QString()
               : propertyValue(shown.view.result(chart.row).options.items(), factor.optionName());
}

/// A key for what a chart shows, ignoring `factor`. The 1440p and 4K charts of one game have the same key.
QString subjectOf(const View& view, const ChartRef& chart, const Factor& factor) {
    if (isSummary(chart)) {
        return chartId(view, chart);
    }
    const Result& result = view.result(chart.row);
    QList<Property> options = result.options.items();
    options.removeIf([&](const Property& option) { return option.name == factor.optionName(); });
    return QStringList{chart.kind->key, result.title, Options(options).text(), result.metric.name,
                       result.metric.unit}
        .join('\n');
}

/// Adapts the user's texts for a duplicate, replacing `from` with `to`. It drops callouts, texts that quote a
/// figure of the old chart, and headings that lack `from`, since they may use another name for it ("Full HD"
/// for 1080p).
void changeValueInWords(ViewOptions& options, const ShownPin& model, const QString& from, const QString& to) {
    static const QRegularExpression figure(R"(\d\s*(?:%|×|x\b|FPS|W\b|[mµn]?s\b)|[$€£]\d)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression old(wholeWordPattern(from), QRegularExpression::CaseInsensitiveOption);
    const auto hasFigure = [&](const QString& pair) {
        QString rest = valueOfPair(pair);
        std::ranges::for_each(model.view.runs, [&](const ViewRun& run) { rest.remove(run.variant); });
        return rest.contains(figure) || (rest != valueOfPair(pair) && holdsNumber(rest.remove(old)));
    };
    const auto isUnfitHeading = [&](const QString& pair) { return !pair.contains(old) || hasFigure(pair); };
    options.callouts.clear();
    options.chartTitles.removeIf(isUnfitHeading);
    options.chartSubtitles.removeIf(isUnfitHeading);
    options.captions.removeIf(hasFigure);
    options.footnotes.removeIf(hasFigure);
    options.rewrites.removeIf([&](const QString& pair) {
        const QString key = keyOfPair(pair);
        return key == chart_part::title || key == chart_part::subtitle
                   ? isUnfitHeading(pair)
                   : key == chart_part::footnote && hasFigure(pair);
    });
    for (QStringList* pairs : {&options.rewrites, &options.chartTitles, &options.chartSubtitles,
                               &options.captions, &options.footnotes}) {
        for (QString& pair : *pairs) {
            pair = keyOfPair(pair) + '=' + valueOfPair(pair).split(old).join(to);
        }
    }
}

std::optional<Pin> duplicateFor(const Article& article, Pin pin, PinViews& views, const Factor& factor,
                                const QString& value) {
    const ShownPin model = views.show(article, pin);
    const QString held = singleValueShown(model, factor);
    const bool isOfGroups = model.charts.first().kind == &chart_kind::groupRanking &&
                            model.charts.first().name == held &&
                            keptValues(factor, model.view.options).size() > 1;
    ViewOptions options = model.view.options;
    if (!isOfGroups) {
        options.kept.removeIf([&](const QString& pair) { return factor.valueInPair(pair).has_value(); });
        options.kept.append(factor.name + '=' + value);
    }
    // If the original shows all values, there is no old value to replace. Passing `value` as the old one
    // drops the headings that do not name it.
    changeValueInWords(options, model, held.isEmpty() ? value : held, value);
    const View view = derive(views.now().source, options, &views.now());
    const QString subject = subjectOf(model.view, model.charts.first(), factor);
    for (const ChartRef& chart :
         overviewCharts(view) + galleryCharts(view) + detailCharts(view) + tableCharts(view)) {
        if (isOfGroups ? chart.kind == &chart_kind::groupRanking && chart.name == value
                       : subjectOf(view, chart, factor) == subject) {
            const QString slug = fileSlug(held);
            pin.settings.chosenCharts = {chartId(view, chart)};
            pin.fileName = article.freeFileName(!slug.isEmpty() && pin.fileName.contains(slug)
                                                    ? pin.fileName.replace(slug, fileSlug(value))
                                                    : pin.fileName + '-' + value);
            pin.job = pin.folder = {};
            return views.withView(pin, options);
        }
    }
    return std::nullopt;
}

} // namespace

Article withPins(Article article, PinViews& views, const QList<ChartRef>& charts) {
    const View& now = views.now();
    const QStringList names = chartNames(now, charts);
    for (qsizetype at = 0; at < charts.size(); ++at) {
        const ChartRef& chart = charts[at];
        Pin pin{.settings = article.pins.isEmpty() || !article.pins.last().job.isEmpty()
                                ? article.shared
                                : article.pins.last().settings};
        pin.settings.house = {};
        pin.settings.credit.clear();
        pin.settings.logo.clear();
        pin = withChartOfView(pin, withWordsOfChart(now.options, now, chart), views, chart);
        pin.fileName = article.freeFileName(usualFileName(now, names[at]));
        pin.wordedFigures = textsWithNumbers(pin).isEmpty() ? QString() : ShownPin{now, {chart}}.figures();
        article.pins.append(pin);
    }
    return article;
}

Article withPresentView(Article article, qsizetype place, PinViews& views,
                        const std::optional<ChartRef>& other) {
    Pin& pin = article.pins[place];
    const ViewOptions before = views.optionsOf(pin);
    const ViewOptions options = withoutMisplacedLines(withWordsOf(views.now().options, before), before);
    const QList<ChartRef> own = views.show(article, views.withView(pin, options)).charts;
    if (pin.fileName.isEmpty() || (own.isEmpty() && !other)) {
        pin = views.withView(pin, options);
    } else {
        pin = withChartOfView(pin, options, views, own.value(0, other.value_or(ChartRef())));
    }
    return article;
}

Article withOptionsChanged(Article article, qsizetype place, PinViews& views,
                           const std::function<void(ViewOptions&)>& change) {
    Pin& pin = article.pins[place];
    // optionsOf() also hides a run that was added after the pin was made and is unticked now. That must not
    // be saved in the pin, or the run would stay hidden for good. Clearing knownRuns switches it off.
    Pin own = pin;
    own.knownRuns.clear();
    const ViewOptions before = views.optionsOf(own);
    ViewOptions options = before;
    change(options);
    options = withoutMisplacedLines(options, before);
    const auto figuresToKeep = [&] {
        return textsWithNumbers(pin).isEmpty() ? QString() : views.show(article, pin).figures();
    };
    const bool wasCurrent = pin.wordedFigures == figuresToKeep();
    const QStringList quoting = textsWithNumbers(pin);
    pin = views.withView(pin, options);
    // A text that was left alone has not been read again, whatever else was edited.
    const bool areAllRewritten = std::ranges::find_first_of(quoting, textsWithNumbers(pin)) == quoting.end();
    if (areAllRewritten || (wasCurrent && options.summary == before.summary)) {
        pin.wordedFigures = figuresToKeep();
    }
    return article;
}

QStringList factorsToDuplicateBy(const ShownPin& shown, const View& now) {
    constexpr qsizetype mostValues = 24;
    QStringList names;
    const Factor* compared = now.factors->named(shown.view.options.compareBy);
    for (const Factor& factor :
         shown.charts.size() == 1 && shown.view.options.plot.isEmpty() ? now.factors->all : QList<Factor>()) {
        const bool isSetting =
            factor.kind == Factor::Kind::Design || (factor.kind == Factor::Kind::Option && factor.isNamed);
        if (isSetting && (compared == nullptr || factor.name != compared->name) && factor.values.size() > 1 &&
            factor.values.size() <= mostValues) {
            names.append(factor.name);
        }
    }
    return names;
}

Article withDuplicates(Article article, qsizetype place, PinViews& views, const QString& factorName) {
    const Pin model = article.pins[place];
    const ShownPin shown = views.show(article, model);
    const Factor factor = *views.now().factors->named(factorName);
    for (const QString& value : factor.values) {
        if (const std::optional<Pin> pin = value == singleValueShown(shown, factor)
                                               ? std::nullopt
                                               : duplicateFor(article, model, views, factor, value)) {
            article.pins.insert(++place, *pin);
        }
    }
    return article;
}

Article withJobSplit(Article article, qsizetype place, PinViews& views) {
    const Pin job = article.pins.takeAt(place);
    const ShownPin shown = views.show(article, job);
    const QStringList names = chartNames(shown.view, shown.charts);
    for (qsizetype at = 0; at < names.size(); ++at) {
        Pin pin = views.withView(job, withWordsOfChart(shown.view.options, shown.view, shown.charts[at]));
        pin.fileName = names[at];
        pin.settings.charts = ChartSet::Chosen;
        pin.settings.chosenCharts = {chartId(shown.view, shown.charts[at])};
        article.pins.insert(place + at, pin);
    }
    return article;
}

Article withHouseStyle(Article article, const HouseStyle& style) {
    const HouseStyle earlier = article.shared.house;
    for (Pin& pin : article.pins) {
        pin.view = savedForm(withSharedOf(withHouseOptions(optionsFromSaved(pin.view), earlier, style), {}));
        ExportSettings styled = withHouseStyle(article.settingsOf(pin), style);
        // A pin that was given a canvas of its own, such as one for a video, keeps it.
        const ExportSettings& own = pin.settings;
        if (const ExportPreset canvas{{}, {}, own.width, own.scale, own.textScale, own.height};
            !matchesPreset(article.shared, canvas)) {
            applyPreset(styled, canvas);
        }
        styled.house = {};
        if (pin.job.isEmpty()) {
            styled.credit.clear();
            styled.logo.clear();
        }
        pin.settings = styled;
    }
    article.shared = withHouseStyle(article.shared, style);
    return article;
}

} // namespace benchloupe
