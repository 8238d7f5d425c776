#pragma once

#include <QTableWidget>

namespace benchloupe {

class TableImport;

/// A table's first cells, with a role and a meaning to choose above each column.
class ColumnGrid : public QTableWidget {
public:
    explicit ColumnGrid(TableImport& import, QWidget* parent = nullptr);
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showReading();
    void showCells();
    void fitColumns();
    QWidget* roleBox(int column);
    QWidget* meaningButton(int column);
    void askForUnit(int column);

    TableImport& m_import;
    QStringList m_headings;
    int m_headingLine = -1;
};

} // namespace benchloupe
