#pragma once

#include <QSet>
#include <QTableView>

#include <functional>
#include <optional>

namespace benchloupe {

/// A table view that selects whole rows and scrolls by the pixel. Its selection and scroll position can
/// survive a reset of the model, because rows are recognised by their rowKeyRole.
class RowsView : public QTableView {
    Q_OBJECT

public:
    explicit RowsView(QWidget* parent);

    /// Calls `reset`, which resets the model, and then restores the selection and the scroll position. Both
    /// are remembered across resets until the user changes them. Example: a selected row that a filter hides
    /// is selected again when the filter is cleared.
    void keepingPlace(const std::function<void()>& reset);
    void forgetPlace();

    /// The selected rows, ascending.
    QList<int> selectedRows() const;
    /// The selected row that has the cursor, else the first selected, else the first in sight; or -1.
    int leadingRow() const;
    /// The first visible row, or the next if under a third of it (or of the viewport) shows. -1 if there are
    /// no rows.
    int firstInSight() const;
    /// Scrolls so that the row starts `offset` pixels below the viewport's top, as far as scrolling allows.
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
    /// The keys from the top visible row downwards. The first that still exists after a reset is scrolled to
    /// the top.
    QList<qint64> m_keysFromTop;
    int m_topOffset = 0;
    std::optional<int> m_restoredScroll;
};

} // namespace benchloupe
