#pragma once

#include <QRegularExpression>

namespace benchloupe::recipes {

/// Thrown where a pattern has used up its steps.
struct PatternTooSlow {
    QString key;
};

/// A regular expression of a recipe, in which ^ and $ match at each line.
class Pattern {
public:
    Pattern() = default;
    /// A user's pattern is not trusted. It is then limited in its steps for a whole search, and not for each
    /// place at which it is tried.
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
