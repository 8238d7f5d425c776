#include "models/analysis/summaries/shown_factors.h"

#include "models/analysis/summaries/effects.h"

namespace benchloupe {

QList<Factor> shownFactors(const View& view) {
    ResultSet shown;
    for (const RunIndex run : view.runs.indexes()) {
        shown.runs.emplaceBack(view.runData(run)).factors = designOf(view, run);
    }
    for (const RowIndex row : view.rows.indexes()) {
        shown.results.append(view.result(row));
    }
    QList<Factor> factors = Factors(shown).all;
    factors.removeIf(
        [](const Factor& factor) { return factor.kind != Factor::Kind::Design && factor.values.size() < 2; });
    return factors;
}

} // namespace benchloupe
