#pragma once

#include <QList>
#include <QSet>
#include <QStringList>

#include <optional>

namespace benchloupe::page {

/// What the result table allows for one run in one chart.
struct CellSupport {
    QSet<QString> values;
    QSet<QString> stored; ///< The same as the table writes them.
    bool mayBeAbsent = false;
};

/// The table's values run together too, run by run, with more or fewer decimals than in the charts.
struct TableFigures {
    QString text;
    int uncertainStart = 0; ///< So many leading digits may belong to the name of a run.
    int columns = 1;
    int rows = 0; ///< As counted by their labels.
    bool isSpaced = false;
};

struct Cell {
    QStringList candidates;
    bool mayBeAbsent = true;
};

/// Lays the cells, each with its candidate values, along the table in order, and returns the candidates
/// that take part in a best fit. Without `allowsGaps` the cells have
/// to explain every digit; with it, the table may hold rows that no chart has. Returns nothing if there
/// is no fit, or if finding it would take too long.
std::optional<QList<CellSupport>> alignWithTable(const TableFigures& table, const QList<Cell>& cells,
                                                 bool allowsGaps);

} // namespace benchloupe::page
