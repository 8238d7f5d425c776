#include "charts/kinds/own_words.h"

#include "models/analysis/view/text_filter.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

/// A term that matches only this chart: "@WORKLOAD/DIGEST", or "@summary/DIGEST". The first part allows texts
/// about a hidden result to be recognised.
QString termForChart(const View& view, const ChartRef& chart) {
    return (isSummary(chart) ? QString("@summary") : workloadTerm(view.result(chart.row))) + '/' +
           shortDigest(chartId(view, chart), 8);
}

/// A pair is split at its first "=", so an "=" inside a key such as "k=8" is stored as a full-width equals
/// sign.
constexpr QChar wideEquals(0xff1d);

/// Reformats the number in a bar's text: "$5.743" becomes "$5.7". A text whose number is not the bar's value,
/// such as "6% ahead", is left alone.
void setDecimals(Bar& bar, int decimals) {
    static const QRegularExpression number(R"(\d[\d,]*(?:\.(\d+))?)");
    const QRegularExpressionMatch match = number.match(bar.valueText);
    const double value = std::abs(bar.value.value_or(0));
    const double written = match.captured().remove(',').toDouble();
    if (bar.value && match.hasMatch() && !bar.valueText.contains(u'×') &&
        std::abs(written - value) <= 0.51 * std::pow(10, -double(match.capturedLength(1)))) {
        bar.valueText.replace(match.capturedStart(), match.capturedLength(),
                              QLocale(QLocale::English).toString(value, 'f', decimals));
    }
}

/// Sets the decimals of every bar. A house style's "no decimals" is meant for values such as FPS, so ratios
/// keep at least two, and nothing changes if a value would round to zero, as 0.35 FPS per watt would.
void setDecimals(BarPlot& plot, int decimals) {
    decimals = plot.reference == 1 ? std::max(decimals, 2) : decimals;
    const auto vanishes = [&](const Bar& bar) {
        return bar.value.value_or(0) != 0 && std::abs(*bar.value) < 0.5 * std::pow(10, -decimals);
    };
    if (std::ranges::none_of(plot.bars, vanishes)) {
        std::ranges::for_each(plot.bars, [&](Bar& bar) { setDecimals(bar, decimals); });
    }
}

void addCallouts(ChartSpec& spec, const View& view) {
    const auto calloutOf = [&](const ChartTarget& target) {
        return target.run < 0 ? QString()
                              : valuesForRun(view.options.callouts, view.runs[target.run].name).join(' ');
    };
    if (auto* plot = std::get_if<BarPlot>(&spec.plot)) {
        for (Bar& bar : plot->bars) {
            bar.callout = bar.isDetail() ? QString() : calloutOf(bar.target);
        }
    } else if (auto* scatter = std::get_if<ScatterPlot>(&spec.plot)) {
        for (ScatterPoint& point : scatter->points) {
            point.label = joinedWords({point.label, calloutOf(point.target)}, ": ");
        }
    } else if (auto* curves = std::get_if<LinePlot>(&spec.plot)) {
        for (Line& line : curves->lines) {
            line.label = joinedWords({line.label, calloutOf(line.target)}, ": ");
        }
    }
}

void addLines(ChartSpec& spec, const View& view, const ChartRef& chart) {
    for (const QString& pair : takesLines(spec) ? view.options.lines : QStringList()) {
        ReferenceLine line = lineOfPair(pair);
        // A label such as "0.05 ms budget" gives the value its unit. The chart may have switched to µs, or to
        // ratios.
        static const QRegularExpression amount(R"(^([\d.]++) ?([\p{L}/]++))");
        const QRegularExpressionMatch stated = amount.match(line.label);
        const Unit unit = Unit::of(stated.captured(2));
        const bool hasUnit = parseNumber(stated.captured(1)) == line.value && unit.isTimeOrRate();
        if (hasUnit && unit.family == Unit::of(spec.unit).family) {
            line.value = unit.converted(line.value, Unit::of(spec.unit));
        }
        if (isTextFor(pair, view, chart) && std::abs(line.value) < largestOnAxis &&
            !(hasUnit && view.options.normalize)) {
            spec.lines.append(line);
            if (auto* plot = std::get_if<BarPlot>(&spec.plot);
                plot != nullptr && (!plot->isLogarithmic || line.value > 0)) {
                const Interval span = spanOf(*plot);
                plot->wholeSpan = Interval{std::min(span.low, line.value), std::max(span.high, line.value)};
            }
        }
    }
}

} // namespace

