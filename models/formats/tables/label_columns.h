#pragma once

#include "models/formats/tables/table_columns.h"

namespace benchloupe::tables {

// Which columns hold names, and what they name.

/// Gives their roles to the columns that describe a row: its unit, date, price and so on.
void takeDescriptions(QList<Column>& columns);

/// The columns whose cells are names. A size or a count of threads is a name too.
Columns findLabels(const Section& section, QList<Column>& columns);

/// The label that most plainly names tests, or runs, if any does.
Column* testLabelOf(const Columns& labels);
Column* runLabelOf(const Columns& labels);
/// The label that would name the tests of a table with a column per run.
Column* mainLabelOf(const Columns& labels);

/// Whether the runs share its names, as they would those of tests.
bool namesTestsBeside(const Section& section, const Column& label, const Column& run);

/// Gives each label its role, once the values have theirs.
void takeLabels(const Section& section, QList<Column>& columns, const Columns& labels, QList<Note>& notes);

} // namespace benchloupe::tables
