#include "ui/pages/table/result_header.h"

#include "models/items/result_table_model.h"
#include "ui/pages/table/cell_style.h"
#include "ui/theme/colours.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int mostHeadingLines = 4;

QFont headingFont(const QFont& font) {
    return scaledFont(font, 1, QFont::DemiBold);
}

} // namespace

ResultHeader::ResultHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setSectionsClickable(true);
    setMinimumSectionSize(48);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

QString ResultHeader::heading(int column) const {
    return dataOf(column, Qt::DisplayRole).toString();
}

QString ResultHeader::groupOf(int column) const {
    return dataOf(column, ResultTableModel::RunRole).value<ViewRun>().group;
}

int ResultHeader::groupTierHeight() const {
    return !groupOf(model()->columnCount() - 1).isEmpty() ? fontMetrics().height() + 10 : 0;
}

int ResultHeader::geomeanTierHeight() const {
    const QVariant mean = dataOf(0, ResultTableModel::CellRole);
    return mean.isValid() ? CellStyle(font()).rowHeight(int(mean.value<TableCell>().details.size())) + 6 : 0;
}

int ResultHeader::headingWidth(int column) const {
    const QFontMetrics metrics(headingFont(font()));
    const QString text = heading(column);
    const int whole = metrics.horizontalAdvance(text);
    int width = std::min(whole, std::max(9 * metrics.height(), whole * 2 / 5));
    for (const QString& word : text.split(' ')) {
        width = std::max(width, metrics.horizontalAdvance(word));
    }
    const int arrow = metrics.height() / 2;
    return std::min(width, 24 * metrics.height()) + arrow + 2 * CellStyle::padding;
}

int ResultHeader::wantedHeight() const {
    const QFontMetrics metrics(headingFont(font()));
    int height = metrics.height();
    for (int column = 0; column < std::min(count(), model()->columnCount()); ++column) {
        const int room = sectionSize(column) - 2 * CellStyle::padding;
        if (dataOf(column, ResultTableModel::ColumnRole).value<TableColumn>().kind ==
                TableColumn::Kind::Value &&
            metrics.horizontalAdvance(heading(column)) > room) {
            height = std::max(
                height, metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, heading(column)).height());
        }
    }
    height = std::min(height, mostHeadingLines * metrics.lineSpacing());
    return groupTierHeight() + height + 16 + geomeanTierHeight();
}

void ResultHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    const Colours colours(palette());
    const auto shown = dataOf(column, ResultTableModel::ColumnRole).value<TableColumn>();
    const auto run = dataOf(column, ResultTableModel::RunRole).value<ViewRun>();
    const QRect tier = rect.adjusted(0, groupTierHeight(), 0, -geomeanTierHeight());
    painter->fillRect(rect, colours.band);
    painter->fillRect(rect.x(), tier.bottom(), rect.width(), 1, colours.theme.tint(colours.text, 0.2));
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.theme.tint(colours.text, 0.2));
    if (run.isHighlighted) {
        painter->fillRect(rect.x(), tier.bottom() - 2, rect.width(), 3, runColour(run, colours.theme));
    }

    const QRect room = tier.adjusted(CellStyle::padding, 4, -CellStyle::padding, -9);
    const int flags =
        (shown.isNumeric() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom | Qt::TextWordWrap;
    QRect written;
    painter->setFont(headingFont(font()));
    painter->setPen(colours.text);
    painter->drawText(room, flags, heading(column), &written);
    if (const QVariant order = dataOf(column, ResultTableModel::SortOrderRole); order.isValid()) {
        const QPointF centre(shown.isNumeric() ? std::max(written.left() - 8, rect.x() + 5)
                                               : written.right() + 9,
                             room.bottom() + 1.5 - fontMetrics().height() / 2.0);
        const double tip = order.value<Qt::SortOrder>() == Qt::AscendingOrder ? -2.5 : 2.5;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colours.accent);
        painter->drawPolygon(QPolygonF({{-4, -tip}, {4, -tip}, {0, tip}}).translated(centre));
    }
    if (const QVariant mean = dataOf(column, ResultTableModel::CellRole); mean.isValid()) {
        const QRect pinned = rect.adjusted(0, tier.bottom() + 1 - rect.y(), 0, 0);
        CellStyle(font()).paint(*painter, pinned, mean.value<TableCell>(), shown.kind, colours, true);
    }
}

/// A group's name spans several sections, so it is painted over them.
void ResultHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    const Colours colours(palette());
    QPainter painter(viewport());
    painter.setFont(headingFont(font()));
    painter.setPen(colours.text);
    for (int first = 0, last = 0; first < count(); first = ++last) {
        const QString group = groupOf(first);
        while (last + 1 < count() && groupOf(last + 1) == group) {
            ++last;
        }
        const QRect span(QPoint(sectionViewportPosition(first) + CellStyle::padding, 4),
                         QPoint(sectionViewportPosition(last) + sectionSize(last) - CellStyle::padding,
                                groupTierHeight()));
        // Centre the name in the visible part of its group, clear of the frozen result column.
        const QRect inSight = span & viewport()->rect().adjusted(sectionSize(0), 0, 0, 0);
        if (!group.isEmpty() && !inSight.isEmpty()) {
            painter.fillRect(span.x(), span.bottom(), span.width(), 1, colours.theme.axis);
            const QString name = painter.fontMetrics().elidedText(group, Qt::ElideMiddle, inSight.width());
            painter.drawText(inSight, Qt::AlignCenter | Qt::TextSingleLine, name == u"…" ? QString() : name);
        }
    }
}

bool ResultHeader::viewportEvent(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr || help->y() < height() - geomeanTierHeight()) {
        return QHeaderView::viewportEvent(event);
    }
    const int column = logicalIndexAt(help->pos());
    QToolTip::showText(help->globalPos(), dataOf(column, ResultTableModel::MeanToolTipRole).toString(), this);
    return true;
}

} // namespace benchloupe
