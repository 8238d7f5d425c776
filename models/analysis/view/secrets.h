#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The words that would give away what a view hides: the names and components that only its hidden runs have,
/// and the tests that were hidden by name. Prose about what is shown may hold them, as in "Same driver as X".
class Secrets {
public:
    explicit Secrets(const View& view);

    /// Words of fewer letters than `shortest` do not count.
    bool areIn(const QString& text, int shortest = 1) const;
    /// Only the names of the hidden runs, for text in which any test may be mentioned.
    bool nameRunIn(const QString& text, int shortest) const;

private:
    QStringList m_terms; ///< Of Hide matching, which count within words too.
    QSet<QString> m_words;
    QSet<QString> m_runNames;
    mutable QHash<std::pair<QString, int>, bool> m_answers; ///< Thousands of measurements share one footnote.
};

} // namespace benchloupe
