#pragma once

#include "tests/ui/pages_bench.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QTemporaryDir>

#include <algorithm>

class QTableView;

namespace benchloupe::testing {

/// Long enough for a loaded machine; a passing test never waits that long.
bool eventually(const std::function<bool()>& isSo);

/// The whole window with fresh settings, a scratch folder, and QAbstractItemModelTester on every model.
/// What it cannot find or do ends the program with a message.
class WindowBench {
public:
    WindowBench();

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        return *required(window.findChild<Widget*>(name), name);
    }
    template <typename Widget>
    Widget& findSpoken(const QString& accessibleName) const {
        const QList<Widget*> all = window.findChildren<Widget*>();
        const auto found = std::ranges::find(all, accessibleName, &QWidget::accessibleName);
        return *required(found == all.end() ? nullptr : *found, accessibleName);
    }
    /// Waits for a modal dialog of that class.
    template <typename Dialog = QDialog>
    static Dialog& dialog() {
        const auto top = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        eventually([&] { return top() != nullptr; });
        return *required(top(), Dialog::staticMetaObject.className());
    }

    QString write(const QString& name, const QByteArray& contents) const;
    /// These wait until reading and saving are over.
    void open(const QString& path);
    void openExample();
    void pickFile(const QString& path);
    void drop(const QStringList& paths, double across);
    void settle();

    /// Goes through the menus with the keyboard. Entries are given by how they begin.
    void choose(const QStringList& path);
    /// Sends the keys to the control that has the focus.
    void press(const QString& keys);
    void type(const QString& text);
    void click(const QString& name) const;
    /// Clicks the button of that text in the modal dialog.
    static void answer(const QString& label);

    QString label(const QString& name) const;
    QTableView& table();
    QStringList runNames() { return document.set().runNames(); }

    QTemporaryDir folder;
    MainWindow window;
    Document& document = window.document();

private:
    template <typename Object>
    static Object* required(Object* object, const QString& name) {
        if (object == nullptr) {
            qFatal("there is no '%s'", qPrintable(name));
        }
        return object;
    }
    QWidget* focusedControl();
};

/// A table of the tests Compile (seconds) and Serve (requests/s), for the runs Old and New.
QByteArray twoRunTable(int newServe = 300);

} // namespace benchloupe::testing
