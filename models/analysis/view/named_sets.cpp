#include "models/analysis/view/named_sets.h"

#include "models/analysis/view/view_tables.h"

#include <QSet>

#include <algorithm>

namespace benchloupe {

QList<NamedSet> namedSets(const ViewOptions& options) {
    QList<NamedSet> sets;
    for (const QString& pair : options.sets) {
        const auto known = std::ranges::find(sets, keyOfPair(pair), &NamedSet::name);
        if (known == sets.end()) {
            sets.append({keyOfPair(pair), valueOfPair(pair)});
        } else {
            known->terms += ", " + valueOfPair(pair);
        }
    }
    return sets;
}

QString termsForRows(const View& view, const QList<RowIndex>& rows) {
    const SetFacts& facts = *view.tables->facts;
    QSet<int> workloads;
    for (const RowIndex row : rows) {
        workloads.insert(view.isChild(row) ? -1 : view.factsOf(row).workload);
    }
    QStringList otherTexts;
    for (const SetFacts::OfResult& other : facts.results) {
        if (other.parent < 0 && !workloads.contains(other.workload)) {
            otherTexts.append(other.searchText);
        }
    }
    QHash<QString, bool> isExact;
    QStringList terms;
    for (const RowIndex row : rows) {
        const Result& result = view.isChild(row) ? *view.parentOf(row) : view.result(row);
        if (!isExact.contains(result.title)) {
            const QString term = result.title.toCaseFolded().trimmed();
            isExact[result.title] =
                termsOf(term) == QStringList{term} &&
                std::ranges::none_of(otherTexts, [&](const QString& text) { return text.contains(term); });
        }
        terms.append(isExact[result.title] ? result.title : workloadTerm(result));
    }
    terms.removeDuplicates();
    return terms.join(", ");
}

QList<ResultPosition> membersAmong(const View& view, const NamedSet& set, QList<ResultPosition> positions) {
    const TextFilter filter(view, set.terms);
    positions.removeIf([&](ResultPosition result) { return !filter.matches(result); });
    return positions;
}

QList<SuiteCount> setCounts(const View& view) {
    QList<SuiteCount> counts;
    for (const NamedSet& set : namedSets(view.options)) {
        QSet<int> tests;
        for (const ResultPosition result : membersAmong(view, set, view.set->results.allIndexes())) {
            tests.insert(view.tables->facts->results[result].test);
        }
        counts.append({set.name, int(tests.size())});
    }
    return counts;
}

} // namespace benchloupe
