#pragma once

#include <QList>
#include <QSet>
#include <QStringList>

#include <optional>

namespace benchloupe::page {

/// The values that the result table allows for one run in one chart.
struct CellSupport {
    QSet<QString> values;
    QSet<QString> stored; ///< The same values as the table writes them, perhaps with other decimals.
    bool mayBeAbsent = false;
};

/// The digits of the result table. Its values run together, all of one run and then all of the next, and may
/// have more or fewer decimals than in the charts.
struct TableFigures {
    QString text;
    int uncertainStart = 0; ///< This many leading digits may belong to the name of a run.
    int columns = 1;
    int rows = 0; ///< As counted by their labels.
    bool isSpaced = false;
};

struct Cell {
    QStringList candidates;
    bool mayBeAbsent = true;
};

/// Matches the cells, in order, against the table's digits, and returns for each cell the candidates used by
/// any best match. Without `allowsGaps` the cells must account for every digit; with it, the table may have
/// rows that no chart has. Returns nothing if there is no match, or if the search would take too long.
std::optional<QList<CellSupport>> alignWithTable(const TableFigures& table, const QList<Cell>& cells,
                                                 bool allowsGaps);

} // namespace benchloupe::page
