#include "ui/pages/charts/jump_list.h"

#include "ui/theme/colours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int jumpMargin = 12;

QRect roomForOptions(const QRect& row) {
    return row.adjusted(2 * jumpMargin, 0, -jumpMargin / 2, 0);
}

class JumpListDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours colours(option.palette);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.selection);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colours.accent);
        }
        if (static_cast<const JumpList*>(parent())->isMarked(index.row())) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(5, option.rect.height() - 1)),
                              colours.accent);
        }
        const QString label = index.data().toString();
        if (index.data(JumpListModel::isOptionsRole).toBool()) {
            const QRect room = roomForOptions(option.rect);
            const bool isWrapped = option.rect.height() > 2 * option.fontMetrics.height();
            painter->setPen(option.state.testFlag(QStyle::State_Selected) ? colours.text : colours.muted);
            painter->drawText(room, Qt::AlignVCenter | (isWrapped ? Qt::TextWordWrap : Qt::TextSingleLine),
                              option.fontMetrics.elidedText(label, Qt::ElideMiddle,
                                                            isWrapped ? room.width() * 8 / 5 : room.width()));
            return;
        }
        const QRect room = option.rect.adjusted(jumpMargin, 0, -jumpMargin, 0);
        const QString count = index.data(JumpListModel::countRole).toString();
        const int titleWidth = room.width() - option.fontMetrics.horizontalAdvance(count) - 8;
        painter->setPen(colours.muted);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, count);
        painter->setPen(colours.text);
        painter->drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(label, Qt::ElideMiddle, titleWidth));
    }

    /// Long options wrap onto a second line before they are elided, because two entries may differ in only
    /// one word or digit.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int room = roomForOptions(static_cast<const QListView*>(parent())->viewport()->rect()).width();
        const bool isWrapped = index.data(JumpListModel::isOptionsRole).toBool() &&
                               option.fontMetrics.horizontalAdvance(index.data().toString()) >= room;
        return {1, option.fontMetrics.height() * (isWrapped ? 2 : 1) + 11};
    }
};

} // namespace

JumpList::JumpList(QWidget* parent) : QListView(parent) {
    setObjectName("jumpList");
    setAccessibleName("Tests");
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new JumpListDelegate(this));
    setModel(&m_model);
}

void JumpList::setTitles(const QStringList& titles, const JumpListModel::OptionsOfChart& optionsOf) {
    const QScopedValueRollback busy(m_isSyncing, true);
    const int scrolled = verticalScrollBar()->value();
    m_model.setTitles(titles, optionsOf);
    constexpr int mostRowsMeasured = 200;
    setUniformItemSizes(m_model.rowCount() > mostRowsMeasured);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void JumpList::follow(int chart) {
    if (!m_isSyncing) {
        const QScopedValueRollback busy(m_isSyncing, true);
        setCurrentIndex(m_model.index(m_model.rowOfChart(chart)));
    }
}

void JumpList::markSelected(const QList<int>& charts) {
    m_marked.clear();
    for (const int chart : charts.size() > 1 ? charts : QList<int>()) {
        m_marked.insert(m_model.rowOfChart(chart));
    }
    viewport()->update();
}

int JumpList::neededWidth() const {
    constexpr int mostMeasured = 60;
    int widest = 0;
    for (int row = 0; row < std::min(m_model.rowCount(), mostMeasured); ++row) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_model.index(row).data().toString()));
    }
    return widest + 5 * jumpMargin;
}

void JumpList::jumpTo(int chart) {
    const QScopedValueRollback busy(m_isSyncing, true);
    emit jumpRequested(chart);
}

void JumpList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!m_isSyncing && current.isValid()) {
        jumpTo(m_model.firstChartOf(current.row()));
    }
}

void JumpList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
}

void JumpList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit toggleRequested(m_model.chartsOf(index.row()));
        return;
    }
    if (index.isValid() && index == currentIndex()) {
        jumpTo(m_model.firstChartOf(index.row()));
    }
    QListView::mousePressEvent(event);
}

} // namespace benchloupe
