#include "models/combining/result_matching.h"

#include "models/results/edits.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace benchloupe {
namespace {

/// Past this many results of one name a search would be slow, and its outcome ambiguous anyway.
constexpr qsizetype mostNamesakes = 64;

/// What may differ between matching results: the spelling of the unit, its scale (ns and ms), or a Go
/// module's major version. Each level also allows the ones before it.
enum class Leeway : std::uint8_t { Spelling, UnitScale, ModuleVersion };

/// Joins the parts without separators, as PTS exports do not mark where the title, version and options end.
QString runTogether(const QStringList& parts) {
    return parts.join(' ').replace(" - ", " ").simplified();
}

QString nameWithVersion(const Result& result) {
    return runTogether({result.title, result.version, result.options.text()});
}

QStringList searchNames(const Result& result) {
    QStringList names = {nameWithVersion(result)};
    if (!result.version.isEmpty()) {
        names.append(runTogether({result.title, result.options.text()}));
    }
    // Also search without the option that showPackagesOfNamesakes() adds, as the other file may lack it.
    for (const char* word : {"Package", "Module", "Namespace", "Variant"}) {
        if (const QList<Property>& options = result.options.items();
            options.endsWith(Property{word, result.arguments})) {
            names.append(runTogether({result.title, result.options.without(options.size() - 1).text()}));
        }
    }
    if (!result.identifier.isEmpty()) {
        names.append(profileWithoutPatch(result.identifier) + '\n' + result.options.text().trimmed());
    }
    return names;
}

bool equalWhereStated(const QString& one, const QString& other) {
    return one.isEmpty() || other.isEmpty() || one.trimmed() == other.trimmed();
}

/// Whether the version may be empty only because an export dropped it. A result from a full PTS file, which
/// has an identifier and arguments, really has no version.
bool mayHaveLostVersion(const Result& result, const Result& other) {
    return result.version.isEmpty() &&
           (result.identifier.isEmpty() || (result.arguments.isEmpty() && !other.arguments.isEmpty()));
}

/// Compares packages without the "/v2" that a Go module's path gains at a major release.
bool isSamePackage(const Result& one, const Result& other) {
    static const QRegularExpression majorVersion(R"(/v\d+(?=/|$))");
    return one.identifier.isEmpty() && other.identifier.isEmpty() &&
           QString(one.arguments).remove(majorVersion) == QString(other.arguments).remove(majorVersion);
}

bool agreeApartFromUnit(const Result& one, const Result& other, Leeway leeway) {
    return one.kind == other.kind &&
           (equalWhereStated(one.arguments, other.arguments) ||
            (leeway == Leeway::ModuleVersion && isSamePackage(one, other))) &&
           equalWhereStated(profileWithoutPatch(one.identifier), profileWithoutPatch(other.identifier)) &&
           (one.version.trimmed() == other.version.trimmed() || mayHaveLostVersion(one, other) ||
            mayHaveLostVersion(other, one) || nameWithVersion(one) == nameWithVersion(other));
}

int statedDetail(const ResultSet& set) {
    int detail = 0;
    for (const Result& result : set.results) {
        detail |= (result.arguments.isEmpty() ? 0 : 8) | (result.metric.unit.isEmpty() ? 0 : 4) |
                  (result.version.isEmpty() ? 0 : 2) | (result.identifier.isEmpty() ? 0 : 1);
    }
    return detail;
}

class ResultMatcher {
public:
    QList<int> add(const ResultSet& set) {
        const QList<Result>& results = set.results;
        m_results = &results;
        m_groups = QList<int>(results.size(), unmatched);
        m_taken.clear();
        const qsizetype firstNew = matches.descriptions.size();
        const QStringList identities = listOf(results, [](const Result& result) {
            return resultIdentity(result) + QChar(u'0' + int(result.kind));
        });
        if (!matches.descriptions.isEmpty()) {
            matchUnambiguous([&](qsizetype at) { return m_byIdentity.value(identities.at(at)); });
            for (const Leeway leeway : {Leeway::Spelling, Leeway::UnitScale, Leeway::ModuleVersion}) {
                matchUnambiguous([&](qsizetype at) { return candidates(results[at], leeway); });
            }
        }
        const auto parents = parentPositions(set);
        for (qsizetype at = 0; at < results.size(); ++at) {
            // A sensor's readings have the same name under each result of a test, so their parent decides.
            const int parent = m_groups.value(parents[ResultPosition(at)], unmatched);
            const std::pair child(parent, parent < 0 ? QString()
                                                     : results[at].options.text() + '\n' +
                                                           Unit::of(results[at].metric.unit).family);
            if (const int group = parent < 0 ? unmatched : m_byParent.value(child, unmatched);
                m_groups[at] < 0 && group >= 0 && !m_taken.contains(group) && group < firstNew) {
                m_groups[at] = *m_taken.insert(group);
            }
            if (m_groups[at] == ambiguous) {
                matches.ambiguous.append(results[at].label());
            }
            if (m_groups[at] < 0) {
                m_groups[at] = int(matches.descriptions.size());
                m_byIdentity[identities.at(at)].append(m_groups[at]);
                matches.descriptions.append(&results[at]);
                if (parent >= 0) {
                    m_byParent.insert(child, m_groups[at]);
                }
            }
        }
        return m_groups;
    }

