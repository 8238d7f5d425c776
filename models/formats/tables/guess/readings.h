#pragma once

#include "models/formats/tables/guess/heading_runs.h"

namespace benchloupe::tables {

/// One interpretation of where a table's runs are: in label columns, in headings, or both. With neither, the
/// whole table is one run.
struct Reading {
    Columns runLabels; ///< The columns whose cells together name the runs.
    QList<RunHeading> runHeadings;
    double score = 0;

    bool isOneRun() const { return runLabels.isEmpty() && runHeadings.isEmpty(); }
    /// The names of the first 50 runs or so.
    QStringList runNames(const TableShape& table) const;
};

/// Lists the readings that agree with the user's choices and with the headings that the manual lists. There
/// is at least one. `filesAreRuns` leaves out readings that only guess at runs within the table.
QList<Reading> listReadings(TableShape& table, bool filesAreRuns);

/// Whether the label is a property of the runs rather than of their results: each run has one value of it. In
/// a table that names no tests and has about one row for each run, an average of under 1.5 values per run is
/// enough.
bool describesRuns(TableShape& table, const RowGroups& runs, const Column& label);

/// Whether the reading is the manual's wide layout: a "Test" column, and a column for each run.
bool isWideLayout(TableShape& table, const Reading& reading);

} // namespace benchloupe::tables
