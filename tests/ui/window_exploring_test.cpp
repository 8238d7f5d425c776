#include "models/analysis/options/option_table.h"
#include "tests/support/export_samples.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"
#include "ui/dialogs/prompts.h"
#include "ui/pages/result_pages.h"

#include <QtWidgets>

namespace benchloupe::testing {

class WindowExploringTest : public QObject {
    Q_OBJECT

    static void unfoldPanel(const WindowBench& bench) {
        for (QAbstractButton* button : bench.window.findChildren<QAbstractButton*>()) {
            if (button->text() == "More" || button->text() == "Sets and suites") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        watchModelsOf(bench.window);
    }

    static QList<QAction*> entriesBelow(const QWidget& menu) {
        QList<QAction*> entries = menu.actions();
        for (const QAction* entry : menu.actions()) {
            entries += entry->menu() != nullptr ? entriesBelow(*entry->menu()) : QList<QAction*>();
        }
        return entries;
    }

    static QString exportWithOneClick(WindowBench& bench) {
        QString out = bench.folder.filePath("out");
        bench.press("Ctrl+E");
        WindowBench::dialog().findChild<QLineEdit*>("destination")->setText(out);
        bench.click("export");
        eventually([] { return QApplication::activeModalWidget() == nullptr; });
        return out;
    }

private slots:
    void filtersHideWhatTheyPromise() {
        WindowBench bench;
        bench.openExample();
        QCOMPARE(bench.label("headline"), "FSGSBASE Patched is 5.7% ahead of No FSGSBASE");
        QCOMPARE(bench.label("counts"), "37 of 37 results · 2 runs");
        QCOMPARE(bench.label("hide-noisy-count"), "2");
        QCOMPARE(bench.label("hide-little-change-count"), "28");
        bench.click("hide-noisy");
        QCOMPARE(bench.table().model()->rowCount(), 35);
        bench.click("hide-noisy");
        bench.click("hide-little-change");
        QCOMPARE(bench.table().model()->rowCount(), 9);
        bench.press("Ctrl+0 Ctrl+F");
        bench.type("redis");
        QCOMPARE(bench.label("counts"), "4 of 37 results · 2 runs");
        bench.press("Ctrl+Shift+F");
        bench.type("lpop, sadd");
        QCOMPARE(bench.label("counts"), "2 of 37 results · 2 runs");
        bench.choose({"View", "Clear filters"});
        QCOMPARE(bench.find<QLineEdit>("match").text(), QString());

        unfoldPanel(bench);
        auto& suites = bench.findSpoken<QListView>("Suites");
        QCOMPARE(suites.model()->rowCount(), 8);
        clickRow(suites, int(columnTexts(suites, 0).indexOf("Database Test Suite")));
        QStringList tests = columnTexts(bench.table(), 0);
        tests.removeDuplicates();
        QCOMPARE(tests.size(), 5);
    }

    void aHeaderSortsEveryTab() {
        WindowBench bench;
        bench.openExample();
        const QHeaderView& header = *bench.table().horizontalHeader();
        int change = 0;
        while (!header.model()
                    ->headerData(change, Qt::Horizontal)
                    .toString()
                    .contains("Change", Qt::CaseInsensitive)) {
            QVERIFY(++change < header.count());
        }
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(change) + 20, 12});
        QCOMPARE(columnTexts(bench.table(), change).first(3), (QStringList{"+41.7%", "+41.6%", "+41.4%"}));
        bench.press("Ctrl+2");
        QCOMPARE(columnTexts(bench.find<QTableView>("gallery"), 0).first(3),
                 (QStringList{"Flexible IO Tester", "Flexible IO Tester", "Redis"}));
    }

