#pragma once

#include "models/analysis/view/view.h"

#include <QSet>

namespace benchloupe {

/// The terms of Show matching or Hide matching.
class TextFilter {
public:
    TextFilter(const View& view, const QString& text);

    bool isEmpty() const { return m_terms.isEmpty() && m_named.isEmpty(); }
    /// By its title, options or test identifier, or by its name as pasted from its tool's output.
    bool matches(ResultPosition result) const;

private:
    const View& m_view;
    QStringList m_terms; ///< Sorted.
    QSet<ResultPosition> m_named;
};

/// A term that matches the results of this workload alone, such as "@3fa9c01b".
QString workloadTerm(const Result& result);

} // namespace benchloupe
