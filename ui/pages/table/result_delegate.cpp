#include "ui/pages/table/result_delegate.h"

#include "models/items/result_table_model.h"
#include "ui/theme/colours.h"

#include <QAbstractItemView>
#include <QPainter>

namespace benchloupe {

ResultDelegate::ResultDelegate(QAbstractItemView* parent)
    : QAbstractItemDelegate(parent), m_style(parent->font()) {}

void ResultDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const Colours colours(option.palette);
    const auto cell = index.data(ResultTableModel::CellRole).value<TableCell>();
    const auto column = index.data(ResultTableModel::ColumnRole).value<TableColumn>();
    const QRect& rect = option.rect;
    if (isRealDifference(cell.verdict)) {
        painter->fillRect(rect, verdictBackground(*cell.verdict, colours.theme));
    } else if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect, colours.selection);
    } else if (index.data(ResultTableModel::RunRole).value<ViewRun>().isHighlighted) {
        painter->fillRect(rect, colours.band);
    }
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.theme.grid);
    // The result column is painted by a second view, which never has the focus itself.
    const auto* table = static_cast<const QAbstractItemView*>(parent());
    if (table->hasFocus() && table->currentIndex() == index) {
        painter->setPen(colours.accent);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(rect).adjusted(0.5, 0.5, -1, -1));
    }
    m_style.paint(*painter, rect, cell, column.kind, colours);
}

QSize ResultDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const auto cell = index.data(ResultTableModel::CellRole).value<TableCell>();
    return {m_style.widthOf(cell, index.data(ResultTableModel::ColumnRole).value<TableColumn>().kind),
            m_style.rowHeight(int(cell.details.size()))};
}

} // namespace benchloupe
