#pragma once

#include <QSet>
#include <QTableView>

#include <functional>
#include <optional>

namespace benchloupe {

/// Whole rows that scroll by the pixel, and whose selection and scroll position follow their rowKeyRole
/// through a reset of the model.
class RowsView : public QTableView {
    Q_OBJECT

public:
    explicit RowsView(QWidget* parent);

    /// Calls a function that resets the model. A row that goes away and comes back is selected, or at the
    /// top, as it was, unless the user has chosen otherwise in between.
    void keepingPlace(const std::function<void()>& reset);
    void forgetPlace();

    /// Ascending.
    QList<int> selectedRows() const;
    /// The selected row that has the cursor, else the first selected, else the first in sight; or -1.
    int leadingRow() const;
    /// The first row of which a fair part is in sight, or -1.
    int firstInSight() const;
    /// Puts a row that many pixels below the viewport's top, as far as scrolling allows.
    virtual void placeRow(int row, int offset);

signals:
    void rowSelectionChanged();
    void copyRequested();
    /// A double click, or Enter.
    void opened(const QModelIndex& index);
    void menuRequested(const QPoint& globalPosition);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    qint64 keyOf(int row) const;
    void rememberPlace();
    void restorePlace();

    QSet<qint64> m_selectedKeys;
    std::optional<qint64> m_currentKey;
    int m_currentColumn = 0;
    bool m_isSelectionRemembered = false;
    QList<qint64> m_keysFromTop; ///< The first of these that survives goes to the top.
    int m_topOffset = 0;
    std::optional<int> m_restoredScroll;
};

} // namespace benchloupe
