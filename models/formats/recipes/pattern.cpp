#include "models/formats/recipes/pattern.h"

#include <QDeadlineTimer>

namespace benchloupe::recipes {

Pattern::Pattern(const QString& text, QString key, bool isTrusted)
    : m_expression(isTrusted ? text : R"(\G(?s:.*?)\K(?:)" + text + ')', QRegularExpression::MultilineOption),
      m_key(std::move(key)) {}

QRegularExpressionMatch Pattern::firstIn(const QString& text, qsizetype from) const {
    const QRegularExpressionMatch match = m_expression.match(
        text, from, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
    if (!match.isValid()) {
        throw PatternTooSlow{m_key};
    }
    return match;
}

QList<QRegularExpressionMatch> Pattern::allIn(const QString& text) const {
    // The match limit applies to each search, and there may be one for every line, so limit the total time
    // too.
    const QDeadlineTimer deadline(3000);
    QList<QRegularExpressionMatch> matches;
    for (qsizetype from = 0; from <= text.size();) {
        const QRegularExpressionMatch match = firstIn(text, from);
        if (!match.hasMatch()) {
            break;
        }
        if (deadline.hasExpired()) {
            throw PatternTooSlow{m_key};
        }
        matches.append(match);
        // After an empty match, go on at the next line: a step of one could split a surrogate pair.
        from = match.capturedLength() > 0 ? match.capturedEnd() : text.indexOf('\n', match.capturedEnd()) + 1;
        if (from == 0) {
            break;
        }
    }
    return matches;
}

QStringList Pattern::groupNames() const {
    QStringList names = m_expression.namedCaptureGroups();
    names.removeAll(QString());
    return names;
}

} // namespace benchloupe::recipes
