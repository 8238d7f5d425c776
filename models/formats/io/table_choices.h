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

/// As typed and saved, in the order of the enumeration.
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

/// What the user has said of how tables are to be read. The rest is guessed to fit it.
struct TableChoices {
    QList<ColumnChoice> columns;
    std::optional<DecimalMark> decimal;
    QString sheet;
    int table = 0;                 ///< From 1; 0 for all that compare the same runs.
    std::optional<int> headingRow; ///< A line of the file, or 0 where there are no headings.

    /// Takes one flag, named without its dashes. Returns what is wrong with the value, if anything.
    QString take(const QString& flag, const QString& value);
    /// "--column", "GPU=run", ...
    QStringList arguments() const;
    /// Passes over what it does not understand.
    static TableChoices fromArguments(const QStringList& arguments);
    /// The choice for that heading, which is added if it is new.
    ColumnChoice& column(const QString& heading);

    bool operator==(const TableChoices&) const = default;
};

inline const QStringList tableFlags = {"column", "decimal", "sheet", "table", "heading-row"};

/// Choices that the window applies to any table with these headings.
using RememberedChoices = QHash<QStringList, TableChoices>;

/// How a file's tables were read.
struct ReadingSummary {
    QString sentence;     ///< For the user. Empty for Benchloupe's own CSV.
    QStringList headings; ///< Of the tables that were read.
    QList<ColumnRole> roles;
    bool areRunsGuessed = false; ///< Neither the user nor a heading of the manual says what the runs are.
};

/// A file that holds tables, kept so that it can be read again in another way.
struct TableFile {
    QString name;
    QByteArray bytes;
    TableChoices choices; ///< With which it was read.
    QString path;         ///< Where it lies on disk, if it does.
    QString encoding;
    ReadingSummary summary;
};

struct PlausibleReading {
    QString description; ///< "The rows are the runs"
    TableChoices choices;
};

/// A table that the user may yet make readable, by saying what its columns are.
class TableQuestion : public FileError {
public:
    TableQuestion(TableFile table, const QString& cause, int line, QList<PlausibleReading> plausible,
                  QStringList columns)
        : FileError(table.name, cause, line), file(std::move(table)), readings(std::move(plausible)),
          headings(std::move(columns)) {}

    TableFile file;
    QList<PlausibleReading> readings; ///< None where it does not look like results at all.
    QStringList headings;
};

} // namespace benchloupe::tables
