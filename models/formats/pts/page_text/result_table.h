#pragma once

#include "models/formats/pts/page/page_words.h"
#include "models/formats/pts/solver/solver.h"

namespace benchloupe::page {

/// The text of the result table: row labels, the names of the runs, and then their values, run by run. In
/// "queue: Pushping: OldNew9952501120240", Old has 995 and 250, and New has 1120 and 240.
struct ResultTable {
    QString text;
    /// Start of the trailing figures. A run's name that ends in digits may extend past it.
    qsizetype digitsStart = 0;
    int rows = 0;
    bool isSpaced = false;

    bool isEmpty() const { return text.isEmpty(); }
    /// The text around `digitsStart`, which holds the names of the runs.
    QString header() const;
};

/// Finds the result table, which must end before `limit`, the start of the first chart.
ResultTable findResultTable(const PageText& text, const QList<Span>& watermarks, qsizetype limit,
                            const QString& title);

/// The likely readings of a table whose runs have these names, in some order.
QList<TableReading> readPlainTable(const ResultTable& table, const QStringList& runs);

/// Whether the table's header repeats these names, as in " O2 O3 O2 O3". They are then only the second halves
/// of "group: half" names.
bool repeatsNames(const ResultTable& table, const QStringList& names);

/// The likely readings of a table of runs named "group: half". Its header lists the groups, then the half of
/// each column: "GCCClang O2 O3 O2 O3". `known` holds the whole names, if the page gives any.
QList<TableReading> readGroupedTable(const ResultTable& table, const QStringList& groups,
                                     const QStringList& halves, const QStringList& known);

} // namespace benchloupe::page
