#pragma once

#include "models/results/measurement.h"

#include <QStringList>

#include <cstdint>

namespace benchloupe {

/// Ids are unique within a result set and survive reordering, removal and saving.
enum class RunId : int {};
enum class ResultId : int {};

enum class Direction : std::uint8_t { None, Higher, Lower };

struct Property {
    QString name;
    QString value;
    bool operator==(const Property&) const = default;
};

/// Something that the user should know about how a file was read or analysed.
struct Note {
    QString text; ///< A whole sentence.
    QString file; ///< The file's name, where the note is about one.
    int line = 0; ///< From 1; 0 when there is none.

    /// "file:line: text"
    QString toString() const;
    bool operator==(const Note&) const = default;
};

/// One system or configuration.
struct Run {
    RunId id{};
    QString name;             ///< Unique within a result set.
    QList<Property> hardware; ///< Processor, Memory, ...
    QList<Property> software; ///< OS, Kernel, ...
    /// Further facts under their PTS keys ("cpu-scaling-governor", "security") or under a heading.
    QList<Property> details;
    QString notes;
    QString user;
    QString timestamp; ///< "YYYY-MM-DD HH:MM:SS", or as much of it as is known.
    QString clientVersion;
    std::optional<double> cost;
    std::optional<double> statedDuration; ///< Seconds, from a file that has no times per result.
    QString colour;                       ///< "#rrggbb" when the user chose one.

    bool operator==(const Run&) const = default;
};

enum class ResultKind : std::uint8_t {
    Bar,      ///< Measured values; the only kind that is compared and averaged.
    Series,   ///< Series, or Measured means with reported extremes from an export that lost the points.
    PassFail, ///< Text. With several words, the unit holds their headings, joined by commas.
    Other,    ///< Text that is kept but not drawn, such as an image.
};

/// A test with its options and a unit.
struct Result {
    ResultId id{};
    QString identifier; ///< "pts/redis-1.1.0"; often empty.
    QString title;      ///< The test, "Redis".
    QString version;
    QString arguments;   ///< Never displayed, but part of the result's identity.
    QString description; ///< The options, normally "Name: value" parts joined by " - ".
    QString unit;
    Direction direction = Direction::None;
    bool directionInferred = false; ///< The file gave none, and the unit decided.
    ResultKind kind = ResultKind::Bar;
    QString displayFormat; ///< PTS's word for the kind, only where it is not the usual one.
    QString annotation;
    std::optional<ResultId> parent;  ///< The result that a series belongs to, where the file says so.
    QList<Measurement> measurements; ///< One per run, in the order of ResultSet::runs.

    /// "Redis (Test: GET)", for notes and messages.
    QString label() const;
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

/// Everything that is known of a comparison. Copies share their data, so snapshots are cheap.
struct ResultSet {
    QString title;
    QString description;
    QString referenceId; ///< The OpenBenchmarking.org ID.
    QString credit;      ///< Whom the figures come from.
    /// Further facts under their PTS names: LastModified, TestClient, Notes, InternalTags,
    /// PreSetEnvironmentVariables.
    QList<Property> metadata;
    QList<Run> runs;
    QList<Result> results;
    QList<Log> logs;
    QList<Note> notes;

    /// Positions, or -1.
    int indexOfRun(const QString& name) const;
    int indexOf(RunId id) const;
    int indexOf(ResultId id) const;
    QStringList runNames() const;

    bool operator==(const ResultSet&) const = default;
};

/// The value of the first property of that name, or an empty string.
QString propertyValue(const QList<Property>& properties, const QString& name);

} // namespace benchloupe
