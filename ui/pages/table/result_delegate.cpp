#include "ui/pages/table/result_delegate.h"

#include "models/items/result_table_model.h"
#include "ui/theme/page_style.h"

#include <QAbstractItemView>
#include <QPainter>

namespace benchloupe {

ResultDelegate::ResultDelegate(const ResultTableModel& model, QAbstractItemView* parent)
    : QAbstractItemDelegate(parent), m_model(model), m_style(parent->font()) {}

int ResultDelegate::rowHeight() const {
    return m_style.rowHeight(m_model.view().options.detailedTable ? 2 : 1);
}

void ResultDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const PageColours colours(option.palette);
    const TableCell cell = m_model.cell(index.row(), index.column());
    const TableColumn& column = m_model.columns()[index.column()];
    const QRect& rect = option.rect;
    if (isRealDifference(cell.verdict)) {
        painter->fillRect(rect, verdictBackground(*cell.verdict, colours.theme));
    } else if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect, colours.selection);
    } else if (column.isNumeric() && m_model.view().runs[column.run].isHighlighted) {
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
    return {
        m_style.widthOf(m_model.cell(index.row(), index.column()), m_model.columns()[index.column()].kind),
        rowHeight()};
}

} // namespace benchloupe
