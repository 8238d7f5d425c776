#pragma once

#include "models/formats/tables/table_headings.h"

/// Tells a plain table's rows of headings from its titles and its data.
namespace benchloupe::tables {

bool hasNumber(const Row& row);
bool isComment(const Row& row);
bool hasHeading(const Row& row, std::initializer_list<Hint> hints);

/// The row of headings is about as wide as the rows of numbers. Titles and export details are narrower.
/// Returns its position, or -1.
qsizetype findHeader(const QList<Row>& rows);
/// Under "Old, , New, " the headings "Mean, SE, Mean, SE" become "Old Mean" and so on.
bool joinGroupRow(const Row& groups, Row& header);
/// A row of units right below the headings belongs to them.
bool joinUnitRow(const Row& units, Row& header);
/// In Markdown only the first row can be the headings, so "Mean, SE, Mean, SE" may follow as a row.
bool joinSecondHeadings(const Row& row, const Row& below, Row& header);

/// A later row of headings starts another table, whose columns may be in another order.
bool startsTable(const Row& row, const Row& header);

} // namespace benchloupe::tables
