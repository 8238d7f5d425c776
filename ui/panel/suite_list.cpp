#include "ui/panel/panel_parts.h"

#include "models/analysis/view/named_sets.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/option_picks.h"
#include "models/text/phrases.h"
#include "ui/theme/colours.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace benchloupe {
namespace {

constexpr int suiteTestsRole = Qt::UserRole;

/// Looks and acts as a row of check boxes does: a click anywhere in the row ticks it.
class SuiteDelegate : public QStyledItemDelegate {
public:
    SuiteDelegate(Document& document, QObject* parent) : QStyledItemDelegate(parent), m_document(document) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() + 9};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString count = index.data(suiteTestsRole).toString();
        QStyleOptionViewItem title = option;
        title.rect.adjust(1, 0, -option.fontMetrics.horizontalAdvance(count) - 8, 0);
        QStyledItemDelegate::paint(painter, title, index);
        painter->setPen(Colours(option.palette).quiet);
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, count);
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& index) override {
        const bool toggles =
            event->type() == QEvent::MouseButtonRelease ||
            (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space);
        if (toggles) {
            m_document.changeOptions([&](ViewOptions& options) {
                options.suites = toggledIn(options.suites, index.data().toString());
            });
        }
        return toggles;
    }

private:
    Document& m_document;
};

class SuiteList : public QListWidget {
public:
    explicit SuiteList(Document& document) : m_document(document) {
        setAccessibleName("Suites");
        setItemDelegate(new SuiteDelegate(document, this));
        setSelectionMode(NoSelection);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        viewport()->setBackgroundRole(QPalette::Window);
        connect(&document, &Document::viewChanged, this, &SuiteList::followView);
        followView();
    }

    QSize sizeHint() const override { return {0, count() * std::max(0, sizeHintForRow(0))}; }

    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void followView() {
        const View& view = m_document.view();
        const QList<SuiteCount> suites = setCounts(view) + view.suites;
        if (count() != suites.size()) {
            clear();
            addItems(QStringList(suites.size()));
            updateGeometry();
        }
        for (int row = 0; row < count(); ++row) {
            const SuiteCount& suite = suites[row];
            item(row)->setText(suite.title);
            item(row)->setData(suiteTestsRole, suite.tests);
            item(row)->setToolTip(toolTipOf({suite.title + ": " + counted(suite.tests, "test")}));
            item(row)->setCheckState(view.options.suites.contains(suite.title) ? Qt::Checked : Qt::Unchecked);
        }
    }

    Document& m_document;
};

} // namespace

QWidget* makeSuiteList(Document& document) {
    return new SuiteList(document);
}

} // namespace benchloupe