    void normalizeAndGeomeanAreOffAtFirst() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        const QTableView& table = bench.table();
        QCOMPARE(columnTexts(table, 3), (QStringList{"50", "300"}));
        bench.click("normalize");
        QCOMPARE(columnTexts(table, 3), (QStringList{"1.200", "1.500"}));
        const int plainHeader = table.horizontalHeader()->height();
        bench.click("geomean");
        QVERIFY(table.horizontalHeader()->height() > plainHeader);
        bench.press("Ctrl+2");
        const QTableView& gallery = bench.find<QTableView>("gallery");
        QCOMPARE(columnTexts(gallery, 0), (QStringList{"Geometric mean", "Compile", "Serve"}));
        // The root of 1.2 × 1.5.
        QVERIFY(columnTexts(gallery, 0, Qt::AccessibleDescriptionRole).first().contains("1.342"));
        bench.press("Ctrl+R Ctrl+G");
        QCOMPARE(bench.document.options(), ViewOptions());
    }

    void runsAreHiddenAndMadeTheBaselineFromTheKeyboard() {
        WindowBench bench;
        bench.document.setContents({threeRunSet()});
        bench.press("F6 Space Down Ctrl+B Down Ctrl+H");
        QCOMPARE(bench.label("counts"), "5 of 5 results · 2 of 3 runs");
        QCOMPARE(bench.find<QComboBox>("baseline").currentText(), "Patched");
        QCOMPARE(bench.document.options().highlightedRuns, QStringList{"Other"});
    }

    void exportsAChartAndSaysSo() {
        WindowBench bench;
        bench.open(bench.write("two.csv", twoRunTable()));
        clickRow(bench.table(), 1);
        const QString out = exportWithOneClick(bench);
        QCOMPARE(filesIn(out), QStringList{"serve.png"});
        QCOMPARE(barColoursOf(QImage(out + "/serve.png")).size(), 2);
        QVERIFY(bench.label("message").startsWith("Exported"));
        const QString confirmation = bench.window.statusBar()->currentMessage();
        bench.window.findChild<QLabel*>("message")->clear();
        announce(&bench.window, confirmation);
        QVERIFY(bench.label("message").startsWith("Exported"));
    }

    void tenChosenChartsBecomeTenMatchingImages() {
        WindowBench bench;
        bench.document.setContents({exportSample({"Old", "New"}, 14)});
        bench.press("Ctrl+2");
        auto& gallery = bench.find<QTableView>("gallery");
        clickRow(gallery, 1);
        clickRow(gallery, 9, 0, Qt::ShiftModifier);
        clickRow(gallery, 12, 0, Qt::ControlModifier);
        const QDir out(exportWithOneClick(bench));
        QCOMPARE(filesIn(out.path()).size(), 10);
        const QImage last(out.filePath("test-13-mode-read.png"));
        QCOMPARE(barColoursOf(last).size(), 2);
        for (int test = 2; test <= 10; ++test) {
            const QImage image(out.filePath(QString("test-%1-mode-read.png").arg(test)));
            QCOMPARE(image.width(), last.width());
            QCOMPARE(barColoursOf(image), barColoursOf(last));
        }
    }

    void notesAreCountedAndListed() {
        WindowBench bench;
        bench.open(bench.write("plain.csv", "Test,Unit,Old,New\nCompile,s,60,50\n"));
        QCOMPARE(bench.find<QToolButton>("notes").text(), "1 note");
        bench.click("notes");
        QVERIFY(WindowBench::dialog().findChild<QPlainTextEdit*>()->toPlainText().contains("better"));
    }

    void everyOptionHasAControlAndAMenuEntry() {
        WindowBench bench;
        bench.openExample();
        unfoldPanel(bench);
        const QList<QAction*> entries = entriesBelow(*bench.window.menuBar());
        // The lists of runs, metrics and suites are the controls of these, and two runs show none for
        // factors.
        const QStringList listed{"hide-run", "highlight",  "price",    "suite",     "metric", "hide-metric",
                                 "keep",     "compare-by", "group-by", "repeat-by", "x-axis"};
        for (const ViewOption& option : optionTable()) {
            if (option.area == "History") {
                continue;
            }
            const auto entry = std::ranges::find(entries, option.name, &QObject::objectName);
            QVERIFY2(entry != entries.end(), qPrintable(option.name));
            // The Article tab and dialogs have the rest.
            if (listed.contains(option.name) || option.area == "Look" || option.area == "Values" ||
                option.name == "set" || option.name == "currency" || option.name == "frame-limit" ||
                option.name == "capture") {
                continue;
            }
            auto& control = bench.find<QWidget>(option.name);
            for (const Tab tab : {Tab::Systems, Tab::Table, Tab::Charts, Tab::Overview}) {
                if (!control.isVisible()) {
                    bench.window.findChild<ResultPages*>()->showPage(tab);
                }
            }
            QVERIFY2(control.isVisible() == control.isEnabled() && !control.toolTip().isEmpty(),
                     qPrintable(option.name));
            QCOMPARE(control.isEnabled(), (*entry)->isEnabled());
            if (control.isEnabled()) {
                const bool isList = control.inherits("QComboBox");
                const bool isAtEnd = isList && control.property("currentIndex").toInt() > 0;
                QTest::keyClick(&control, control.inherits("QLineEdit")         ? Qt::Key_X
                                          : control.inherits("QAbstractButton") ? Qt::Key_Space
                                          : isAtEnd                             ? Qt::Key_Up
                                                                                : Qt::Key_Down);
                QCOMPARE(savedForm(bench.document.options()).keys(), QStringList{option.name});
                bench.press("Ctrl+0");
            }
        }
    }

    void eachTabShowsOnlyTheControlsThatActOnIt() {
        WindowBench bench;
        bench.document.setContents({threeRunSet()});
        const auto shownOn = [&](Tab tab) {
            bench.window.findChild<ResultPages*>()->showPage(tab);
            QStringList names = {"baseline", "normalize", "match", "hide-noisy", "whiskers"};
            names.removeIf([&](const QString& name) { return !bench.find<QWidget>(name).isVisible(); });
            return names.join(' ');
        };
        QCOMPARE(shownOn(Tab::Charts), "baseline normalize match hide-noisy whiskers");
        QCOMPARE(shownOn(Tab::Table), "baseline normalize match hide-noisy");
        QCOMPARE(shownOn(Tab::Systems), "");
    }

    void anOptionThatCannotApplySaysWhy() {
        WindowBench bench;
        bench.document.setContents({exportSample({"Alone"}, 2)});
        const auto& wins = bench.find<QCheckBox>("wins");
        QVERIFY(!wins.isEnabled());
        QVERIFY2(wins.toolTip().contains("two"), qPrintable(wins.toolTip()));
        QCOMPARE(bench.label("hide-little-change-count"), QString());
    }

    void theTabKeyReachesEveryControlAndEachHasAName() {
        WindowBench bench;
        bench.openExample();
        unfoldPanel(bench);
        for (const char* tab : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
            bench.press(tab);
            QSet<QWidget*> reached;
            // A label's link takes a press of its own.
            for (int presses = 0; presses < 90; ++presses) {
                bench.press("Tab");
                reached.insert(QApplication::focusWidget());
            }
            for (QWidget* control : bench.window.findChildren<QWidget*>()) {
                if (control->isVisible() && control->isEnabled() && control->focusProxy() == nullptr &&
                    (control->focusPolicy() & Qt::TabFocus) != 0) {
                    const QString name =
                        QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty(), control->metaObject()->className());
                    QVERIFY2(reached.contains(control), qPrintable(name));
                }
            }
        }
        QVERIFY(bench.window.size() == QSize(1024, 640));
    }

    void noTwoEntriesShareAKey() {
        const WindowBench bench;
        QSet<QKeySequence> shortcuts;
        for (const QAction* entry : entriesBelow(*bench.window.menuBar())) {
            for (const QKeySequence& shortcut : entry->shortcuts()) {
                QVERIFY2(!shortcuts.contains(shortcut), qPrintable(shortcut.toString()));
                shortcuts.insert(shortcut);
            }
            QSet<QKeySequence> letters;
            for (const QAction* inner :
                 entry->menu() != nullptr ? entry->menu()->actions() : QList<QAction*>()) {
                const QKeySequence letter = QKeySequence::mnemonic(inner->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(inner->text()));
                letters.insert(letter);
            }
            const QString key = '`' + entry->shortcut().toString() + '`';
            QVERIFY2(key.size() == 2 || contentsOf(sourceFile("docs/window.md")).contains(key.toUtf8()),
                     qPrintable(key));
        }
    }

    void namesFromFilesStayPlainText() {
        const QString hostile = hostileRunName + " &x";
        ResultSet set = exportSample({hostile, "New", "Sparse"}, 3);
        set.title = set.description = set.credit = set.results[0].title = set.results[0].metric.unit =
            hostile;
        set.runs[0].software = {{hostile, hostile}};
        WindowBench bench;
        bench.document.setContents({set});
        unfoldPanel(bench);
        const auto isHarmless = [](const QString& text, bool isRich) {
            return !isRich || !text.contains("<img");
        };
        for (const char* tab : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
            bench.press(tab);
            for (const QLabel* label : bench.window.findChildren<QLabel*>()) {
                QVERIFY2(isHarmless(label->text(), label->textFormat() != Qt::PlainText),
                         qPrintable(label->text()));
            }
            for (int x = 20; x < bench.window.width(); x += 70) {
                for (int y = 40; y < bench.window.height(); y += 22) {
                    QWidget* under = bench.window.childAt(x, y);
                    toolTipAt(*under, under->mapFrom(&bench.window, QPoint(x, y)));
                    QVERIFY2(isHarmless(QToolTip::text(), true), qPrintable(QToolTip::text()));
                }
            }
        }
        auto& runs = bench.findSpoken<QListView>("Runs");
        QVERIFY(toolTipAt(*runs.viewport(), {60, 8}).startsWith(hostile));
        QVERIFY(bench.window.windowTitle().startsWith(hostile));
        bench.choose({"View", "Runs", "Baseline"});
        QCOMPARE(QApplication::activePopupWidget()->actions().first()->text(), hostileRunName + " &&x");
    }
};

BENCHLOUPE_TEST(WindowExploringTest)

} // namespace benchloupe::testing

#include "window_exploring_test.moc"
