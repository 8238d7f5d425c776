#pragma once

#include "models/files/file_error.h"
#include "models/units/metric.h"

#include <QByteArray>
#include <QHash>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace benchloupe::tables {

enum class DecimalMark : std::uint8_t { Point, Comma };

/// What a column of a table means. docs/spreadsheets.md describes each.
enum class ColumnRole : std::uint8_t {
    Run,
    Test,
    Option,
    Metric,
    RunValues,
    TestValues,
    Sample,
    Unit,
    Better,
    Version,
    Error,
    Deviation,
    Count,
    Repeat,
    Date,
    Commit,
    Price,
    Fact,
    Status,
    Remark,
    Ignore
};

/// The roles as typed in --column and as saved, in the order of ColumnRole.
inline const QStringList columnRoleWords = {
    "run",  "test",   "option",  "metric", "run-values", "test-values", "sample",
    "unit", "better", "version", "se",     "sd",         "n",           "repeat",
    "date", "commit", "price",   "fact",   "status",     "note",        "ignore"};

inline bool holdsMeasurements(ColumnRole role) {
    return role >= ColumnRole::Metric && role <= ColumnRole::Sample;
}

struct ColumnChoice {
    /// As written, or "#3" for the third column, or "*" for every column of values.
    QString heading;
    std::optional<ColumnRole> role;
    std::optional<QString> unit;
    Direction direction = Direction::Unstated;
    std::optional<MetricRole> metricRole;

    bool operator==(const ColumnChoice&) const = default;
};

/// The user's instructions for reading tables. Anything left unset is guessed.
struct TableChoices {
    QList<ColumnChoice> columns;
    std::optional<DecimalMark> decimal;
    QString sheet;
    int table = 0;                 ///< Which table to read, from 1. 0 reads all that compare the same runs.
    std::optional<int> headingRow; ///< A line of the file, or 0 where there are no headings.

    /// Applies one flag, named without its dashes. Returns an error message, or an empty string on success.
    QString take(const QString& flag, const QString& value);
    /// The choices as command-line arguments: "--column", "GPU=run", ...
    QStringList arguments() const;
    /// The inverse of arguments(). Ignores unknown flags and invalid values.
    static TableChoices fromArguments(const QStringList& arguments);
    /// The choice for that heading, which is added if it is new.
    ColumnChoice& column(const QString& heading);

    bool operator==(const TableChoices&) const = default;
};

inline const QStringList tableFlags = {"column", "decimal", "sheet", "table", "heading-row"};

/// Choices that the window remembers, keyed by the headings of the tables that they apply to.
using RememberedChoices = QHash<QStringList, TableChoices>;

/// How a file's tables were read.
struct ReadingSummary {
    QString sentence;     ///< For the user. Empty for Benchloupe's own CSV.
    QStringList headings; ///< Of the tables that were read.
    QList<ColumnRole> roles;
    /// The run column was guessed: neither a choice nor a documented heading names it.
    bool areRunsGuessed = false;
    std::optional<DecimalMark> provenMark; ///< Set if some number can be read with this mark alone.
    bool isMarkAssumed = false;            ///< Only convention decided a number such as 1.450.
};

/// A file that holds tables, kept so that it can be read again in another way.
struct TableFile {
    QString name;
    QByteArray bytes;
    TableChoices choices; ///< The choices with which it was read.
    QString path;         ///< Where it lies on disk, if it does.
    QString encoding;
    ReadingSummary summary;
};

struct PlausibleReading {
    QString description; ///< "The rows are the runs"
    TableChoices choices;
};

/// Thrown for a table that may become readable if the user says what its columns mean.
class TableQuestion : public FileError {
public:
    TableQuestion(TableFile table, const QString& cause, int line, QList<PlausibleReading> plausible,
                  QStringList columns)
        : FileError(table.name, cause, line), file(std::move(table)), readings(std::move(plausible)),
          headings(std::move(columns)) {}

    TableFile file;
    QList<PlausibleReading> readings; ///< Empty if the table does not look like results at all.
    QStringList headings;
};

} // namespace benchloupe::tables
