#pragma once

#include "models/formats/tables/table_headings.h"
#include "models/formats/tables/table_layout.h"

namespace benchloupe::tables {

/// A column's heading, and what its cells are like.
struct Column : Heading {
    int position = 0;
    qsizetype filled = 0;   ///< Cells that are neither empty nor a mark for a missing value.
    qsizetype numbers = 0;  ///< With or without a unit.
    qsizetype verdicts = 0; ///< "failed", "PASS"
    bool hasFractions = false;
    bool hasUnits = false;
    QString cellUnit;      ///< That of its first number.
    qsizetype changes = 0; ///< Cells that begin as "+8.8%" does.

    bool isTaken = false; ///< The layout has a use for it.
    /// The columns that hold its SE, SD and N.
    int error = -1;
    int deviation = -1;
    int count = -1;

    bool isMeasure() const { return role == Role::Value || role == Role::Metric; }
    bool holdsValues() const { return (numbers + verdicts) * 2 >= filled; }
    bool holdsText() const { return !holdsValues(); }
};

/// Describes the columns, and takes those that go with another: "Old SE" with "Old". The headings of those
/// that are of no use go into `leftOut`.
QList<Column> describeColumns(const Section& section, QStringList& leftOut);

/// For headings like "Old 1, Old 2, New 1, New 2", each without its number. Empty unless every name is
/// counted from 1 to the same end.
QStringList stemsOfNumberedColumns(const QList<Column*>& columns);

} // namespace benchloupe::tables
