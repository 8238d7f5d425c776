#include "models/results/identities.h"

#include <algorithm>

#include <utility>

namespace benchloupe {
namespace {

QString keyCounting(const Result& result, QHash<QString, int>& seen) {
    const QString key = result.title + resultIdentity(result);
    return key + '#' + QString::number(seen[key]++);
}

} // namespace

Identities::Identities(const ResultSet& set) {
    for (const Run& run : set.runs) {
        m_runs.insert(run.name, int(run.id));
        m_freeRun = std::max(m_freeRun, int(run.id) + 1);
    }
    QHash<QString, int> seen;
    for (const Result& result : set.results) {
        m_results.insert(keyCounting(result, seen), int(result.id));
        m_freeResult = std::max(m_freeResult, int(result.id) + 1);
    }
}

void Identities::keepClearOf(const Identities& other) {
    m_freeRun = std::max(m_freeRun, other.m_freeRun);
    m_freeResult = std::max(m_freeResult, other.m_freeResult);
}

ResultSet Identities::appliedTo(ResultSet set) const {
    QHash<RunId, RunId> runs;
    int freeRun = m_freeRun;
    for (Run& run : set.runs) {
        const auto id = RunId(m_runs.contains(run.name) ? m_runs.value(run.name) : freeRun++);
        runs.insert(std::exchange(run.id, id), id);
    }
    QHash<ResultId, ResultId> results;
    QHash<QString, int> seen;
    int freeResult = m_freeResult;
    for (Result& result : set.results) {
        const QString key = keyCounting(result, seen);
        const auto id = ResultId(m_results.contains(key) ? m_results.value(key) : freeResult++);
        results.insert(std::exchange(result.id, id), id);
    }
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
