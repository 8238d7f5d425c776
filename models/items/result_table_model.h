#pragma once

#include "models/output/result_table.h"

#include <QAbstractTableModel>
#include <QCache>

namespace benchloupe {

/// One row per row of a view. It does not sort: the order is a view option, so that every output agrees.
class ResultTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        CellRole = Qt::UserRole, ///< A TableCell. For a heading, the geometric mean's cell if that is shown.
        ColumnRole,              ///< The TableColumn.
        RunRole,                 ///< The column's ViewRun, if it has one.
        SortOrderRole,           ///< A Qt::SortOrder, only for the heading of the sorted column.
        MeanToolTipRole,         ///< The tooltip of the geometric mean in a heading.
    };

    struct Sorting {
        int column = -1;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    explicit ResultTableModel(QObject* parent = nullptr);

    void setView(const View& view);
    const View& view() const { return m_view; }
    const QList<TableColumn>& columns() const { return m_columns; }
    /// Cells are calculated on demand and cached, in blocks of neighbouring columns.
    TableCell cell(int row, int column) const;

    /// The column that the view is sorted by; -1 if there is none.
    Sorting sorting() const;
    /// The options after a click on a column's heading: sorted by it, then reversed, then as in the file.
    ViewOptions optionsSortedBy(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headingDetails(const TableColumn& column) const;

    View m_view;
    QList<TableColumn> m_columns;
    mutable QCache<std::pair<int, int>, QList<TableCell>> m_cells; ///< By row and first column.
};

} // namespace benchloupe
