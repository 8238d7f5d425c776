#include "ui/widgets/fitted_rows_view.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace benchloupe {

FittedRowsView::FittedRowsView(QWidget* parent) : RowsView(parent) {
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came and went would change the width, and with it the row heights that decide whether
    // the bar is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void FittedRowsView::reset() {
    const QScopedValueRollback fitting(m_isFitting, true);
    m_fitted.clear();
    RowsView::reset();
}

int FittedRowsView::fitRow(int row) {
    if (!m_fitted.contains(row)) {
        QStyleOptionViewItem option;
        initViewItemOption(&option);
        int height = 1;
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (!isColumnHidden(column)) {
                option.rect = QRect(0, 0, columnWidth(column), 0);
                height =
                    std::max(height, itemDelegate()->sizeHint(option, model()->index(row, column)).height());
            }
        }
        if (m_fitted.isEmpty()) {
            verticalHeader()->setDefaultSectionSize(height);
        }
        setRowHeight(row, height);
        m_fitted.insert(row);
    }
    return rowHeight(row);
}

void FittedRowsView::placeRow(int row, int offset) {
    // Until it is shown, the view does not know its width.
    if (!isVisible()) {
        RowsView::placeRow(row, offset);
        return;
    }
    const QScopedValueRollback fitting(m_isFitting, true);
    if (m_fitted.isEmpty()) {
        m_fittedWidth = viewport()->width();
        fitColumns(m_fittedWidth);
    }
    const int room = viewport()->height();
    offset = std::max(offset, 1 - fitRow(row));
    int top = offset;
    int above = row;
    while (top > 0 && above > 0) {
        top -= fitRow(--above);
    }
    // Measure the rows below. The list cannot scroll past either end, so if the rows above do not fill their
    // space, more rows come into view below, and the other way round.
    int bottom = offset - std::max(top, 0);
    top = std::min(top, 0);
    for (int below = row; bottom < room && below < model()->rowCount(); ++below) {
        bottom += fitRow(below);
    }
    for (top += room - std::min(bottom, room); top > 0 && above > 0;) {
        top -= fitRow(--above);
    }
    RowsView::placeRow(row, offset);
}

void FittedRowsView::fitRowsInSight() {
    const int first = rowAt(0);
    if (m_isFitting || first < 0) {
        return;
    }
    const int bottomRow = rowAt(viewport()->height() - 1);
    const int last = bottomRow < 0 ? model()->rowCount() - 1 : bottomRow;
    int anchor = -1;
    bool isFitted = true;
    for (int row = last; row >= first; --row) {
        anchor = m_fitted.contains(row) ? row : anchor;
        isFitted = isFitted && m_fitted.contains(row);
    }
    if (isFitted) {
        return;
    }
    const QScrollBar& bar = *verticalScrollBar();
    if (bar.value() == 0) {
        placeRow(0, 0);
    } else if (bar.value() == bar.maximum() && anchor < 0 && !m_fitted.isEmpty()) {
        const QScopedValueRollback fitting(m_isFitting, true);
        placeRow(last, viewport()->height() - fitRow(last));
    } else {
        anchor = std::max(anchor, first);
        placeRow(anchor, rowViewportPosition(anchor));
    }
    viewport()->update();
}

void FittedRowsView::refit() {
    m_fitted.clear();
    fitRowsInSight();
}

void FittedRowsView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    if (!index.isValid()) {
        return;
    }
    const int row = index.row();
    const int room = viewport()->height();
    const int top = rowViewportPosition(row);
    if (hint == EnsureVisible && top < room && top + rowHeight(row) > 0 &&
        (QGuiApplication::mouseButtons() != Qt::NoButton || (top >= 0 && top + rowHeight(row) <= room))) {
        // No scrolling is needed if the row is wholly visible. During a click a partly visible row also
        // stays, so that it does not move from under the pointer.
        return;
    }
    placeRow(row, 0);
    if (hint == EnsureVisible && top > 0 && rowHeight(row) < room) {
        placeRow(row, room - rowHeight(row));
    }
}

void FittedRowsView::scrollContentsBy(int dx, int dy) {
    RowsView::scrollContentsBy(dx, dy);
    fitRowsInSight();
}

void FittedRowsView::resizeEvent(QResizeEvent* event) {
    if (viewport()->width() != m_fittedWidth) {
        m_fitted.clear();
    }
    {
        const QScopedValueRollback fitting(m_isFitting, true);
        RowsView::resizeEvent(event);
    }
    fitRowsInSight();
}

void FittedRowsView::showEvent(QShowEvent* event) {
    RowsView::showEvent(event);
    fitRowsInSight();
}

void FittedRowsView::changeEvent(QEvent* event) {
    RowsView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        refit();
    }
}

void FittedRowsView::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    switch (event->key()) {
    // A row may be taller than the viewport, so these keys scroll by a page instead of moving the cursor.
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                          : QScrollBar::SliderPageStepAdd);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        setCurrentIndex(model()->index(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1, 0));
        scrollTo(currentIndex());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        // If the cursor has been scrolled out of view, it restarts at the first visible row.
        if (event->modifiers() == Qt::NoModifier &&
            (row < 0 || !visualRect(currentIndex()).intersects(viewport()->rect()))) {
            setCurrentIndex(model()->index(rowAt(0), 0));
            break;
        }
        [[fallthrough]];
    default:
        RowsView::keyPressEvent(event);
    }
}

} // namespace benchloupe
