#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Detects text that would reveal what a view hides, such as the remark "Same driver as X" where X is hidden.
/// It looks for names and components that only hidden runs have, and for tests that were hidden by name.
class Secrets {
public:
    explicit Secrets(const View& view);

    /// Whether the text contains a secret. Names shorter than `shortest` are ignored.
    bool areIn(const QString& text, int shortest = 1) const;
    /// Whether the text names a hidden run. Meant for logs, which may mention any test.
    bool nameRunIn(const QString& text, int shortest) const;

private:
    QStringList m_terms; ///< The terms of Hide matching. These also match inside words.
    QSet<QString> m_words;
    QSet<QString> m_runNames;
    /// A cache, as thousands of measurements share one footnote.
    mutable QHash<std::pair<QString, int>, bool> m_answers;
};

} // namespace benchloupe
