#include "models/analysis/options/view_options.h"

namespace benchloupe {

ViewOptions withRunRenamed(ViewOptions options, const QString& from, const QString& to) {
    for (QString* name :
         {&options.baseline, &options.comparedRun, &options.winner, &options.loser, &options.sortRun}) {
        if (*name == from) {
            *name = to;
        }
    }
    for (QStringList* names : {&options.hiddenRuns, &options.highlightedRuns}) {
        std::replace(names->begin(), names->end(), from, to);
    }
    if (options.prices.contains(from)) {
        options.prices.insert(to, options.prices.take(from));
    }
    return options;
}

ViewOptions withoutFilters(ViewOptions options) {
    options.hideNoisy = options.hideIncomplete = options.hideLittleChange = options.hideUnclear = false;
    options.onlyVerdict = VerdictFilter::Any;
    options.suites.clear();
    options.hiddenMetrics.clear();
    for (QString* text :
         {&options.match, &options.exclude, &options.metricTerms, &options.winner, &options.loser}) {
        text->clear();
    }
    return options;
}

QStringList termsOf(const QString& text) {
    QStringList terms;
    for (const QString& term : text.toCaseFolded().split(',')) {
        if (!term.trimmed().isEmpty()) {
            terms.append(term.trimmed());
        }
    }
    return terms;
}

} // namespace benchloupe
