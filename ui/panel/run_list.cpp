#include "ui/panel/run_list.h"

#include "charts/spec/chart_theme.h"
#include "models/items/item_roles.h"
#include "ui/actions/run_commands.h"
#include "ui/theme/colours.h"
#include "ui/widgets/actions.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>
#include <functional>

namespace benchloupe {
namespace {

/// The least height of a long list, in rows. The half row shows that the list scrolls.
constexpr double fewestRunRowsInSight = 8.5;

QRect runCheckArea(const QRect& row) {
    return {row.left(), row.top(), 22, row.height()};
}

QRect runSwatchArea(const QRect& row) {
    return {row.left() + 22, row.top(), 18, row.height()};
}

class RunDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() + 9};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto run = index.data(RunListModel::runRole).value<ViewRun>();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool hasCursor = option.state.testFlag(QStyle::State_HasFocus) &&
                               option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter->setPen(hasCursor ? QPen(accent) : Qt::NoPen);
        painter->setBrush(isSelected ? blended(option.palette.color(QPalette::Window), accent, 0.18)
                                     : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        QStyleOptionButton check;
        check.palette = option.palette;
        check.rect = QRect(option.rect.left() + 4, option.rect.center().y() - 6, 14, 14);
        check.state = QStyle::State_Enabled | (run.isVisible ? QStyle::State_On : QStyle::State_Off);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &check, painter, option.widget);

        painter->setPen(Qt::NoPen);
        painter->setBrush(runColour(run, ChartTheme::fromPalette(option.palette)));
        painter->drawRoundedRect(QRect(runSwatchArea(option.rect).center() - QPoint(5, 5), QSize(12, 12)), 2,
                                 2);
        paintName(*painter, option, run, run.isBaseline && index.model()->rowCount() > 1);
        painter->restore();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        const bool isOnCheck = mouse != nullptr && mouse->button() == Qt::LeftButton &&
                               runCheckArea(option.rect).contains(mouse->pos());
        const bool isSpace =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (isSpace || (isOnCheck && event->type() == QEvent::MouseButtonRelease)) {
            model->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                           Qt::CheckStateRole);
        }
        return isSpace || isOnCheck;
    }

private:
    static void paintName(QPainter& painter, const QStyleOptionViewItem& option, const ViewRun& run,
                          bool isTagged) {
        QRect area = option.rect.adjusted(44, 0, -4, 0);
        QFont font = option.font;
        if (isTagged) {
            font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
            painter.setFont(font);
            painter.setPen(Colours(option.palette).quiet);
            painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, "baseline");
            area.setRight(area.right() - painter.fontMetrics().horizontalAdvance("baseline") - 6);
        }
        font = option.font;
        font.setBold(run.isHighlighted);
        painter.setFont(font);
        painter.setPen(run.isVisible ? option.palette.color(QPalette::WindowText)
                                     : Colours(option.palette).quiet);
        // Elide the middle, because run names tend to differ at the start or the end.
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(run.name, Qt::ElideMiddle, area.width()));
    }
};

} // namespace

RunList::RunList(RunCommands& runs) : m_runs(runs) {
    setObjectName("runs");
    setAccessibleName("Runs");
    setModel(&runs.model());
    setSelectionModel(&runs.selection());
    setItemDelegate(new RunDelegate(this));
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    viewport()->setBackgroundRole(QPalette::Window);
    nowAndOn(&runs.model(), &QAbstractItemModel::modelReset, this, [this] {
        const int rows = model()->rowCount();
        const int rowHeight = std::max(0, sizeHintForRow(0));
        setMinimumHeight(int((rows > fewestRunRowsInSight + 2 ? fewestRunRowsInSight : rows) * rowHeight));
        setMaximumHeight(std::min(rows, 1000) * rowHeight);
    });
}

int RunList::neededWidth() const {
    QList<int> widths;
    for (int row = 0; row < m_runs.model().rowCount(); ++row) {
        const ViewRun& run = m_runs.model().run(row);
        widths.append(fontMetrics().horizontalAdvance(run.name + (run.isBaseline ? " baseline" : "")));
    }
    std::ranges::sort(widths, std::greater());
    return runSwatchArea({}).right() + widths.value(widths.size() / 10) + 12;
}

bool RunList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QListView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString text =
        index.data().toString() + '\n' + index.data(Qt::AccessibleDescriptionRole).toString();
    QToolTip::showText(help->globalPos(), toolTipOf({text.trimmed()}), viewport(), visualRect(index));
    return true;
}

bool RunList::event(QEvent* event) {
    // While the list has the focus, Select all and Delete act on runs, not on the tab's results.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && key->type() == QEvent::ShortcutOverride &&
        (key->matches(QKeySequence::SelectAll) || key->matches(QKeySequence::Delete))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void RunList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        m_runs.remove->trigger();
    } else {
        QListView::keyPressEvent(event);
    }
}

void RunList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && event->pos().x() > runSwatchArea(visualRect(index)).right()) {
        m_runs.rename->trigger();
    } else {
        // The second of two quick clicks on a check mark counts as a click too.
        mousePressEvent(event);
    }
}

void RunList::mouseReleaseEvent(QMouseEvent* event) {
    const bool isPlainClick =
        event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && state() == NoState;
    QListView::mouseReleaseEvent(event);
    if (isPlainClick && runSwatchArea(visualRect(indexAt(event->pos()))).contains(event->pos())) {
        m_runs.recolour->trigger();
    }
}

void RunList::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->addActions(m_runs.actions());
    menu->popup(event->globalPos());
}

void RunList::dropEvent(QDropEvent* event) {
    // Skip QListView's version, which moves the rows one by one and so makes a step of undo for each.
    QAbstractItemView::dropEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

} // namespace benchloupe
