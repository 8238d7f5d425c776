#pragma once

#include "models/formats/io/delimited_text.h"
#include "models/results/result_set.h"

namespace benchloupe::tables {

/// One table of a file: its headings and the rows below them.
struct Section {
    Row header;
    QList<Row> rows;
};

/// A column of standard errors or deviations.
struct SpreadColumn {
    int column = -1;
    QString unit; ///< From its heading, or else from that of its values.
};

/// A column of measured numbers. Column positions are -1 where there is none.
struct ValueColumn {
    int column = -1;
    QString run;    ///< In a wide table.
    QString metric; ///< In a long table with several such columns, or without a test column.
    QString unit;
    /// A heading such as "Time" says which way is better where nothing gives a unit.
    QString fallbackUnit;
    Direction direction = Direction::Unstated;
    SpreadColumn error;
    SpreadColumn deviation;
    int count = -1;
};

struct OptionColumn {
    int column = -1;
    QString name; ///< Empty where the cell is the options in full.
};

/// What each column of a plain table means.
struct Layout {
    int test = -1;
    int version = -1;
    int unit = -1;
    int better = -1;
    int status = -1;
    int remark = -1;
    /// What "yes" means in a column headed "Higher is better".
    Direction directionOfYes = Direction::Unstated;
    QList<int> runs; ///< Several name a run together, as "machine: compiler".
    QList<OptionColumn> options;
    QList<ValueColumn> values;
    /// Rows that name the same result are its samples, as a matter of course.
    bool expectsRepeats = false;
    /// Each row is one frame of a capture, and the capture is one sample.
    bool rowsAreFrames = false;
    /// Benchloupe wrote it, so each row is a result of its own.
    bool isOwn = false;
    QStringList notes;
};

/// Throws FileError if the table does not hold benchmark results.
Layout findLayout(const Section& section, const QString& file);

} // namespace benchloupe::tables