void addOwnMarks(ChartSpec& spec, const View& view, const ChartRef& chart) {
    const ViewOptions& options = view.options;
    if (const std::optional<QString> footnote = ownText(options.footnotes, view, chart)) {
        spec.footer.clear();
        spec.footnotes = footnote->isEmpty() ? QStringList() : QStringList{*footnote};
    }
    if (const std::optional<QString> caption = ownText(options.captions, view, chart)) {
        spec.footnotes.append(*caption);
    }
    if (auto* plot = std::get_if<BarPlot>(&spec.plot);
        plot != nullptr && options.decimals != Decimals::Auto) {
        setDecimals(*plot, int(options.decimals) - 1);
    }
    if (!options.callouts.isEmpty()) {
        addCallouts(spec, view);
    }
    addLines(spec, view, chart);
    spec.hasDecimalComma = options.numbers == NumberFormat::Comma;
    for (const ViewRun& run : view.runs) {
        for (const QString* name : {&run.name, &run.group, &run.variant}) {
            if (!name->isEmpty() && name->front().isDigit()) {
                spec.names.insert(*name);
            }
        }
    }
}

ChartSpec withOwnWords(ChartSpec spec, const QStringList& rewrites) {
    for (const QString& pair : rewrites) {
        const QString key = keyOfPair(pair).replace(wideEquals, '=');
        const QString text = valueOfPair(pair);
        if (key == chart_part::title) {
            spec.title = text;
            spec.version.clear();
        } else if (key == chart_part::footnote) {
            spec.footer.clear();
            spec.footnotes = text.isEmpty() ? QStringList() : QStringList{text};
        } else if (key == chart_part::subtitle || key == chart_part::unit) {
            // The Clean style has subtitle and unit on one line, so a rewritten subtitle replaces both.
            if (key == chart_part::unit || spec.isClean) {
                spec.unit = spec.unitNote = {};
            }
            (key == chart_part::subtitle ? spec.subtitle : spec.unitNote) = text;
        } else {
            spec.rewrites.insert(key, text);
        }
    }
    return spec;
}

QStringList withRewrite(QStringList rewrites, const QString& key, const std::optional<QString>& text) {
    const QString kept = key.trimmed().replace('=', wideEquals);
    rewrites.removeIf([&](const QString& pair) { return keyOfPair(pair) == kept; });
    return text ? rewrites << kept + '=' + text->simplified() : rewrites;
}

ReferenceLine lineOfPair(const QString& pair) {
    const QString text = valueOfPair(pair);
    const double value = parseNumber(text.section(':', 0, 0)).value_or(0);
    return {value, text.contains(':') ? text.section(':', 1).trimmed() : exactNumber(value)};
}

bool takesLines(const ChartSpec& spec) {
    return std::holds_alternative<BarPlot>(spec.plot) || std::holds_alternative<LinePlot>(spec.plot) ||
           std::holds_alternative<ScatterPlot>(spec.plot) || std::holds_alternative<HistoryPlot>(spec.plot);
}

bool isTextFor(const QString& pair, const View& view, const ChartRef& chart) {
    const QString key = keyOfPair(pair);
    if (key.startsWith('@') && key.contains('/')) {
        return key == termForChart(view, chart);
    }
    const QStringList terms = termsOf(key);
    if (isSummary(chart) || terms.contains("*")) {
        const QString title = chartHeading(view, chart).title.toCaseFolded();
        return std::ranges::any_of(terms,
                                   [&](const QString& term) { return term == u"*" || title.contains(term); });
    }
    const TextFilter filter(view, key);
    return std::ranges::any_of(chartRows(chart),
                               [&](RowIndex row) { return filter.matches(view.rows[row]); });
}

std::optional<QString> ownText(const QStringList& pairs, const View& view, const ChartRef& chart) {
    const auto last = std::find_if(pairs.rbegin(), pairs.rend(),
                                   [&](const QString& pair) { return isTextFor(pair, view, chart); });
    return last == pairs.rend() ? std::nullopt : std::optional(valueOfPair(*last));
}

} // namespace benchloupe
