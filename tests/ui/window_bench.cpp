#include "tests/ui/window_bench.h"

#include "tests/support/testing.h"
#include "ui/theme/style.h"

#include <QtWidgets>

namespace benchloupe::testing {
namespace {

QTemporaryDir folderWithFreshSettings() {
    QSettings().clear();
    applyApplicationStyle(*qApp);
    return {};
}

QAction* entryBeginning(const QWidget& menu, const QString& text) {
    for (QAction* entry : menu.actions()) {
        if (entry->isEnabled() && entry->text().remove('&').startsWith(text)) {
            return entry;
        }
    }
    qFatal("no enabled menu entry begins with '%s'", qPrintable(text));
}

} // namespace

bool eventually(const std::function<bool()>& isSo) {
    return QTest::qWaitFor(isSo, 120'000);
}

WindowBench::WindowBench() : folder(folderWithFreshSettings()) {
    window.resize(1024, 640);
    window.show();
    watchModelsOf(window);
    focusedControl();
}

QString WindowBench::write(const QString& name, const QByteArray& contents) const {
    return writeFile(folder.filePath(name), contents);
}

void WindowBench::open(const QString& path) {
    window.loader().open({path});
    settle();
}

void WindowBench::openExample() {
    choose({"File", "Open example", "FSGSBASE"});
    settle();
}

void WindowBench::pickFile(const QString& path) {
    auto* name = dialog<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void WindowBench::drop(const QStringList& paths, double across) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.append(QUrl::fromLocalFile(path));
    }
    QMimeData files;
    files.setUrls(urls);
    const QPoint point(int(window.width() * across), window.height() / 2);
    QDragEnterEvent entering(point, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping(point, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
    settle();
}

void WindowBench::settle() {
    if (!eventually([this] {
            return !window.loader().isLoading() &&
                   qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()) == nullptr;
        })) {
        qFatal("reading or saving does not end");
    }
    QApplication::processEvents();
    watchModelsOf(window);
}

void WindowBench::choose(const QStringList& path) {
    focusedControl();
    QMenuBar& bar = *window.menuBar();
    QTest::mouseClick(&bar, Qt::LeftButton, {},
                      bar.actionGeometry(entryBeginning(bar, path.first())).center());
    for (const QString& text : path.mid(1)) {
        QMenu* menu = required(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "menu for " + text);
        menu->setActiveAction(entryBeginning(*menu, text));
        // A submenu opens as soon as its entry is active.
        if (QApplication::activePopupWidget() == menu) {
            QTest::keyClick(menu, Qt::Key_Return);
        }
    }
}

QWidget* WindowBench::focusedControl() {
    QApplication::processEvents();
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    top->activateWindow();
    eventually([top] { return QApplication::activeWindow() == top; });
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void WindowBench::press(const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        QTest::keySequence(focusedControl(), QKeySequence(key));
    }
}

void WindowBench::type(const QString& text) {
    QTest::keyClicks(focusedControl(), text);
}

void WindowBench::click(const QString& name) const {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void WindowBench::answer(const QString& label) {
    for (QPushButton* button : dialog().findChildren<QPushButton*>()) {
        if (button->text().remove('&') == label) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return;
        }
    }
    qFatal("the dialog has no button '%s'", qPrintable(label));
}

QString WindowBench::label(const QString& name) const {
    return find<QLabel>(name).text();
}

QTableView& WindowBench::table() {
    press("Ctrl+3");
    return find<QTableView>("resultTable");
}

QByteArray twoRunTable(int newServe) {
    return "Test,Unit,Better,Old,New\nCompile,s,lower,60,50\nServe,requests/s,higher,200," +
           QByteArray::number(newServe) + '\n';
}

} // namespace benchloupe::testing
