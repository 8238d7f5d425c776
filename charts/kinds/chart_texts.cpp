#include "charts/kinds/chart_texts.h"

#include "models/analysis/view/text_filter.h"
#include "models/text/phrases.h"

#include <algorithm>

namespace benchloupe {
namespace {

/// It begins with the term for the chart's workload, by which what is written of hidden results is known.
QString termForChart(const View& view, const ChartRef& chart) {
    return (isSummary(chart) ? QString("@summary") : workloadTerm(view.result(chart.row))) + '/' +
           shortDigest(chartId(view, chart), 8);
}

} // namespace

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

std::optional<QString> ownText(const View& view, const ChartRef& chart, ChartTexts texts) {
    const QStringList& pairs = view.options.*texts;
    const auto last = std::find_if(pairs.rbegin(), pairs.rend(),
                                   [&](const QString& pair) { return isTextFor(pair, view, chart); });
    return last == pairs.rend() ? std::nullopt : std::optional(valueOfPair(*last));
}

ViewOptions withOwnText(ViewOptions options, const View& view, const ChartRef& chart, ChartTexts texts,
                        const QString& text) {
    const QString term = termForChart(view, chart);
    (options.*texts).removeIf([&](const QString& pair) { return keyOfPair(pair) == term; });
    if (!text.trimmed().isEmpty()) {
        (options.*texts).append(term + '=' + text.simplified());
    }
    return options;
}

} // namespace benchloupe
