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
        CellRole = Qt::UserRole, ///< A TableCell. Of a heading, that of the geometric mean if it is shown.
        ColumnRole,              ///< The TableColumn.
        RunRole,                 ///< The column's ViewRun, if it has one.
        SortOrderRole,           ///< Of the heading that the order goes by.
        MeanToolTipRole,         ///< Of a heading.
    };

    struct Sorting {
        int column = -1;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    explicit ResultTableModel(QObject* parent = nullptr);

    void setView(const View& view);
    const View& view() const { return m_view; }
    const QList<TableColumn>& columns() const { return m_columns; }
    /// Neighbouring cells of a row are worked out together, when one of them is first asked for.
    TableCell cell(int row, int column) const;

    /// The column that the view's order goes by, if any.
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
