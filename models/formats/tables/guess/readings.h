#pragma once

#include "models/formats/tables/guess/heading_runs.h"

namespace benchloupe::tables {

/// One answer to the question of what a table compares. With neither labels nor headings, it is one run.
struct Reading {
    Columns runLabels; ///< Their cells name the runs together.
    QList<RunHeading> runHeadings;
    double score = 0;

    bool isOneRun() const { return runLabels.isEmpty() && runHeadings.isEmpty(); }
    /// The first few.
    QStringList runNames(const TableShape& table) const;
};

/// The readings that keep to the user's choices and to the headings that the manual lists. There is at least
/// one. `filesAreRuns` leaves out those that only guess at runs within the table.
QList<Reading> listReadings(TableShape& table, bool filesAreRuns);

/// Whether the label says more about the runs, and does not tell their results apart: each run has one value
/// of it, or, in a table that names no tests, nearly each.
bool describesRuns(TableShape& table, const RowGroups& runs, const Column& label);

/// Whether the table is laid out as the manual's wide one: "Test", and a column for each run.
bool isWideLayout(TableShape& table, const Reading& reading);

} // namespace benchloupe::tables
