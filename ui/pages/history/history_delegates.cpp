#include "ui/pages/history/history_delegates.h"

#include "models/items/history_table_model.h"
#include "ui/theme/colours.h"

#include <QPainter>

namespace benchloupe {
namespace {

constexpr int eventPadding = 7;

void drawSparkline(QPainter& painter, const QRectF& room, const QList<double>& values) {
    const auto [low, high] = std::ranges::minmax(values);
    // The values are logarithms. A span of at least 0.2 (about 20%) keeps small noise looking flat.
    const double span = std::max(high - low, 0.2);
    QPolygonF line;
    const qsizetype stride =
        std::max<qsizetype>(values.size() / qsizetype(2 * std::max(room.width(), 1.0)), 1);
    for (qsizetype at = (values.size() - 1) % stride; at < values.size(); at += stride) {
        line << QPointF(room.left() + room.width() * double(at) / double(values.size() - 1),
                        room.center().y() - room.height() * (values[at] - (low + high) / 2) / span);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolyline(line);
}

} // namespace

void EventDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const Colours colours(option.palette);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours.accent) : Qt::NoPen);
    painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? colours.selection : colours.band);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -4.5), 6, 6);
    QRect room = option.rect.adjusted(10, eventPadding, -8, 0);
    const QStringList lines = index.data().toString().split('\n');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const bool isWorse = lines[at].contains(u'✗');
        const bool isMixed = isWorse == lines[at].contains(u'✓');
        painter->setFont(scaledFont(option.font, at > 1 ? 0.9 : 1, at == 0 ? QFont::Bold : QFont::Normal));
        painter->setPen(at > 1 ? colours.warning
                        : at == 0 || isMixed
                            ? colours.text
                            : verdictColour(isWorse ? Verdict::Worse : Verdict::Better, colours.theme));
        painter->drawText(room, Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(lines[at], Qt::ElideRight, room.width()));
        room.translate(0, option.fontMetrics.height());
    }
    painter->restore();
}

QSize EventDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {0, int(index.data().toString().count('\n') + 1) * option.fontMetrics.height() + 2 * eventPadding +
                   4};
}

void HistoryCellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    const Colours colours(option.palette);
    const QRect room = option.rect.adjusted(6, 3, -6, -3);
    painter->save();
    painter->fillRect(option.rect,
                      option.state.testFlag(QStyle::State_Selected) ? colours.selection : colours.paper);
    if (const auto values = index.data(HistoryTableModel::valuesRole).value<QList<double>>();
        values.size() > 1) {
        painter->setPen(inkColour({.slot = 0}, colours.theme));
        drawSparkline(*painter, room, values);
    } else {
        const QVariant verdict = index.data(HistoryTableModel::verdictRole);
        painter->setFont(option.font);
        painter->setPen(verdict.isValid() ? verdictColour(Verdict(verdict.toInt()), colours.theme)
                        : index.column() == HistoryTableModel::Name ? colours.text
                                                                    : colours.muted);
        painter->drawText(
            room, Qt::AlignVCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
    }
    painter->restore();
}

} // namespace benchloupe
