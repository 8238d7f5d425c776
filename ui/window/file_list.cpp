#include "ui/window/file_list.h"

#include "models/items/item_roles.h"
#include "ui/theme/colours.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace benchloupe {
namespace {

constexpr int mostFilesInSight = 6;

class ListedFileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() * 2 + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(Colours(option.palette).selection);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 5, 5);
        }
        const QRect area = option.rect.adjusted(10, 7, -10, -7);
        const auto drawLine = [&](int role, Qt::Alignment place, Qt::TextElideMode shortening) {
            const QString text = index.data(role).toString().simplified();
            painter->drawText(area, int(place),
                              option.fontMetrics.elidedText(text, shortening, area.width()));
        };
        painter->setPen(option.palette.color(QPalette::Link));
        drawLine(Qt::DisplayRole, Qt::AlignTop, Qt::ElideRight);
        painter->setPen(Colours(option.palette).quiet);
        const bool isPath = index.data(Qt::AccessibleDescriptionRole).toString().contains('/');
        drawLine(Qt::AccessibleDescriptionRole, Qt::AlignBottom, isPath ? Qt::ElideMiddle : Qt::ElideRight);
        painter->restore();
    }
};

} // namespace

FileList::FileList(const QList<ListedFile>& files, const std::function<void(const SourceBatch&)>& open,
                   QWidget* parent)
    : QListWidget(parent) {
    setItemDelegate(new ListedFileDelegate(this));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (const ListedFile& file : files) {
        auto* entry = new QListWidgetItem(file.title, this);
        entry->setData(Qt::AccessibleDescriptionRole, file.detail);
        entry->setToolTip(toolTipOf({file.title + '\n' + file.detail}));
    }
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(this, signal, this,
                [files, open](const QModelIndex& index) { open(files[index.row()].files); });
    }
}

QSize FileList::sizeHint() const {
    return {0, std::min(count(), mostFilesInSight) * sizeHintForRow(0)};
}

} // namespace benchloupe
