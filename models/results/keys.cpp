#include "models/results/keys.h"

#include "models/results/edits.h"
#include "models/text/phrases.h"

#include <QSet>

namespace benchloupe {
namespace {

constexpr int keyLength = 14;

QStringList keysOfRun(const Run& run) {
    return run.keys.isEmpty() ? QStringList{shortDigest(run.name, keyLength)} : run.keys;
}

/// Gives each item the remembered id of one of its keys, or else a new id. Returns a map from old to new ids.
template <typename Items, typename KeysAt>
auto renumber(Items& items, const QHash<QString, int>& idOfKey, int firstFree, const KeysAt& keysAt) {
    using Id = decltype(items.first().id);
    QHash<Id, Id> newIds;
    QSet<int> taken;
    for (const auto position : items.indexes()) {
        int id = -1;
        for (const QString& key : keysAt(position)) {
            id = id < 0 && !taken.contains(idOfKey.value(key, -1)) ? idOfKey.value(key, -1) : id;
        }
        id = *taken.insert(id < 0 ? firstFree++ : id);
        newIds.insert(std::exchange(items[position].id, Id(id)), Id(id));
    }
    return newIds;
}

} // namespace

RunDirectory directoryOf(const ResultSet& set) {
    RunDirectory runs;
    for (const Run& run : set.runs) {
        runs.insert(run.name, keysOfRun(run));
    }
    return runs;
}

ResultSet withRunKeys(ResultSet set, const QString& origin) {
    for (Run& run : set.runs) {
        run.keys = keysOfRun(run);
        for (QString& key : run.keys) {
            key = origin.isEmpty() ? key : shortDigest(origin + key, keyLength);
        }
    }
    return set;
}

RunFinder::RunFinder(const RunDirectory& runs) {
    for (const auto& [name, keys] : runs.asKeyValueRange()) {
        for (const QString& key : keys) {
            m_nameOfKey.insert(key, name);
        }
    }
}

QStringList RunFinder::namesWith(const QStringList& keys) const {
    return nonEmptyTexts(distinctTextsOf(keys, [&](const QString& key) { return m_nameOfKey.value(key); }));
}

IndexedList<ResultPosition, QString> resultKeys(const ResultSet& set) {
    const auto parents = parentPositions(set);
    // The key uses the unit's family instead of the unit, because merging may convert ns to ms.
    const auto wordsOf = [](const Result& result) {
        return QStringList{result.title,     result.options.text(), result.version,
                           result.arguments, result.metric.name,    Unit::of(result.metric.unit).family}
            .join('\n');
    };
    IndexedList<ResultPosition, QString> keys;
    QHash<QString, int> namesakes;
    for (const ResultPosition position : set.results.indexes()) {
        keys.append(wordsOf(set.results[position]) +
                    (parents[position] < 0 ? "" : wordsOf(set.results[parents[position]])));
        ++namesakes[keys.last()];
    }
    QHash<QString, int> seen;
    for (QString& key : keys) {
        const int count = namesakes.value(key);
        key = shortDigest(count == 1 ? key : key + QString("\n%1 of %2").arg(++seen[key]).arg(count),
                          keyLength);
    }
    return keys;
}

void KnownIds::learn(const ResultSet& set) {
    const auto remember = [](Ids& ids, const QString& key, int id) {
        ids.ofKey.insert(key, id);
        ids.firstFree = std::max(ids.firstFree, id + 1);
    };
    for (const Run& run : set.runs) {
        std::ranges::for_each(run.keys, [&](const QString& key) { remember(m_runs, key, int(run.id)); });
    }
    const auto keys = resultKeys(set);
    for (const ResultPosition position : set.results.indexes()) {
        remember(m_results, keys[position], int(set.results[position].id));
    }
}

ResultSet KnownIds::appliedTo(ResultSet set) const {
    if (m_runs.ofKey.isEmpty()) {
        return set;
    }
    const auto keys = resultKeys(set);
    const auto runs = renumber(set.runs, m_runs.ofKey, m_runs.firstFree,
                               [&](RunPosition run) { return set.runs[run].keys; });
    const auto results = renumber(set.results, m_results.ofKey, m_results.firstFree,
                                  [&](ResultPosition result) { return QStringList{keys[result]}; });
    for (Result& result : set.results) {
        result.parent = result.parent ? std::optional(results.value(*result.parent)) : std::nullopt;
    }
    for (Log& log : set.logs) {
        log.run = runs.value(log.run);
        log.result = log.result ? std::optional(results.value(*log.result)) : std::nullopt;
    }
    return set;
}

} // namespace benchloupe
