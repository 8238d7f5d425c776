#include "models/analysis/factors/name_parts.h"

#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

QStringList pairedTexts(QStringList left, const QStringList& right, const QString& between) {
    for (qsizetype at = 0; at < left.size(); ++at) {
        left[at] += between + right[at];
    }
    return left;
}

QList<QStringList> partsBetween(const QStringList& names, const QRegularExpression& divider) {
    constexpr qsizetype mostParts = 24;
    QList<QStringList> columns;
    QStringList shape;
    for (const QString& name : names) {
        QStringList dividers;
        for (const QRegularExpressionMatch& match : divider.globalMatch(name)) {
            dividers.append(match.captured());
        }
        if ((!columns.isEmpty() && dividers != shape) || dividers.size() > mostParts) {
            return {};
        }
        shape = dividers;
        const QStringList pieces = name.split(divider);
        columns.resize(pieces.size());
        for (qsizetype at = 0; at < pieces.size(); ++at) {
            columns[at].append(pieces[at]);
        }
    }
    QList<QStringList> parts;
    for (qsizetype at = 0; at < columns.size(); ++at) {
        const qsizetype count = distinctCount(columns[at]);
        // Columns where one determines the other are joined: "gcc 13" and "clang 17" are one part, not two.
        const auto together = std::ranges::find_if(parts, [&](const QStringList& part) {
            const qsizetype both = distinctCount(pairedTexts(part, columns[at], "\n"));
            return both == count || both == distinctCount(part);
        });
        if (count > 1 && together == parts.end()) {
            parts.append(columns[at]);
        } else if (count > 1) {
            *together = pairedTexts(*together, columns[at], shape[at - 1]);
        }
    }
    double cells = 1;
    for (const QStringList& part : std::as_const(parts)) {
        cells *= double(distinctCount(part));
    }
    const bool repeatsValues = std::ranges::all_of(
        parts, [&](const QStringList& part) { return distinctCount(part) < distinctCount(names); });
    return repeatsValues && parts.size() > 1 && cells <= 2.0 * double(distinctCount(names)) &&
                   distinctCount(names) > 3
               ? parts
               : QList<QStringList>();
}

} // namespace

QList<QStringList> varyingParts(const QStringList& names) {
    // Try the finest split first. The later ones allow for dashes and spaces inside a value.
    static const std::array dividers = {QRegularExpression(R"([-/_ ,:()=+]+)"),
                                        QRegularExpression(R"([/_ ,:()]+)"),
                                        QRegularExpression(R"([/,:()]+ ?| - )")};
    for (const QRegularExpression& divider : dividers) {
        if (const QList<QStringList> parts = partsBetween(names, divider); !parts.isEmpty()) {
            return parts;
        }
    }
    return {};
}

QStringList firstWords(const QStringList& names) {
    static const QRegularExpression end("[ /:_-]");
    QStringList words;
    for (const QString& name : names) {
        words.append(name.section(end, 0, 0, QString::SectionSkipEmpty));
    }
    return distinctCount(words) > 1 && distinctCount(words) < names.size() ? words : QStringList();
}

} // namespace benchloupe
