#pragma once

#include "models/formats/io/delimited_text.h"
#include "models/formats/io/table_choices.h"
#include "models/formats/tables/table_headings.h"
#include "models/results/note.h"

namespace benchloupe::tables {

/// One table of a file: its headings and the rows below them.
struct Section {
    Row header;
    QList<Row> rows;
    QString title; ///< The line or heading above it.
    QString sheet;
    char delimiter = ',';
    /// Set if the file's tables have results of the same name, to keep those results apart. Usually the
    /// title.
    QString group;
    /// The direction and unit stated in the text above the table, such as "times in ms, lower is better".
    Direction direction = Direction::Unstated;
    QString unit;
};

struct MappedColumn {
    QString heading;
    ColumnRole role = ColumnRole::Ignore;
    QString name; ///< The option's or factor's name. Empty if the cells hold the complete options text.
    /// For a column of values: the run, test or option that its heading contributes to each row's names.
    QString run;
    QString test;
    QString option;
    /// For a column of values. The name is set only if the table has several metrics.
    Metric metric;
    /// The heading, such as "Time", used as the unit if no other is given. It may imply the direction.
    QString fallbackUnit;
    /// The unit that all the column's numbers carry ("12 ms"). Applied to cells without one, such as
    /// "failed".
    QString unitOfCells;
    Hint plusMinus = Hint::Unknown;
    std::optional<double> skipMark; ///< A figure such as -1 that stands for a missing value.
    /// The positions of the columns that hold this column's SE, SD, N and samples, or -1.
    int error = -1;
    int deviation = -1;
    int count = -1;
    int samples = -1;
    /// Part of a run's name that needs its heading ("SMT=on"). An empty cell means "off".
    bool isSwitch = false;
    bool standsApart = false; ///< The row's Unit and Better cells do not apply to this column.
    bool isListOfSamples = false;
    int optionOrder = 0; ///< Sort key: 0 for complete options, 1 for known parameters, 2 for the rest.
    bool isDirectionChosen = false; ///< The user chose the direction, which overrides the rows' own.
};

/// What each column of one table means.
struct Mapping {
    QList<MappedColumn> columns;
    /// What "yes" means in a column headed "Higher is better".
    Direction directionOfYes = Direction::Unstated;
    /// Several rows for one result and run are expected, so they are pooled as samples without a note.
    bool expectsRepeats = false;
    /// Each row is one frame of a capture, and the capture is one sample.
    bool rowsAreFrames = false;
    /// The table is Benchloupe's own CSV export, in which each row is a separate result.
    bool isOwn = false;
    bool hasChosenRoles = false; ///< The user has said which metrics count.
    QList<Note> notes;

    QList<int> all(ColumnRole role) const;
    int first(ColumnRole role) const { return all(role).value(0, -1); }
    QList<int> values() const;
    /// The key by which a ColumnChoice refers to the column: its heading, or a number such as "#3" if the
    /// heading is empty, repeated or could be mistaken for a key.
    QString keyOf(int column) const;
    /// Describes the mapping to the user: "“Library” names the runs; “Time” is what was measured."
    QString sentence() const;
    /// User choices that reproduce this mapping's roles without any guessing.
    QList<ColumnChoice> asChoices() const;
};

/// Whether the choice is about this column.
bool isChoiceFor(const ColumnChoice& choice, const QString& heading, int position);

} // namespace benchloupe::tables
