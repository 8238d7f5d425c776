#include "ui/pages/article/article_parts.h"

#include "charts/export/chart_artist.h"
#include "models/text/phrases.h"
#include "ui/pages/article/article_model.h"
#include "ui/theme/colours.h"

#include <QListView>
#include <QPainter>

namespace benchloupe {
namespace {

constexpr int pinPictureHeight = 92;

class PinDelegate : public QAbstractItemDelegate {
public:
    PinDelegate(ArticleModel& model, QObject* parent) : QAbstractItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, pinPictureHeight + 2 * option.fontMetrics.height() + 30};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(10, 4, -10, -4);
        const QRect room = card.adjusted(10, 7, -10, -7);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isSelected ? QPen(colours.accent, 2) : QPen(colours.hairline, 1));
        painter->setBrush(colours.paper);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        ArticleModel::Card& shown = m_model.card(index.row());
        const qsizetype charts = shown.shown.charts.size();
        const auto write = [&](const QString& text, Qt::Alignment edge, const QColor& colour,
                               QFont::Weight weight) {
            painter->setFont(scaledFont(option.font, weight == QFont::Normal ? 0.92 : 1, weight));
            painter->setPen(colour);
            painter->drawText(room, int(edge),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        write(charts > 1 ? counted(charts, "chart") : shown.spec.title, Qt::AlignTop, colours.text,
              QFont::DemiBold);
        const QString warning = m_model.warningOf(index.row());
        write(warning.isEmpty() ? index.data().toString() : warning, Qt::AlignBottom,
              warning.isEmpty() ? colours.muted : colours.warning, QFont::Normal);
        const double ratio = painter->device()->devicePixelRatio();
        if (shown.picture.width() != qRound(room.width() * ratio)) {
            shown.picture = pictureOf(shown, QSize(room.width(), pinPictureHeight), ratio);
        }
        painter->drawPixmap(room.left(), room.top() + option.fontMetrics.height() + 4, shown.picture);
        painter->restore();
    }

private:
    /// A thumbnail: the chart scaled to the width of `size`, and cut off at its height.
    QPixmap pictureOf(const ArticleModel::Card& card, const QSize& size, double ratio) const {
        constexpr int mostRows = 24;
        const ExportSettings& settings = card.shown.settings;
        const ChartTheme theme = themeFor(settings);
        const ChartLayout layout = m_model.renderer().layOut(cappedChart(card.spec, mostRows), settings.width,
                                                             theme, renderOptionsFor(settings));
        QPixmap picture(size * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(theme.paper());
        QPainter painter(&picture);
        painter.scale(size.width() / layout.size.width(), size.width() / layout.size.width());
        m_model.renderer().paint(painter, layout, {});
        return picture;
    }

    ArticleModel& m_model;
};

} // namespace

QListView* makePinList(ArticleModel& model) {
    auto* list = new QListView;
    list->setObjectName("pins");
    list->setAccessibleName("Charts of the article");
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setBackgroundRole(QPalette::Window);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setUniformItemSizes(true);
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setItemDelegate(new PinDelegate(model, list));
    list->setModel(&model);
    list->setFixedWidth(list->fontMetrics().averageCharWidth() * 34);
    return list;
}

} // namespace benchloupe
