#pragma once

#include "models/analysis/facts/suites.h"
#include "models/results/result_set.h"
#include "models/units/metric.h"

#include <QMap>

#include <algorithm>

namespace benchloupe {

/// What follows from a result set alone, whatever the options.
struct SetFacts {
    struct OfResult {
        int test = 0; ///< An index into `testTitles`.
        /// A number shared by results that differ only in their metric. Left at 0 for a series with a parent.
        int workload = 0;
        int occurrence = 0;    ///< How many results before it have the same title and identity.
        ResultPosition parent; ///< The position of the result that a series belongs to.
        QList<ResultPosition> children;
        QList<ResultPosition> powers; ///< The results that hold this one's power readings, the fittest first.
        /// Up to two secondary metrics of the same workload and unit, which are drawn with this result.
        QList<ResultPosition> details;
        int metric = 0; ///< An index into `metrics`, or -1.
        MetricRole role = MetricRole::Performance;
        bool isRate = false;
        QString shortOptions;
        QList<int> options; ///< Indexes into `optionTexts`.

        QString searchText; ///< Title, options and identifier, case-folded.
        QList<int> suites;
        /// Seconds that the result took, averaged over the runs that record it.
        std::optional<double> duration;
        bool hasSeveralBuilds = false;
    };

    struct OfMetric {
        QString name;
        MetricRole role = MetricRole::Performance; ///< The role of the metric's first result.
        QList<ResultId> results;
    };

    /// The range of repeat counts among a run's performance results. A count of 1 means no repeats.
    struct RepeatRange {
        int fewest = 0;
        int most = 0;

        void add(int repeats) {
            fewest = fewest == 0 ? repeats : std::min(fewest, repeats);
            most = std::max(most, repeats);
        }
    };

    explicit SetFacts(const ResultSet& set);

    /// The index in `allSuites` of the suite with that title or id, ignoring case, or -1.
    int suiteNamed(const QString& name) const;
    /// A suite is worth listing if two of its tests are present, or its only test.
    bool suiteQualifies(int suite, int tests) const { return tests >= std::min(2, allSuites[suite].size); }
    /// For each index into `allSuites`, how many distinct tests of these results belong to that suite.
    QMap<int, int> testsPerSuite(const QList<ResultPosition>& positions) const;
    /// The suites that are worth listing for those results.
    QList<SuiteCount> suitesAmong(const QList<ResultPosition>& positions) const;

    IndexedList<ResultPosition, OfResult> results;
    QStringList testTitles;
    QStringList optionTexts;
    QList<OfMetric> metrics; ///< The distinct metrics of the ResultKind::Bar results.
    QList<Note> notes;       ///< The set's notes, merged by gatheredNotes().
    QList<RepeatRange> runRepeats;
    int otherRunCount = 0; ///< The largest size of any Result::otherRuns.

    int workloadCount = 0;
    QList<int> workloadSizes; ///< The number of results in each workload.

    QList<Suite> allSuites = knownSuites(); ///< PTS's suites, followed by one for each tag of the results.
    QList<SuiteCount> suites;
    QList<std::optional<double>> runDurations;
    QList<bool> runHasValues;
    bool hasSpread = false;
    bool hasThreeSamples = false;
    bool hasSeries = false;
    bool hasPower = false;
    bool hasRates = false;

private:
    void linkSeries(const ResultSet& set);
    void numberTests(const ResultSet& set);
    void identify(const ResultSet& set);
    void findWorkloads(const ResultSet& set);
    void assignRoles(const ResultSet& set);
    void linkWorkloads(const ResultSet& set);
    void label(const ResultSet& set);
    void survey(const ResultSet& set);
    void addUpDurations(const ResultSet& set);
};

} // namespace benchloupe
