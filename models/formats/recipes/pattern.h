#pragma once

#include <QRegularExpression>

namespace benchloupe::recipes {

/// Thrown if a pattern exceeds PCRE's match limit or a deadline. `key` is the pattern's key in the recipe.
struct PatternTooSlow {
    QString key;
};

/// A regular expression of a recipe, in which ^ and $ match at each line.
class Pattern {
public:
    Pattern() = default;
    /// `key` is the pattern's key in the recipe, for errors. An untrusted (user's) pattern is wrapped so that
    /// PCRE's match limit applies to the whole search, rather than afresh at each start position.
    Pattern(const QString& text, QString key, bool isTrusted);

    bool isEmpty() const { return m_key.isEmpty(); }
    /// These throw PatternTooSlow.
    QRegularExpressionMatch firstIn(const QString& text, qsizetype from = 0) const;
    QList<QRegularExpressionMatch> allIn(const QString& text) const;
    QStringList groupNames() const;

private:
    QRegularExpression m_expression;
    QString m_key;
};

} // namespace benchloupe::recipes
