#include "models/analysis/facts/set_facts.h"

#include "models/analysis/facts/short_options.h"
#include "models/results/edits.h"
#include "models/results/frames.h"
#include "models/results/metric_roles.h"
#include "models/threads/in_parallel.h"
#include "models/units/unit_meaning.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace benchloupe {
namespace {

/// Uses PTS's definition of a rate, so that harmonic means cover the same results as on PTS's pages.
bool countsAsRate(const Result& result) {
    const QString unit = result.metric.unit.toLower();
    return result.kind == ResultKind::Bar && result.metric.direction == Direction::Higher &&
           (unit.contains('/') || unit.contains(" per ") || unit.contains("fps") || unit.contains("bps") ||
            unit.contains("iops"));
}

bool sharesAxis(const Metric& leader, const Metric& detail) {
    return leader.direction == detail.direction && QString(detail.unit).remove(" (CPU)") == leader.unit;
}

/// A sort key for secondary metrics. Lows and 99th percentiles come first, as readers look for them most.
int detailSortKey(const Result& result) {
    static const QRegularExpression tail(R"(\blow\b|p99$|p0\.99$|99th)",
                                         QRegularExpression::CaseInsensitiveOption);
    return metricNameOf(result).contains(tail) ? 0 : 1;
}

} // namespace

int SetFacts::suiteNamed(const QString& name) const {
    // Search backwards, so that a tag wins over a PTS suite of the same name.
    const auto found = std::find_if(allSuites.rbegin(), allSuites.rend(), [&](const Suite& suite) {
        return suite.title.compare(name, Qt::CaseInsensitive) == 0 ||
               suite.id.compare(name, Qt::CaseInsensitive) == 0;
    });
    return int(allSuites.rend() - found) - 1;
}

SetFacts::SetFacts(const ResultSet& set)
    : results(set.results.size()), notes(gatheredNotes(set.notes)), runRepeats(set.runs.size()),
      runDurations(set.runs.size()), runHasValues(set.runs.size(), false) {
    linkSeries(set);
    numberTests(set);
    const Effort effort{set.results.size() * set.runs.size()};
    // The slowest jobs come first, so that the cores finish at about the same time.
    doInParallel({[&] { identify(set); }, [&] { label(set); },
                  [&] {
                      findWorkloads(set);
                      assignRoles(set);
                      linkWorkloads(set);
                      survey(set);
                  },
                  [&] { addUpDurations(set); }},
                 effort);
    suites = suitesAmong(results.allIndexes());
}

QList<SuiteCount> SetFacts::suitesAmong(const QList<ResultPosition>& positions) const {
    QList<SuiteCount> found;
    for (const auto& [suite, tests] : testsPerSuite(positions).asKeyValueRange()) {
        if (suiteQualifies(suite, tests)) {
            found.append({allSuites[suite].title, tests});
        }
    }
    return found;
}

QMap<int, int> SetFacts::testsPerSuite(const QList<ResultPosition>& positions) const {
    QSet<std::pair<int, int>> seen;
    QMap<int, int> counts;
    for (const ResultPosition position : positions) {
        for (const int suite : results[position].suites) {
            if (const std::pair member{suite, results[position].test}; !seen.contains(member)) {
                seen.insert(member);
                ++counts[suite];
            }
        }
    }
    return counts;
}

void SetFacts::linkSeries(const ResultSet& set) {
    const auto parents = parentPositions(set);
    for (const ResultPosition position : set.results.indexes()) {
        hasSeries = hasSeries || set.results[position].kind == ResultKind::Series;
        results[position].parent = parents[position];
        if (parents[position] < 0) {
            continue;
        }
        OfResult& parent = results[parents[position]];
        parent.children.append(position);
        if (wattsPerUnit(set.results[position].metric.unit)) {
            // The sensor that most runs have comes first, and of those the one of the whole system.
            parent.powers.append(position);
            std::ranges::stable_sort(parent.powers, std::greater(), [&](ResultPosition power) {
                return std::pair(set.results[power].measurements.runs().size(),
                                 set.results[power].options.text().startsWith("System"));
            });
            hasPower = true;
        }
    }
}

void SetFacts::numberTests(const ResultSet& set) {
    QHash<QString, int> tests;
    for (const ResultPosition position : set.results.indexes()) {
        results[position].test = numberOf(tests, set.results[position].title);
        if (results[position].test == testTitles.size()) {
            testTitles.append(set.results[position].title);
        }
    }
}

void SetFacts::identify(const ResultSet& set) {
    QHash<QString, int> occurrences;
    QHash<QString, int> options;
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        OfResult& facts = results[position];
        facts.searchText =
            (result.title + '\n' + result.options.text() + '\n' + result.identifier).toCaseFolded();
        facts.occurrence = occurrences[result.title + resultIdentity(result)]++;
        for (const Property& option : result.options.items()) {
            facts.options.append(numberOf(options, optionText(option)));
            if (facts.options.last() == optionTexts.size()) {
                optionTexts.append(optionText(option));
            }
        }
        facts.isRate = countsAsRate(result);
        hasRates = hasRates || facts.isRate;
    }
}

void SetFacts::findWorkloads(const ResultSet& set) {
    QHash<QString, int> workloads;
    QHash<QString, int> tags;
    for (const ResultPosition position : set.results.indexes()) {
        if (OfResult& facts = results[position]; facts.parent < 0) {
            facts.suites = suitesOf(set.results[position]);
            for (const QString& tag : set.results[position].tags) {
                facts.suites.append(int(knownSuites().size()) + numberOf(tags, tag));
                if (facts.suites.last() == allSuites.size()) {
                    allSuites.append({tag, tag, 1});
                }
            }
            facts.workload = numberOf(workloads, workloadKeyOf(set.results[position]));
        }
    }
    workloadCount = int(workloads.size());
}

