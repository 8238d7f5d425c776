#pragma once

#include "models/document/document.h"
#include "ui/pages/result_pages.h"

#include <QAbstractItemView>

class QMenu;

namespace benchloupe::testing {

/// Runs Base, Patched and Other, with three samples 0.1% apart around each of these values:
///
///     Redis   GET    ops/s     100   150   90
///     Redis   SET    ops/s    1000   800   (missing)
///     Build          Seconds    20    10   20
///     Zstd    Level  MB/s        9     9   failed
///     Apache         ops/s      50    (missing)  60
ResultSet threeRunSet();
/// Every seventh result has an annotation of several lines, so that the charts' heights vary.
ResultSet manyResultSet(int results, const QStringList& runs = {"Base", "Patched"});

/// Sets a QAbstractItemModelTester on each model in the window that has none yet.
void watchModelsOf(const QWidget& window);

/// The tabs in a window of their own, with QAbstractItemModelTester on every model.
struct PagesBench {
    explicit PagesBench(ResultSet set, std::optional<ResultPages::Page> page = std::nullopt);

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* widget = pages.findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("no widget is named '%s'", qPrintable(name));
        }
        return *widget;
    }
    /// Changes the options and lets the window settle.
    void change(const OptionChange& change);
    /// "Redis GET", for each selected row.
    QStringList selectedResults() const;

    Document document;
    ResultPages pages{document};
};

void clickRow(QAbstractItemView& view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
QStringList columnTexts(const QAbstractItemView& view, int column, int role = Qt::DisplayRole);
/// Opens the widget's context menu as the keyboard does, and chooses the entry. False if there is none.
bool chooseFromMenu(QWidget& widget, const QString& entry);
/// As the user would read it.
QString toolTipAt(QWidget& widget, const QPoint& point);

} // namespace benchloupe::testing