    ResultMatches matches;

private:
    static constexpr int unmatched = -1;
    static constexpr int ambiguous = -2;

    /// Matches each unmatched result that has exactly one candidate, unless another result wants that
    /// candidate too. Other results that have candidates are marked as ambiguous.
    template <typename Search>
    void matchUnambiguous(Search candidatesOf) {
        QHash<int, int> claims;
        QList<std::pair<qsizetype, int>> sole;
        for (qsizetype at = 0; at < m_results->size(); ++at) {
            const QList<int> found = m_groups[at] == unmatched ? candidatesOf(at) : QList<int>();
            for (qsizetype one = 0; one < std::min(found.size(), mostNamesakes); ++one) {
                ++claims[found[one]];
                m_groups[at] = ambiguous;
            }
            if (found.size() == 1) {
                sole.append({at, found.first()});
            }
        }
        for (const auto& [at, group] : sole) {
            if (claims.value(group) == 1) {
                m_groups[at] = group;
            }
        }
        for (auto claim = claims.cbegin(); claim != claims.cend(); ++claim) {
            m_taken.insert(claim.key());
        }
    }

    QList<int> candidates(const Result& result, Leeway leeway) {
        indexNames();
        QList<int> found;
        for (const QString& name : searchNames(result)) {
            const QList<int> namesakes = m_byName.value(name);
            if (namesakes.size() > mostNamesakes) {
                return {};
            }
            for (const int group : namesakes) {
                const Result& other = *matches.descriptions.at(group);
                if (!m_taken.contains(group) && !found.contains(group) &&
                    unitsAgree(result.metric.unit, other.metric.unit, leeway != Leeway::Spelling) &&
                    agreeApartFromUnit(result, other, leeway)) {
                    found.append(group);
                }
            }
        }
        return found;
    }

    /// Indexes the new groups by name. This is done on demand, as files of one format usually match by
    /// identity.
    void indexNames() {
        for (; m_indexed < matches.descriptions.size(); ++m_indexed) {
            for (const QString& name : searchNames(*matches.descriptions.at(m_indexed))) {
                m_byName[name].append(m_indexed);
            }
        }
    }

    static bool unitsAgree(const QString& one, const QString& other, bool converting) {
        if (!converting) {
            return one == other || Unit::of(one).equals(Unit::of(other));
        }
        return one.isEmpty() || other.isEmpty() || Unit::of(one).family == Unit::of(other).family;
    }

    QHash<QString, QList<int>> m_byIdentity;
    QHash<QString, QList<int>> m_byName;
    QHash<std::pair<int, QString>, int>
        m_byParent; ///< The groups of series, by their parent's group and their name.
    int m_indexed = 0;

    /// State for the set that is being added.
    const QList<Result>* m_results = nullptr;
    QList<int> m_groups;
    QSet<int> m_taken;
};

} // namespace

ResultMatches matchResults(const QList<ResultSet>& sets) {
    // Add the most detailed sets first, so that a result from a vaguer export sees all of its candidates.
    const QList<int> detail = listOf(sets, statedDetail);
    QList<int> order(sets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int position) { return detail[position]; });

    ResultMatcher matcher;
    matcher.matches.groups.resize(sets.size());
    for (const int position : std::as_const(order)) {
        matcher.matches.groups[position] = matcher.add(sets[position]);
    }
    matcher.matches.ambiguous.removeDuplicates();
    return std::move(matcher.matches);
}

} // namespace benchloupe
