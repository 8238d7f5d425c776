#include "models/items/result_table_model.h"

#include "models/items/item_roles.h"

#include <array>

namespace benchloupe {
namespace {

// Cells are calculated in blocks, not whole rows: a history has thousands of columns, and few are visible.
constexpr int columnsPerBlock = 128;
constexpr int cachedCellBlocks = 400;

ResultOrder orderOfColumn(const TableColumn& column) {
    // In the order of TableColumn::Kind.
    constexpr std::array orders = {ResultOrder::Title, ResultOrder::Unit, ResultOrder::Value,
                                   ResultOrder::Change};
    return orders.at(size_t(column.kind));
}

QString spokenCell(const TableCell& cell) {
    const QStringList parts = {cell.text, cell.verdict ? verdictWord(*cell.verdict) : cell.suffix};
    return nonEmptyTexts(parts + cell.details).join(", ");
}

} // namespace

ResultTableModel::ResultTableModel(QObject* parent)
    : QAbstractTableModel(parent), m_columns(tableColumnsOf(m_view)), m_cells(cachedCellBlocks) {}

void ResultTableModel::setView(const View& view) {
    beginResetModel();
    m_view = view;
    m_columns = tableColumnsOf(view);
    m_cells.clear();
    endResetModel();
}

TableCell ResultTableModel::cell(int row, int column) const {
    const int first = column - column % columnsPerBlock;
    const std::pair block(row, first);
    if (!m_cells.contains(block)) {
        const QList<TableColumn> columns = m_columns.mid(first, columnsPerBlock);
        m_cells.insert(block, new QList<TableCell>(resultCells(m_view, columns, RowIndex(row))));
    }
    return m_cells.object(block)->at(column - first);
}

ResultTableModel::Sorting ResultTableModel::sorting() const {
    const RunIndex named = m_view.runNamed(m_view.options.sortRun);
    const int run = named >= 0 ? named : m_view.comparedRun;
    for (int section = 0; section < m_columns.size(); ++section) {
        const TableColumn& column = m_columns[section];
        if (orderOfColumn(column) == m_view.options.resultOrder &&
            (!column.isNumeric() || column.run == run)) {
            const bool isDescending = column.isNumeric() != m_view.options.reverseResults;
            return {section, isDescending ? Qt::DescendingOrder : Qt::AscendingOrder};
        }
    }
    return {};
}

ViewOptions ResultTableModel::optionsSortedBy(int column) const {
    ViewOptions options = m_view.options;
    const bool isSortedByIt = sorting().column == column;
    if (isSortedByIt && !options.reverseResults) {
        options.reverseResults = true;
        return options;
    }
    const TableColumn& chosen = m_columns[column];
    options.resultOrder = isSortedByIt ? ResultOrder::File : orderOfColumn(chosen);
    options.sortRun = !isSortedByIt && chosen.isNumeric() ? m_view.runs[chosen.run].name : QString();
    options.reverseResults = false;
    return options;
}

int ResultTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_view.rows.size());
}

int ResultTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant ResultTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return cell(index.row(), index.column()).text;
    case Qt::AccessibleTextRole:
        return spokenCell(cell(index.row(), index.column()));
    case Qt::ToolTipRole:
        return toolTipOf(resultCellDetails(m_view, m_columns[index.column()], RowIndex(index.row())));
    case CellRole:
        return QVariant::fromValue(cell(index.row(), index.column()));
    case ColumnRole:
    case RunRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case rowKeyRole:
        return qint64(m_view.result(RowIndex(index.row())).id);
    default:
        return {};
    }
}

QVariant ResultTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size()) {
        return {};
    }
    const TableColumn& column = m_columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return columnHeading(m_view, column);
    case Qt::AccessibleTextRole:
        return columnName(m_view, column);
    case CellRole:
        return m_view.options.geomean ? QVariant::fromValue(geomeanCell(m_view, column)) : QVariant();
    case ColumnRole:
        return QVariant::fromValue(column);
    case RunRole:
        return column.isNumeric() ? QVariant::fromValue(m_view.runs[column.run]) : QVariant();
    case SortOrderRole:
        return sorting().column == section ? QVariant::fromValue(sorting().order) : QVariant();
    case MeanToolTipRole:
        return toolTipOf(geomeanCellDetails(m_view, column));
    case Qt::AccessibleDescriptionRole:
        return m_view.options.geomean ? spokenCell(geomeanCell(m_view, column)) : QString();
    case Qt::ToolTipRole:
        return toolTipOf(headingDetails(column));
    default:
        return {};
    }
}

QStringList ResultTableModel::headingDetails(const TableColumn& column) const {
    QStringList lines{columnName(m_view, column)};
    if (column.kind == TableColumn::Kind::Change) {
        lines.append("Against " + m_view.runs[m_view.runs[column.run].baseline].name +
                     ": the change of the value. ✓ is better and ✗ worse.");
    } else if (column.isNumeric() && m_view.runs[column.run].isBaseline) {
        lines.append("The baseline.");
    }
    return lines << "Click to sort, again to reverse, and again for the file's order.";
}

} // namespace benchloupe