void SetFacts::assignRoles(const ResultSet& set) {
    QList<bool> hasLeader(workloadCount + 1, false);
    workloadSizes.resize(workloadCount + 1);
    for (const ResultPosition position : set.results.indexes()) {
        workloadSizes[results[position].workload] += results[position].parent < 0 ? 1 : 0;
        if (results[position].parent < 0 && leadsItsWorkload(set.results[position])) {
            hasLeader[results[position].workload] = true;
        }
    }
    QHash<QString, int> names;
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        OfResult& facts = results[position];
        facts.role = roleOf(result, facts.parent < 0 && hasLeader[facts.workload]);
        if (result.kind != ResultKind::Bar) {
            facts.metric = -1;
            continue;
        }
        const QString name = metricNameOf(result);
        facts.metric = numberOf(names, name);
        if (facts.metric == metrics.size()) {
            metrics.append({name, facts.role});
        }
        metrics[facts.metric].results.append(result.id);
    }
}

void SetFacts::linkWorkloads(const ResultSet& set) {
    QList<QList<ResultPosition>> members(workloadCount + 1);
    for (const ResultPosition position : set.results.indexes()) {
        if (results[position].metric >= 0 && workloadSizes[results[position].workload] > 1) {
            members[results[position].workload].append(position);
        }
    }
    for (QList<ResultPosition>& workload : members) {
        std::ranges::stable_sort(
            workload, {}, [&](ResultPosition position) { return detailSortKey(set.results[position]); });
        QList<ResultPosition> leaders = workload;
        leaders.removeIf(
            [&](ResultPosition position) { return results[position].role != MetricRole::Performance; });
        for (const ResultPosition position : leaders.isEmpty() ? QList<ResultPosition>() : workload) {
            const Metric& metric = set.results[position].metric;
            const auto leader = std::ranges::find_if(
                leaders, [&](ResultPosition one) { return sharesAxis(set.results[one].metric, metric); });
            constexpr int mostDetails = 2;
            if (results[position].role == MetricRole::Detail && leader != leaders.end() &&
                results[*leader].details.size() < mostDetails) {
                results[*leader].details.append(position);
            } else if (results[position].role != MetricRole::Performance && wattsPerUnit(metric.unit)) {
                for (const ResultPosition one : std::as_const(leaders)) {
                    results[one].powers.append(position);
                }
                hasPower = true;
            }
        }
    }
}

void SetFacts::label(const ResultSet& set) {
    QList<QList<ResultPosition>> members(testTitles.size());
    for (ResultPosition position = 0; position < results.size(); ++position) {
        if (results[position].parent < 0) {
            members[results[position].test].append(position);
        }
    }
    for (const QList<ResultPosition>& positions : std::as_const(members)) {
        const QStringList labels = shortOptionsOf(set, positions);
        for (int index = 0; index < positions.size(); ++index) {
            results[positions[index]].shortOptions = labels[index];
            for (const ResultPosition child : std::as_const(results[positions[index]].children)) {
                const QString& own = set.results[child].options.text();
                const bool needsParent = framesBehind(set, results[child].parent) == nullptr &&
                                         positions.size() > 1 && !labels[index].isEmpty() &&
                                         !own.contains(labels[index]);
                results[child].shortOptions = needsParent ? labels[index] + ", " + own : own;
            }
        }
    }
}

void SetFacts::survey(const ResultSet& set) {
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        const bool isPerformance = results[position].role == MetricRole::Performance;
        otherRunCount = std::max(otherRunCount, int(result.otherRuns.size()));
        const Build* firstBuild = nullptr;
        for (const RunPosition run : result.measurements.runs()) {
            const Measurement& measurement = result.measurements[run];
            if (const Build& build = measurement.remarks->build; !build.compiler.isEmpty()) {
                firstBuild = firstBuild == nullptr ? &build : firstBuild;
                results[position].hasSeveralBuilds |= &build != firstBuild && build != *firstBuild;
            }
            runHasValues[run] = runHasValues[run] || measurement.succeeded();
            if (const Measured* measured = measurement.measured()) {
                hasSpread = hasSpread || measured->standardError.has_value();
                hasThreeSamples = hasThreeSamples || measured->samples.size() >= 3;
                if (isPerformance) {
                    runRepeats[run].add(measured->repeatCount());
                }
            }
        }
    }
}

void SetFacts::addUpDurations(const ResultSet& set) {
    // Several results of one execution, such as MB/s and IOPS, carry the same durations. Count those once.
    QHash<QString, const Result*> latestExecution;
    for (ResultPosition position = 0; position < results.size(); ++position) {
        const Result& result = set.results[position];
        if (results[position].parent >= 0) {
            continue;
        }
        const Result* earlier =
            std::exchange(latestExecution[result.title + '\n' + result.arguments], &result);
        double total = 0;
        int timedRuns = 0;
        for (const RunPosition run : result.measurements.runs()) {
            const QList<double>& durations = result.measurements[run].durations;
            if (durations.isEmpty()) {
                continue;
            }
            const double seconds = std::accumulate(durations.begin(), durations.end(), 0.0);
            total += seconds;
            ++timedRuns;
            if (earlier == nullptr || earlier->measurements[run].durations != durations) {
                runDurations[run] = runDurations[run].value_or(0) + seconds;
            }
        }
        if (timedRuns > 0) {
            results[position].duration = total / timedRuns;
        }
    }
    for (const RunPosition run : set.runs.indexes()) {
        if (!runDurations[run]) {
            runDurations[run] = set.runs[run].statedDuration;
        }
    }
}

} // namespace benchloupe
