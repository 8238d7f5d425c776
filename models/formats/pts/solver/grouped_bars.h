#pragma once

#include "models/formats/pts/solver/alignment.h"

/// Assigns the values of a grouped chart to runs, which are named "group: half". The chart lists its values
/// one legend item (group) at a time, in no known order within an item.
namespace benchloupe::page {

qsizetype columnsWith(const QString& value, const QList<CellSupport>& row);

struct DealtBars {
    QStringList runs;
    /// The legend item of each bar, or empty if uncertain. It tells bars of equal value apart.
    QStringList items;
};

/// The run of each value, if the table allows only one assignment and it keeps each legend item's bars
/// together. A transposed chart has the second halves of the names in its legend.
std::optional<DealtBars> dealOut(const QStringList& values, const QStringList& columns,
                                 const QList<CellSupport>& row, bool isTransposed);

} // namespace benchloupe::page
