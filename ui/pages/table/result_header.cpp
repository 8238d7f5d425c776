#include "ui/pages/table/result_header.h"

#include "models/items/item_roles.h"
#include "models/items/result_table_model.h"
#include "ui/pages/table/cell_style.h"
#include "ui/theme/page_style.h"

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

ResultHeader::ResultHeader(const ResultTableModel& model, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), m_model(model) {
    setSectionsClickable(true);
    setMinimumSectionSize(48);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

QString ResultHeader::heading(int column) const {
    return columnHeading(m_model.view(), m_model.columns()[column]);
}

QString ResultHeader::groupOf(int column) const {
    const int run = m_model.columns().value(column).run;
    return run < 0 ? QString() : m_model.view().runs[run].group;
}

int ResultHeader::groupTierHeight() const {
    return m_model.view().isGrouped() ? fontMetrics().height() + 10 : 0;
}

int ResultHeader::geomeanTierHeight() const {
    const ViewOptions& options = m_model.view().options;
    return options.geomean ? CellStyle(font()).rowHeight(options.detailedTable ? 1 : 0) + 6 : 0;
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
    for (int column = 0; column < std::min(count(), m_model.columnCount()); ++column) {
        const int room = sectionSize(column) - 2 * CellStyle::padding;
        if (m_model.columns()[column].kind == TableColumn::Kind::Value &&
            metrics.horizontalAdvance(heading(column)) > room) {
            height = std::max(
                height, metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, heading(column)).height());
        }
    }
    height = std::min(height, mostHeadingLines * metrics.lineSpacing());
    return groupTierHeight() + height + 16 + geomeanTierHeight();
}

void ResultHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    const PageColours colours(palette());
    const View& view = m_model.view();
    const TableColumn& shown = m_model.columns()[column];
    const QRect tier = rect.adjusted(0, groupTierHeight(), 0, -geomeanTierHeight());
    painter->fillRect(rect, colours.band);
    painter->fillRect(rect.x(), tier.bottom(), rect.width(), 1, colours.theme.tint(colours.text, 0.2));
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours.theme.tint(colours.text, 0.2));
    if (shown.isNumeric() && view.runs[shown.run].isHighlighted) {
        painter->fillRect(rect.x(), tier.bottom() - 2, rect.width(), 3,
                          runColour(view.runs[shown.run], colours.theme));
    }

    const QRect room = tier.adjusted(CellStyle::padding, 4, -CellStyle::padding, -9);
    const int flags =
        (shown.isNumeric() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom | Qt::TextWordWrap;
    QRect written;
    painter->setFont(headingFont(font()));
    painter->setPen(colours.text);
    painter->drawText(room, flags, heading(column), &written);
    if (const ResultTableModel::Sorting sorting = m_model.sorting(); sorting.column == column) {
        const QPointF centre(shown.isNumeric() ? std::max(written.left() - 8, rect.x() + 5)
                                               : written.right() + 9,
                             room.bottom() + 1.5 - fontMetrics().height() / 2.0);
        const double tip = sorting.order == Qt::AscendingOrder ? -2.5 : 2.5;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colours.accent);
        painter->drawPolygon(QPolygonF({{-4, -tip}, {4, -tip}, {0, tip}}).translated(centre));
    }
    if (view.options.geomean) {
        const QRect pinned = rect.adjusted(0, tier.bottom() + 1 - rect.y(), 0, 0);
        CellStyle(font()).paint(*painter, pinned, geomeanCell(view, shown), shown.kind, colours, true);
    }
}

/// A group's name spans several sections, so it is painted over them.
void ResultHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    const PageColours colours(palette());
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
        // The name stays within the part of its group that the result column does not cover.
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
    QToolTip::showText(help->globalPos(),
                       toolTipOf(geomeanCellDetails(m_model.view(), m_model.columns().value(column))), this);
    return true;
}

} // namespace benchloupe
