#include "models/analysis/facts/run_groups.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

/// How many hardware components differ, on average, between runs whose names share this side.
double hardwareDifferenceWithin(const QList<const Run*>& runs, const QStringList& sides) {
    QHash<QString, const Run*> firstWithSide;
    int differences = 0;
    int pairs = 0;
    for (int index = 0; index < runs.size(); ++index) {
        const Run*& first = firstWithSide[sides[index]];
        if (first == nullptr) {
            first = runs[index];
            continue;
        }
        ++pairs;
        for (const Property& component : runs[index]->hardware) {
            const QString other = propertyValue(first->hardware, component.name);
            differences += !other.isEmpty() && other != component.value ? 1 : 0;
        }
    }
    return double(differences) / std::max(pairs, 1);
}

} // namespace

std::optional<NameSides> sidesOf(const QString& name) {
    const QStringList sides = name.split(": ");
    if (sides.size() != 2 || sides[0].trimmed().isEmpty() || sides[1].trimmed().isEmpty()) {
        return std::nullopt;
    }
    return NameSides{sides[0].trimmed(), sides[1].trimmed()};
}

Grouping groupSideOf(const QList<const Run*>& runs, Grouping wanted) {
    if (wanted == Grouping::Off || runs.size() < 2) {
        return Grouping::Off;
    }
    QStringList prefixes;
    QStringList suffixes;
    for (const Run* run : runs) {
        const std::optional<NameSides> sides = sidesOf(run->name);
        if (!sides) {
            return Grouping::Off;
        }
        prefixes.append(sides->prefix);
        suffixes.append(sides->suffix);
    }
    if (wanted != Grouping::Auto) {
        return wanted;
    }
    const qsizetype prefixCount = QSet<QString>(prefixes.cbegin(), prefixes.cend()).size();
    const qsizetype suffixCount = QSet<QString>(suffixes.cbegin(), suffixes.cend()).size();
    if (std::min(prefixCount, suffixCount) < 2 || std::max(prefixCount, suffixCount) == runs.size()) {
        return Grouping::Off;
    }
    // Hardware strings vary between boots (a clock speed), so one stray difference decides nothing.
    const double acrossSuffixes = hardwareDifferenceWithin(runs, prefixes);
    const double acrossPrefixes = hardwareDifferenceWithin(runs, suffixes);
    if (std::max(acrossPrefixes, acrossSuffixes) >= 0.5 &&
        std::max(acrossPrefixes, acrossSuffixes) > 2 * std::min(acrossPrefixes, acrossSuffixes)) {
        return acrossPrefixes > acrossSuffixes ? Grouping::Prefix : Grouping::Suffix;
    }
    return suffixCount > prefixCount ? Grouping::Suffix : Grouping::Prefix;
}

int likeliestBaseline(const QStringList& names) {
    static const QStringList words = {"baseline", "base", "stock", "vanilla", "default", "old", "before"};
    static const QRegularExpression hint("(?<![\\p{L}\\d])(" + words.join('|') +
                                             "|no|without)(?![\\p{L}\\d])",
                                         QRegularExpression::CaseInsensitiveOption);
    QList<int> hinted;
    for (int index = 0; index < names.size(); ++index) {
        if (words.contains(names[index], Qt::CaseInsensitive)) {
            return index;
        }
        if (hint.match(names[index]).hasMatch()) {
            hinted.append(index);
        }
    }
    return hinted.size() == 1 ? hinted.first() : 0;
}

} // namespace benchloupe
