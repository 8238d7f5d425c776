#include "tests/ui/pages_bench.h"

#include "models/results/result_set_builder.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace benchloupe::testing {
namespace {

Measurement tightlyAround(double value) {
    Measured measured = Measured::fromSamples({value * 0.999, value, value * 1.001});
    measured.value = value;
    return {.outcome = measured};
}

} // namespace

ResultSet threeRunSet() {
    ResultSetBuilder builder("three.xml");
    for (const char* name : {"Base", "Patched", "Other"}) {
        Run& run = builder.runAt(builder.run(name));
        run.hardware = {{"Processor", "Example 9000"}};
        run.software = {{"Kernel", run.name == "Patched" ? "Linux 6.2 generic" : "Linux 6.1 generic"}};
    }
    const auto add = [&](const QString& title, const QString& options, const QString& unit,
                         const QList<Measurement>& measurements) {
        const ResultPosition result = builder.result(
            {.title = title,
             .options = Options::fromText(options),
             .metric = {.unit = unit,
                        .direction = unit == "Seconds" ? Direction::Lower : Direction::Higher}});
        for (RunPosition run = 0; run < measurements.size(); ++run) {
            if (!measurements[run].isMissing()) {
                builder.add(result, run, measurements[run]);
            }
        }
    };
    add("Redis", "GET", "ops/s", {tightlyAround(100), tightlyAround(150), tightlyAround(90)});
    add("Redis", "SET", "ops/s", {tightlyAround(1000), tightlyAround(800)});
    add("Build", "", "Seconds", {tightlyAround(20), tightlyAround(10), tightlyAround(20)});
    add("Zstd", "Level", "MB/s", {tightlyAround(9), tightlyAround(9), {.outcome = Failed{"It crashed."}}});
    add("Apache", "", "ops/s", {tightlyAround(50), {}, tightlyAround(60)});
    return builder.finish();
}

ResultSet manyResultSet(int results, const QStringList& runs) {
    ResultSetBuilder builder("many.xml");
    for (int index = 0; index < results; ++index) {
        const ResultPosition result = builder.result(
            {.title = QString("Test %1").arg(index / 4),
             .options = Options::fromText(QString("Case %1").arg(index)),
             .metric = {.unit = "ops/s", .direction = Direction::Higher},
             .annotation = QString("A remark that wraps. ").repeated(index % 7 == 3 ? 30 : 0)});
        for (int run = 0; run < runs.size(); ++run) {
            builder.add(result, builder.run(runs[run]), tightlyAround(100 + run * (index % 2 == 0 ? 10 : 1)));
        }
    }
    return builder.finish();
}

void watchModelsOf(const QWidget& window) {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        // The models of these two are Qt's own.
        const bool isQts = view->inherits("QListWidget") || view->window()->inherits("QFileDialog");
        if (model != nullptr && !isQts && model->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(model, model);
        }
    }
}

PagesBench::PagesBench(ResultSet set, std::optional<ResultPages::Page> page) {
    watchModelsOf(pages);
    pages.resize(780, 560);
    pages.show();
    document.setContents({.set = std::move(set)});
    if (page) {
        pages.showPage(*page);
    }
    pages.activateWindow();
    if (!QTest::qWaitForWindowActive(&pages)) {
        qFatal("the window did not open");
    }
    QApplication::processEvents();
}

void PagesBench::change(const OptionChange& change) {
    document.changeOptions(change);
    QApplication::processEvents();
}

QStringList PagesBench::selectedResults() const {
    QStringList names;
    for (const RowIndex row : pages.selectedRows()) {
        const Result& result = document.view().result(row);
        names.append((result.title + ' ' + result.options.text()).trimmed());
    }
    return names;
}

void clickRow(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers) {
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers,
                      (view.visualRect(index) & view.viewport()->rect()).center());
}

QStringList columnTexts(const QAbstractItemView& view, int column, int role) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        texts.append(view.model()->index(row, column).data(role).toString());
    }
    return texts;
}

bool chooseFromMenu(QWidget& widget, const QString& entry) {
    QContextMenuEvent event(QContextMenuEvent::Keyboard, {5, 5}, widget.mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(&widget, &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        return false;
    }
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&') == entry) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return true;
        }
    }
    menu->close();
    return false;
}

QString toolTipAt(QWidget& widget, const QPoint& point) {
    QHelpEvent event(QEvent::ToolTip, point, widget.mapToGlobal(point));
    QApplication::sendEvent(&widget, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

} // namespace benchloupe::testing
