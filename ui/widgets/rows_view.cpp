#include "ui/widgets/rows_view.h"

#include "models/items/item_roles.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace benchloupe {

RowsView::RowsView(QWidget* parent) : QTableView(parent) {
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    horizontalScrollBar()->setSingleStep(2 * fontMetrics().height());
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QAbstractItemView::doubleClicked, this, &RowsView::opened);
}

void RowsView::keepingPlace(const std::function<void()>& reset) {
    rememberPlace();
    reset();
    restorePlace();
}

void RowsView::forgetPlace() {
    selectionModel()->clear();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
    m_isSelectionRemembered = false;
    m_restoredScroll.reset();
}

QList<int> RowsView::selectedRows() const {
    // QItemSelectionModel::selectedRows() takes seconds for thousands of wide rows.
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.append(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

int RowsView::leadingRow() const {
    const QList<int> selected = selectedRows();
    if (selected.isEmpty()) {
        return firstInSight();
    }
    return selected.contains(currentIndex().row()) ? currentIndex().row() : selected.first();
}

int RowsView::firstInSight() const {
    const int first = rowAt(0);
    if (first < 0 || first + 1 == model()->rowCount()) {
        return first;
    }
    const int inSight = rowViewportPosition(first) + rowHeight(first);
    return inSight < std::min(rowHeight(first), viewport()->height()) / 3 ? first + 1 : first;
}

void RowsView::placeRow(int row, int offset) {
    updateGeometries();
    verticalScrollBar()->setValue(verticalHeader()->sectionPosition(row) - offset);
}

qint64 RowsView::keyOf(int row) const {
    return model()->index(row, 0).data(rowKeyRole).toLongLong();
}

void RowsView::rememberPlace() {
    if (!m_isSelectionRemembered) {
        m_selectedKeys.clear();
        for (const int row : selectedRows()) {
            m_selectedKeys.insert(keyOf(row));
        }
        m_currentKey.reset();
    }
    if (currentIndex().isValid()) {
        m_currentKey = keyOf(currentIndex().row());
        m_currentColumn = currentIndex().column();
    }
    if (m_restoredScroll == verticalScrollBar()->value()) {
        return;
    }
    m_keysFromTop.clear();
    // A list that is scrolled to the very top stays there, so that rows added at the start are seen.
    if (const int top = rowAt(0); top >= 0 && verticalScrollBar()->value() > 0) {
        m_topOffset = rowViewportPosition(top);
        for (int row = top; row < model()->rowCount(); ++row) {
            m_keysFromTop.append(keyOf(row));
        }
    }
}

void RowsView::restorePlace() {
    const int rowCount = model()->rowCount();
    const int lastColumn = model()->columnCount() - 1;
    QHash<qint64, int> rows;
    QItemSelection selection;
    if (!m_keysFromTop.isEmpty() || !m_selectedKeys.isEmpty() || m_currentKey) {
        rows.reserve(m_keysFromTop.isEmpty() ? 1 : rowCount);
        for (int row = 0; row < rowCount; ++row) {
            const qint64 key = keyOf(row);
            if (!m_keysFromTop.isEmpty() || key == m_currentKey) {
                rows.insert(key, row);
            }
            if (m_selectedKeys.contains(key)) {
                const bool extends = !selection.isEmpty() && selection.last().bottom() == row - 1;
                const int first = extends ? selection.takeLast().top() : row;
                selection.append({model()->index(first, 0), model()->index(row, lastColumn)});
            }
        }
    }
    if (m_currentKey && rows.contains(*m_currentKey)) {
        const bool scrolls = hasAutoScroll();
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(
            model()->index(rows[*m_currentKey], std::min(m_currentColumn, lastColumn)),
            QItemSelectionModel::NoUpdate);
        setAutoScroll(scrolls);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_isSelectionRemembered = true;

    const auto top = std::ranges::find_if(m_keysFromTop, [&](qint64 key) { return rows.contains(key); });
    if (top != m_keysFromTop.end()) {
        placeRow(rows[*top], top == m_keysFromTop.begin() ? m_topOffset : 0);
    } else if (rowCount > 0) {
        placeRow(0, 0);
    } else {
        updateGeometries();
    }
    m_restoredScroll = verticalScrollBar()->value();
}

void RowsView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    m_isSelectionRemembered = false;
    emit rowSelectionChanged();
}

void RowsView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        emit copyRequested();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               currentIndex().isValid()) {
        emit opened(currentIndex());
    } else if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection()) {
        clearSelection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RowsView::contextMenuEvent(QContextMenuEvent* event) {
    if (!selectionModel()->hasSelection() && currentIndex().isValid() &&
        event->reason() == QContextMenuEvent::Keyboard) {
        setCurrentIndex(currentIndex());
    }
    emit menuRequested(event->globalPos());
}

} // namespace benchloupe
