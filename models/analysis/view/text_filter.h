#pragma once

#include "models/analysis/view/view.h"

#include <QSet>

namespace benchloupe {

/// Matches results against comma-separated terms, as in Show matching and Hide matching.
class TextFilter {
public:
    TextFilter(const View& view, const QString& text);

    bool isEmpty() const { return m_terms.isEmpty() && m_named.isEmpty(); }
    /// Whether a term occurs in the result's title, options or identifier, or is its name as its tool prints
    /// it.
    bool matches(ResultPosition result) const;

private:
    const View& m_view;
    QStringList m_terms; ///< Sorted, and no term is a prefix of another.
    QSet<ResultPosition> m_named;
};

/// A term that matches the results of this workload alone, such as "@3fa9c01b".
QString workloadTerm(const Result& result);

} // namespace benchloupe
