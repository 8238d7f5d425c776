#pragma once

#include "models/analysis/view/view.h"
#include "ui/pages/table/cell_style.h"
#include "ui/widgets/rows_view.h"

namespace benchloupe {

class ResultHeader;
class ResultTableModel;

/// The table of results. Its first column is frozen: a second view lies over it and does not scroll sideways.
class ResultTableView : public RowsView {
    Q_OBJECT

public:
    ResultTableView(ResultTableModel& model, QWidget* parent);

    void showView(const View& view);
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    void headingClicked(int column);
    void headingMenuRequested(int column, const QPoint& globalPosition);

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ResultHeader* makeHeader(QTableView* table);
    void measureColumns();
    void applySizes();

    ResultTableModel& m_model;
    CellStyle m_style;
    QTableView* m_frozen;
    ResultHeader* m_header = nullptr;
    QList<int> m_neededWidths;
    QHash<QString, int> m_draggedWidths; ///< Widths that the user dragged, by column name.
    bool m_isSizing = false;
};

} // namespace benchloupe
