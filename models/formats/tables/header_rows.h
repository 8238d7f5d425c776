#pragma once

#include "models/formats/tables/table_headings.h"

/// Tells a plain table's rows of headings from its titles and its data.
namespace benchloupe::tables {

bool hasNumber(const Row& row);
bool isComment(const Row& row);
bool hasHeading(const Row& row, std::initializer_list<Hint> hints);

/// Returns the index of the row of headings, or -1. That row is about as wide as the rows of numbers, while
/// titles and export details are narrower.
qsizetype findHeader(const QList<Row>& rows);
/// Merges a row of group names into the headings below it: under "Old, , New, " the headings
/// "Mean, SE, Mean, SE" become "Old, Old SE, New, New SE". Returns false if `groups` is not such a row.
bool joinGroupRow(const Row& groups, Row& header);
/// Merges a row of units into the headings above it: "Time" over "ms" becomes "Time (ms)". Returns false if
/// `units` is not such a row.
bool joinUnitRow(const Row& units, Row& header);
/// Merges a second row of headings, such as "Mean, SE, Mean, SE", into `header`, which holds the group names.
/// Markdown allows one heading row, so the second arrives as data. Returns false if `row` really is data.
bool joinSecondHeadings(const Row& row, const Row& below, Row& header);

/// Whether `row` is the heading row of a further table, whose columns may be in another order.
bool startsTable(const Row& row, const Row& header);

} // namespace benchloupe::tables
