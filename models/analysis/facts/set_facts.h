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
        int workload =
            0; ///< Shared by results that differ only in their metric. Unset for a series with a parent.
        int occurrence = 0;    ///< How many results before it have the same title and identity.
        ResultPosition parent; ///< The position of the result that a series belongs to.
        QList<ResultPosition> children;
        ResultPosition power = -1;     ///< The position of its watts.
        QList<ResultPosition> details; ///< Of its workload and in its unit, to be drawn with it.
        int metric = 0;                ///< An index into `metrics`, or -1.
        MetricRole role = MetricRole::Performance;
        bool isRate = false;
        QString shortOptions;
        QList<int> options; ///< Indexes into `optionTexts`.

        QString searchText; ///< Title, options and identifier, case-folded.
        QList<int> suites;
        std::optional<double> duration; ///< The mean over the timed runs.
        bool hasSeveralBuilds = false;
    };

    struct OfMetric {
        QString name;
        MetricRole role = MetricRole::Performance; ///< That of its first result.
        QList<ResultId> results;
    };

    /// How many repeats a run's performance results have. One is a single run.
    struct RepeatRange {
        int fewest = 0;
        int most = 0;

        void add(int repeats) {
            fewest = fewest == 0 ? repeats : std::min(fewest, repeats);
            most = std::max(most, repeats);
        }
    };

    explicit SetFacts(const ResultSet& set);

    /// By title or id, in any case; -1 if there is none.
    int suiteNamed(const QString& name) const;
    /// A suite is worth listing with two of its tests, or with its only one.
    bool suiteQualifies(int suite, int tests) const { return tests >= std::min(2, allSuites[suite].size); }
    /// Distinct tests per suite, as indexes into `allSuites`, among the results at these positions.
    QMap<int, int> testsPerSuite(const QList<ResultPosition>& positions) const;
    /// The suites that are worth listing for those results.
    QList<SuiteCount> suitesAmong(const QList<ResultPosition>& positions) const;

    IndexedList<ResultPosition, OfResult> results;
    QStringList testTitles;
    QStringList optionTexts;
    QList<OfMetric> metrics; ///< Of the results that are single figures.
    QList<Note> notes;       ///< The set's, gathered.
    QList<RepeatRange> runRepeats;
    int otherRunCount = 0; ///< The most that any result takes its noise from.

    int workloadCount = 0;
    QList<int> workloadSizes; ///< How many results each has.

    QList<Suite> allSuites = knownSuites(); ///< Those of PTS, and then one for each tag of the results.
    QList<SuiteCount> suites;
    QList<std::optional<double>> runDurations;
    QList<bool> runHasValues;
    bool hasSpread = false;
    bool hasThreeSamples = false;
    bool hasSeries = false;
    bool hasPower = false;
    bool hasRates = false;
    bool hasDurations = false;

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
