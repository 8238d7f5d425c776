#include "models/combining/merging.h"
#include "models/combining/result_joining.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

using ResultPositions = QList<ResultPosition>;

/// Groups the positions by `keyOf`, in order, and returns the groups with two or more members.
template <typename Key>
QList<ResultPositions> sharingKey(const ResultSet& set, const ResultPositions& positions, Key keyOf) {
    return itemsWhere(groupsByKey(positions, [&](ResultPosition at) { return keyOf(set.results[at]); }),
                      [](const ResultPositions& group) { return group.size() > 1; });
}

bool differOnlyInVersion(const ResultSet& set, const ResultPositions& group) {
    static const QRegularExpression profileVersion(R"(-\d[\d.]*$)");
    QSet<QString> versions;
    QSet<QString> arguments = {QString()};
    QSet<QString> profiles = {QString()};
    QList<bool> attempted(set.runs.size(), false);
    for (const ResultPosition position : group) {
        const Result& result = set.results[position];
        for (const RunPosition run : result.measurements.runs()) {
            if (std::exchange(attempted[run], true)) {
                return false;
            }
        }
        versions.insert(result.version.trimmed() + '\n' + profileWithoutPatch(result.identifier));
        arguments.insert(result.arguments.trimmed());
        profiles.insert(QString(result.identifier).remove(profileVersion));
    }
    return versions.size() == group.size() && arguments.size() <= 2 && profiles.size() <= 2;
}

QList<ResultPositions> versionGroups(const ResultSet& set) {
    // Only a result that some run lacks can be completed by another.
    const ResultPositions incomplete = itemsWhere(set.results.allIndexes(), [&](ResultPosition position) {
        return set.results[position].measurements.runs().size() < set.runs.size();
    });
    const auto name = [](const Result& result) {
        return result.title + '\n' + result.options.text().trimmed() + '\n' +
               Unit::of(result.metric.unit).family + QChar(u'0' + int(result.kind));
    };
    const auto arguments = [](const Result& result) { return result.arguments.trimmed(); };
    QList<ResultPositions> groups;
    for (const ResultPositions& namesakes : sharingKey(set, incomplete, name)) {
        if (differOnlyInVersion(set, namesakes)) {
            groups.append(namesakes);
            continue;
        }
        for (const ResultPositions& alike : sharingKey(set, namesakes, arguments)) {
            if (differOnlyInVersion(set, alike)) {
                groups.append(alike);
            }
        }
    }
    return groups;
}

QStringList programVersions(const ResultSet& set, const ResultPositions& group) {
    return distinctTextsOf(group, [&](ResultPosition at) { return set.results[at].version.trimmed(); });
}

/// The program's version, or the test profile where that is all that differs.
QString versionWords(const Result& result, bool programDiffers) {
    const QString words = programDiffers ? result.version.trimmed() : result.identifier;
    return words.isEmpty() ? "unstated" : words;
}

/// "Redis (5.0.5 and 6.0.9)", for each test.
QString listedVersions(const ResultSet& set, const QList<ResultPositions>& groups) {
    return listed(distinctTextsOf(groups, [&](const ResultPositions& group) {
        const bool programDiffers = programVersions(set, group).size() > 1;
        const QStringList versions = distinctTextsOf(
            group, [&](ResultPosition at) { return versionWords(set.results[at], programDiffers); });
        return set.results[group.first()].title + " (" + listed(versions) + ")";
    }));
}

Result withVersionInFootnotes(Result result, bool programDiffers) {
    const QString words = "Version: " + versionWords(result, programDiffers);
    for (const RunPosition run : QList(result.measurements.runs())) {
        Measurement measurement = result.measurements[run];
        QString& footnote = measurement.remarks.edit().footnote;
        // If versions were matched before, the footnote already has the right version.
        if (!footnote.startsWith("Version: ")) {
            footnote = footnote.isEmpty() ? words : words + ". " + footnote;
            result.measurements.set(run, measurement);
        }
    }
    return result;
}

bool isSharedByRuns(const Result& result) {
    return result.measurements.runs().size() > 1;
}

void dropVersionAdvice(ResultSet& set) {
    set.notes.removeIf([](const Note& note) {
        return note.kind == NoteKind::VersionsApart || note.kind == NoteKind::NothingInCommon;
    });
}

} // namespace

bool hasVersionsToMatch(const ResultSet& set) {
    return !versionGroups(set).isEmpty();
}

void noteWhatStaysApart(ResultSet& set) {
    dropVersionAdvice(set);
    if (const QList<ResultPositions> groups = versionGroups(set); !groups.isEmpty()) {
        set.notes.append(
            {NoteKind::VersionsApart,
             "Results that differ only in version were kept apart: " + listedVersions(set, groups) +
                 ". To compare them, choose Match versions in the Edit menu, or pass --match-versions."});
    } else if (set.runs.size() > 1 && std::ranges::none_of(std::as_const(set.results), isSharedByRuns)) {
        set.notes.append({NoteKind::NothingInCommon,
                          "The runs have no result in common. Results match when their test, options, "
                          "arguments or package, version and kind of unit are the same."});
    }
}

ResultSet withVersionsMatched(ResultSet set) {
    const QList<ResultPositions> groups = versionGroups(set);
    if (groups.isEmpty()) {
        return set;
    }
    dropVersionAdvice(set);
    set.notes.append({NoteKind::Combined,
                      "Different versions are compared as one result: " + listedVersions(set, groups) + "."});
    ResultJoiner joiner;
    QHash<ResultId, ResultId> successors;
    for (const ResultPositions& group : groups) {
        QStringList versions = programVersions(set, group);
        Result whole = withVersionInFootnotes(set.results.at(group.first()), versions.size() > 1);
        for (const ResultPosition position : group.sliced(1)) {
            joiner.join(whole, withVersionInFootnotes(set.results.at(position), versions.size() > 1), 0);
            successors.insert(set.results.at(position).id, whole.id);
        }
        versions = versions.join(" / ").split(" / ", Qt::SkipEmptyParts);
        versions.removeDuplicates();
        whole.version = versions.join(" / ");
        set.results[group.first()] = std::move(whole);
    }
    set = withResultsJoined(std::move(set), successors);
    set.notes += joiner.notes();
    return set;
}

} // namespace benchloupe
