#pragma once

#include "ui/pages/table/cell_style.h"

#include <QAbstractItemDelegate>

namespace benchloupe {

class ResultDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    explicit ResultDelegate(QAbstractItemView* parent);

    void setFont(const QFont& font) { m_style = CellStyle(font); }
    const CellStyle& style() const { return m_style; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    CellStyle m_style;
};

} // namespace benchloupe
