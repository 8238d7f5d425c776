#pragma once

#include "models/formats/tables/mapping.h"

namespace benchloupe::tables {

/// Removes the rows that are no measurements, where only their place or their figures show it. Returns a note
/// if there were any. A row whose name leaves no doubt, such as "Total", is left to RowNamer.
QList<Note> dropSummaryRows(Section& section);

/// Whether the heading or name has a word such as "average" in it.
bool speaksOfMean(const QString& text);
/// Whether `figure` is the arithmetic or geometric mean of two or more `parts`, allowing for rounding.
bool isMeanOf(double figure, const QList<double>& parts);

/// Whether the whole name says how samples scatter or how many there are: "Std dev (ms)", "95% CI",
/// "Samples".
bool namesSpread(const QString& name);
/// Whether the whole name is any statistic of samples, such as "Mean (ms)", "p(95)", "Max" or a spread.
bool namesStatistic(const QString& name);

} // namespace benchloupe::tables
