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
    /// Tells its results from like-named ones of the file's other tables.
    QString group;
    /// What the text above it says.
    Direction direction = Direction::Unstated;
    QString unit;
};

struct MappedColumn {
    QString heading;
    ColumnRole role = ColumnRole::Ignore;
    QString name; ///< Of the option or the factor. Empty where the cells are the options in full.
    /// What the heading of a column of values adds to the names in each row.
    QString run;
    QString test;
    QString option;
    /// For values. The name is set only where the table has several metrics.
    Metric metric;
    /// A heading such as "Time" says which way is better where nothing gives a unit.
    QString fallbackUnit;
    /// The one unit of a column whose cells name it, for those that do not, such as a failure.
    QString unitOfCells;
    Hint plusMinus = Hint::Unknown;
    /// The columns that go with its values, or -1.
    int error = -1;
    int deviation = -1;
    int count = -1;
    int samples = -1;
    bool isSwitch = false;    ///< Its cells mean nothing without the heading, and an empty one means "off".
    bool standsApart = false; ///< The unit and the direction that a row gives are not those of this column.
    bool isListOfSamples = false;
    int optionOrder = 0;            ///< Whole options come first, then the usual parameters.
    bool isDirectionChosen = false; ///< It outranks what the rows say.
};

/// What each column of one table means.
struct Mapping {
    QList<MappedColumn> columns;
    /// What "yes" means in a column headed "Higher is better".
    Direction directionOfYes = Direction::Unstated;
    /// Rows that name the same result are its samples, as a matter of course.
    bool expectsRepeats = false;
    /// Each row is one frame of a capture, and the capture is one sample.
    bool rowsAreFrames = false;
    /// Benchloupe wrote it, so each row is a result of its own.
    bool isOwn = false;
    bool hasChosenRoles = false; ///< The user has said which metrics count.
    QList<Note> notes;

    QList<int> all(ColumnRole role) const;
    int first(ColumnRole role) const { return all(role).value(0, -1); }
    QList<int> values() const;
    /// What names the column in a choice: its heading, or its number where that would not do.
    QString keyOf(int column) const;
    /// "“Library” names the runs; “File” names the tests; “Time” is what was measured."
    QString sentence() const;
    /// The choices that give this mapping whatever is guessed.
    QList<ColumnChoice> asChoices() const;
};

/// Whether the choice is about this column.
bool isChoiceFor(const ColumnChoice& choice, const QString& heading, int position);

} // namespace benchloupe::tables
