#pragma once

#include "models/formats/pts/page/page_words.h"
#include "models/formats/pts/solver/solver.h"

namespace benchloupe::page {

/// The text of the result table: row labels, the names of the runs, and then their values, run by run.
struct ResultTable {
    QString text;
    qsizetype digitsStart = 0; ///< From here on all is figures, though a run's name may reach into them.
    int rows = 0;
    bool isSpaced = false;

    bool isEmpty() const { return text.isEmpty(); }
    /// The part in which the names of the runs end.
    QString header() const;
};

/// `limit` is where the first chart starts.
ResultTable findResultTable(const PageText& text, const QList<Span>& watermarks, qsizetype limit,
                            const QString& title);

/// The likely readings of a table whose runs have these names, in some order.
QList<TableReading> readPlainTable(const ResultTable& table, const QStringList& runs);

/// Whether one of these names heads several columns, as the second half of a grouped name does.
bool repeatsNames(const ResultTable& table, const QStringList& names);

/// A grouped table lists the groups and then the second half of each name. `known` are whole names, if
/// the page gives any.
QList<TableReading> readGroupedTable(const ResultTable& table, const QStringList& groups,
                                     const QStringList& halves, const QStringList& known);

} // namespace benchloupe::page
