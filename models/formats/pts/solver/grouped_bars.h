#pragma once

#include "models/formats/pts/solver/alignment.h"

/// The values of a grouped chart come one legend item at a time, in no known order within an item.
namespace benchloupe::page {

qsizetype columnsWith(const QString& value, const QList<CellSupport>& row);

struct DealtBars {
    QStringList runs;
    /// The legend item of each bar, if that is certain. It tells bars of equal value apart.
    QStringList items;
};

/// The run of each value, if the table allows just one way to deal them out and the legend agrees.
/// A transposed chart has the second halves of the names in its legend.
std::optional<DealtBars> dealOut(const QStringList& values, const QStringList& columns,
                                 const QList<CellSupport>& row, bool isTransposed);

} // namespace benchloupe::page
