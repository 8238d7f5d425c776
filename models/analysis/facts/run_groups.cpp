#include "models/analysis/facts/run_groups.h"

#include "models/text/phrases.h"
#include "models/units/amount.h"

#include <QHash>
#include <QRegularExpression>

namespace benchloupe {
namespace {

/// The average number of hardware components that differ between runs with the same entry in `sides`.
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
    const qsizetype prefixCount = distinctCount(prefixes);
    const qsizetype suffixCount = distinctCount(suffixes);
    if (std::min(prefixCount, suffixCount) < 2 || std::max(prefixCount, suffixCount) == runs.size()) {
        return Grouping::Off;
    }
    // Hardware strings vary between boots (a clock speed), so one stray difference decides nothing. A side
    // needs half a differing component per pair of runs, and over twice as many as the other side.
    const double acrossSuffixes = hardwareDifferenceWithin(runs, prefixes);
    const double acrossPrefixes = hardwareDifferenceWithin(runs, suffixes);
    if (std::max(acrossPrefixes, acrossSuffixes) >= 0.5 &&
        std::max(acrossPrefixes, acrossSuffixes) > 2 * std::min(acrossPrefixes, acrossSuffixes)) {
        return acrossPrefixes > acrossSuffixes ? Grouping::Prefix : Grouping::Suffix;
    }
    // In "main: pi" and "pr: xeon", the side with a baseline's name is the one that is compared.
    const auto hasBaseline = [](const QStringList& names) {
        return std::ranges::any_of(surestBaselineWords + mainBranchNames, [&](const QString& word) {
            return names.contains(word, Qt::CaseInsensitive);
        });
    };
    if (hasBaseline(prefixes) != hasBaseline(suffixes)) {
        return hasBaseline(prefixes) ? Grouping::Suffix : Grouping::Prefix;
    }
    // Cards are compared at one resolution, rather than resolutions on one card.
    if (namesResolutions(prefixes) != namesResolutions(suffixes)) {
        return namesResolutions(prefixes) ? Grouping::Prefix : Grouping::Suffix;
    }
    return suffixCount > prefixCount ? Grouping::Suffix : Grouping::Prefix;
}

std::pair<qsizetype, BaselineReason> likeliestBaseline(const QList<BaselineCandidate>& candidates) {
    static const QStringList names = surestBaselineWords + QStringList{"stock", "vanilla", "default"};
    for (const auto& [words, reason] :
         {std::pair{&names, BaselineReason::WholeName}, {&mainBranchNames, BaselineReason::MainBranch}}) {
        for (qsizetype index = 0; index < candidates.size(); ++index) {
            if (words->contains(candidates[index].name, Qt::CaseInsensitive)) {
                return {index, reason};
            }
        }
    }
    const auto anyOf = [](const QString& words) {
        return anyCasePattern("(?<![\\p{L}\\d])(" + words + ")(?![\\p{L}\\d])");
    };
    static const QRegularExpression hint = anyOf(names.join('|') + "|no|without");
    static const QRegularExpression hintInPath = anyOf(surestBaselineWords.join('|'));
    QList<qsizetype> hinted;
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        if (candidates[index].name.contains(candidates[index].isNamedByPath ? hintInPath : hint)) {
            hinted.append(index);
        }
    }
    return hinted.size() == 1 ? std::pair(hinted.first(), BaselineReason::WordInName)
                              : std::pair(qsizetype(0), BaselineReason::First);
}

} // namespace benchloupe
