#pragma once

#include "models/results/measurements.h"
#include "models/results/note.h"
#include "models/results/options.h"
#include "models/results/timestamp.h"
#include "models/units/metric.h"

#include <QStringList>

#include <cstdint>

namespace benchloupe {

/// Ids are unique within a result set and survive reordering, removal and saving.
enum class RunId : int {};
enum class ResultId : int {};

/// One system or configuration.
struct Run {
    RunId id{};
    QString name; ///< Unique within a result set.

    QList<Property> hardware; ///< Processor, Memory, ...
    QList<Property> software; ///< OS, Kernel, ...
    /// Further facts under their PTS keys ("cpu-scaling-governor", "security") or under a heading.
    QList<Property> details;
    /// What the run was designed to vary, such as a compiler, where a table or the user names it.
    QList<Property> factors;
    QString notes;
    QString user;
    Timestamp time;
    QString commit; ///< The revision that was measured.
    QString clientVersion;
    std::optional<double> cost;
    std::optional<double> statedDuration; ///< Seconds, from a file that has no times per result.
    QString colour;                       ///< "#rrggbb" when the user chose one.
    bool isNamedByPath = false;           ///< Its name comes from that of its file or folder.
    /// Edits find the run by these keys, whatever its name. There is one per source file. See keys.h.
    QStringList keys;

    bool operator==(const Run&) const = default;
};

enum class ResultKind : std::uint8_t {
    Bar,      ///< Measured values; the only kind that is compared and averaged.
    Series,   ///< Series, or Measured means with reported extremes from an export that lost the points.
    PassFail, ///< Text. With several words, the unit holds their headings, joined by commas.
    Other,    ///< Text that is kept but not drawn, such as an image.
};

/// A workload, which is a test with its options, and one metric.
struct Result {
    ResultId id{};
    QString identifier; ///< "pts/redis-1.1.0"; often empty.
    QString title;      ///< The test, "Redis".
    QString version;
    QString name;      ///< As its tool prints it, "BM_Copy/8"; empty where the tool has no such names.
    QString arguments; ///< Never displayed, but part of the result's identity.
    Options options;
    Metric metric;
    ResultKind kind = ResultKind::Bar;
    QString displayFormat; ///< PTS's word for an unusual chart, such as "PIE_CHART"; else empty.
    QString annotation;
    std::optional<ResultId> parent; ///< The result that a series belongs to, where the file says so.
    Measurements measurements;
    /// The result's values in five or more extra runs of unchanged code. They show the noise between runs.
    QList<double> otherRuns;
    QStringList tags;    ///< Groups that the tool assigns. They count as suites.
    QString formerTitle; ///< The title in the files, if the user has renamed the test.

    /// "Redis (Test: GET)", for notes and messages.
    QString label() const;
    /// Whether `test` is the full name of the result's test, ignoring case: "Sort", or Go's "BenchmarkSort".
    bool isOfTest(const QString& test) const;
    /// Whether `wholeName` names this very result, such as "BM_Copy/8". Case and Go's "-8" suffix are
    /// ignored.
    bool isCalled(const QString& wholeName) const;
    /// The result under its former title. Whatever is saved about a result names it so, and thus outlasts a
    /// renaming.
    Result beforeRenaming() const;
    bool operator==(const Result&) const = default;
};

/// A system, test or installation log from a result folder.
struct Log {
    RunId run{};
    std::optional<ResultId> result; ///< Set for a test log.
    QString name;                   ///< "cpuinfo"
    QString text;
    bool operator==(const Log&) const = default;
};

/// The key in ResultSet::metadata for the heading of the table column that the run names came from.
inline const QString runHeadingKey = QStringLiteral("RunHeading");

/// Everything that is known of a comparison. Copies share their data, so snapshots are cheap.
struct ResultSet {
    QString title;
    QString description;
    QString referenceId; ///< The OpenBenchmarking.org ID.
    QString credit;      ///< Whom the figures come from.
    /// Further facts under their PTS names: LastModified, TestClient, Notes, InternalTags,
    /// PreSetEnvironmentVariables.
    QList<Property> metadata;
    IndexedList<RunPosition, Run> runs;
    IndexedList<ResultPosition, Result> results;
    QList<Log> logs;
    QList<Note> notes;

    /// Linear searches, which return -1 if there is no match.
    RunPosition positionOfRun(const QString& name) const;
    RunPosition positionOf(RunId id) const;
    ResultPosition positionOf(ResultId id) const;
    QStringList runNames() const { return listOf(runs, &Run::name); }

    bool operator==(const ResultSet&) const = default;
};

/// What makes two results the same: the test profile without its patch version (or else the title),
/// arguments, options, version and unit, joined by commas. Its SHA-1 is PTS's result key.
QString resultIdentity(const Result& result);
/// A key that is equal for the same result at any scale of its unit, such as 900 ns and 1.8 us.
QString identityInAnyUnit(const Result& result);
/// "pts/redis-1.1" for "pts/redis-1.1.0": patch versions of a test profile measure the same thing.
QString profileWithoutPatch(const QString& identifier);

} // namespace benchloupe
