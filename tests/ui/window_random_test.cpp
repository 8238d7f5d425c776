#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/saving.h"
#include "tests/support/export_samples.h"
#include "tests/support/made_history.h"
#include "tests/support/testing.h"
#include "tests/ui/window_bench.h"

#include <QProgressBar>
#include <QtWidgets>

#include <random>

namespace benchloupe::testing {

/// Clicks, types, opens, cancels and closes at random. It waits for each action to end, and so replays from
/// its seed. With BENCHLOUPE_HURRY it does not wait, which finds races but may go another way each time.
/// BENCHLOUPE_SEED and BENCHLOUPE_ACTIONS choose another run; with BENCHLOUPE_TRACE each action is printed.
class WindowRandomTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random; // NOLINT(cert-msc32-c,cert-msc51-cpp): the test seeds it
    QTemporaryDir m_folder;
    QMap<QString, QByteArray> m_sources;
    std::unique_ptr<WindowBench> m_bench;
    int m_namesUsed = 0;
    bool m_isPatient = !qEnvironmentVariableIsSet("BENCHLOUPE_HURRY");

    int below(qsizetype count) { return int(m_random() % unsigned(count)); }
    template <typename Value>
    Value oneOf(const QList<Value>& values) {
        return values[below(values.size())];
    }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    QString liveFile() const { return m_folder.filePath("live.csv"); }
    QString anyFile() {
        return oneOf(m_sources.keys() + QStringList{liveFile(), ":/examples/kpti.benchloupe"});
    }
    QString newName() { return m_folder.filePath(QString("out/%1").arg(++m_namesUsed)); }
    static void trace(const QString& what) {
        if (qEnvironmentVariableIsSet("BENCHLOUPE_TRACE")) {
            QTextStream(stderr) << what << Qt::endl;
        }
    }

    void writeSources() {
        ResultSet logged = threeRunSet();
        logged.logs = {{logged.runs[0].id, {}, "cpuinfo", "cores: 8"}};
        ResultSet series = exportSample({"Old", "New"}, 3);
        series.results[1].kind = ResultKind::Series;
        for (const RunPosition run : series.runs.indexes()) {
            series.results[1].measurements.set(run, {Series{{3, 1, 4, 1, 5, 9, 2, 6, 5, 3}}});
        }
        const QMap<QString, QByteArray> contents{
            {"three.xml", toPtsXml(threeRunSet())},
            {"logged.json", toBenchloupe({logged})},
            {"series.xml", toPtsXml(series)},
            {"alone.xml", toPtsXml(exportSample({hostileRunName}, 2))},
            {"grouped.xml", toPtsXml(manyResultSet(6, {"XFS: old", "XFS: new", "ZFS: old", "ZFS: new"}))},
            {"long.xml", toPtsXml(manyResultSet(120))},
            {"cut.xml", toPtsXml(manyResultSet(9)).chopped(900)},
            {"nights.csv", tableWithAStep()},
            {"capture.csv", contentsOf(fixture("tools/presentmon.csv"))},
            {"empty.xml", {}}};
        for (const auto& [name, bytes] : contents.toStdMap()) {
            m_sources.insert(writeFile(m_folder.filePath(name), bytes), bytes);
        }
        writeFile(liveFile(), twoRunTable());
        QDir().mkpath(m_folder.filePath("out"));
    }

    /// Printing would reach a printer.
    void chooseFrom(QMenu& menu) {
        emit menu.aboutToShow();
        QList<QAction*> entries = menu.actions();
        entries.removeIf([](const QAction* entry) {
            return !entry->isEnabled() || entry->isSeparator() || entry->text() == "&Print…";
        });
        if (entries.isEmpty()) {
            return;
        }
        QAction* entry = oneOf(entries);
        trace("menu " + entry->text());
        entry->menu() != nullptr ? chooseFrom(*entry->menu()) : entry->trigger();
    }

    void usePopup(QWidget& popup) {
        if (auto* list = popup.findChild<QAbstractItemView*>()) {
            QTest::keyClick(list,
                            oneOf<Qt::Key>({Qt::Key_Down, Qt::Key_End, Qt::Key_Return, Qt::Key_Return}));
            return;
        }
        const QPointer<QMenu> menu = qobject_cast<QMenu*>(&popup);
        popup.close();
        if (menu != nullptr) {
            chooseFrom(*menu);
        }
    }

    /// Keys go through the window, as a keyboard's do, so that none reaches an editor that has closed.
    void typeInto(QDialog& dialog) {
        const QPointer<QWindow> window = dialog.windowHandle();
        dialog.activateWindow();
        QApplication::processEvents();
        for (const char key : oneOf<QByteArray>({"7", "+", "Old", "A: b", "<b>"})) {
            if (window != nullptr) {
                QTest::keyClick(window, key);
            }
        }
        if (window != nullptr) {
            QTest::keyClick(window, Qt::Key_Return);
        }
        QApplication::processEvents();
    }

    /// Nothing is clicked blindly where it could touch files outside the scratch folder.
    void useDialog(QDialog& dialog) {
        trace("dialog " + dialog.windowTitle());
        if (auto* chooser = qobject_cast<QFileDialog*>(&dialog); chooser != nullptr && below(4) > 0) {
            const bool isFolder = chooser->fileMode() == QFileDialog::Directory;
            const QString path = chooser->acceptMode() == QFileDialog::AcceptSave ? newName()
                                 : isFolder                                       ? m_folder.path()
                                                                                  : oneOf(m_sources.keys());
            // The first clears the list's selection, and the second works while the field has the focus.
            chooser->selectFile(path);
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        } else if (auto* destination = dialog.findChild<QLineEdit*>("destination");
                   destination != nullptr && below(3) > 0) {
            destination->setText(newName());
            dialog.findChild<QPushButton*>("export")->click();
        } else if (auto* question = qobject_cast<QMessageBox*>(&dialog)) {
            oneOf(question->buttons())->click();
        } else if (chooser != nullptr || dialog.findChild<QLineEdit*>("destination") != nullptr ||
                   below(4) == 0) {
            dialog.reject();
        } else {
            typeInto(dialog);
        }
    }

    void useMouse(QWidget& window) {
        const QPoint point = pointIn(window);
        QWidget* under = window.childAt(point);
        if (under == nullptr || !under->isEnabled()) {
            return;
        }
        const QPoint local = under->mapFrom(&window, point);
        const int kind = below(8);
        trace(QString("mouse %1 on %2 at %3, %4")
                  .arg(kind)
                  .arg(under->metaObject()->className())
                  .arg(point.x())
                  .arg(point.y()));
        if (kind == 0) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, local, under->mapToGlobal(local));
            QApplication::sendEvent(under, &event);
        } else if (kind == 1) {
            QWheelEvent event(local, under->mapToGlobal(local), {}, {0, below(4000) - 2400}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(under, &event);
        } else if (kind == 2) {
            toolTipAt(*under, local);
        } else if (kind == 3) {
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, point);
        } else {
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton,
                              oneOf<Qt::KeyboardModifiers>({{}, {}, Qt::ShiftModifier, Qt::ControlModifier}),
                              point);
        }
    }

    void useKeyboard(QWidget& window) {
        static const QStringList keys =
            QString("Tab Tab Shift+Tab Space Space Return Esc Up Down Down Left Right End PgDown Shift+Down "
                    "Del E 1 F5 F6 "
                    "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+A Ctrl+C Ctrl+Z Ctrl+Y Ctrl+0 Ctrl+E Alt+Down")
                .split(' ');
        const QString key = oneOf(keys);
        trace("key " + key);
        QTest::keySequence(window.windowHandle(), QKeySequence(key));
    }

    /// What happens whether or not a dialog is open.
    void interrupt() {
        MainWindow& window = m_bench->window;
        const int kind = below(12);
        trace(QString("interruption %1").arg(kind));
        if (kind < 4) {
            window.loader().open({anyFile()});
        } else if (kind < 6) {
            window.loader().add({anyFile(), anyFile()});
        } else if (kind < 8 && !m_isPatient) {
            // When the change is noticed is up to the system.
            writeFile(liveFile(), twoRunTable(below(900)).chopped(below(2) * below(40)));
        } else if (kind <= 8) {
            window.resize(1024 + below(400), 640 + below(200));
        } else if (kind == 9) {
            window.loader().cancel();
        } else {
            window.loader().open({anyFile()});
            window.close();
        }
    }

    void act() {
        MainWindow& window = m_bench->window;
        const int roll = below(100);
        if (!window.isVisible() || below(400) == 0) {
            trace("new window");
            m_bench.reset();
            m_bench = std::make_unique<WindowBench>();
            m_bench->window.loader().open({anyFile()});
        } else if (QWidget* popup = QApplication::activePopupWidget()) {
            usePopup(*popup);
        } else if (roll < 4 || (!m_bench->document.isOpen() && roll < 50)) {
            interrupt();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            useDialog(*dialog);
        } else if (roll < 40) {
            // View, with its many options, comes up most.
            chooseFrom(*window.menuBar()
                            ->actions()[oneOf<int>({0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3})]
                            ->menu());
        } else {
            window.activateWindow();
            roll < 70 ? useMouse(window) : useKeyboard(window);
        }
    }

    /// Qt's own menus and questions, such as a scroll bar's, run an event loop until they are closed.
    static void leaveNestedLoop() {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* blocking = popup != nullptr ? popup : QApplication::activeModalWidget();
        if (blocking != nullptr && QThread::currentThread()->loopLevel() > 0) {
            blocking->close();
        }
    }

    void waitUntilIdle() {
        const auto isIdle = [this] {
            const QList<QProgressBar*> bars = m_bench->window.findChildren<QProgressBar*>();
            return std::ranges::none_of(m_bench->window.findChildren<BackgroundJob*>(),
                                        &BackgroundJob::isRunning) &&
                   !m_bench->window.loader().isLoading() && std::ranges::none_of(bars, &QWidget::isVisible);
        };
        for (int round = 0; round < 3; ++round) {
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            m_bench->document.settle();
            QVERIFY(isIdle() || eventually(isIdle));
        }
    }

    void checkAgreement() {
        const Document& document = m_bench->document;
        const View& view = document.view();
        const View afresh = derive(view.source, view.options);
        QCOMPARE(view.rows, afresh.rows);
        QCOMPARE(view.baselineName(), afresh.baselineName());
        QCOMPARE(m_bench->window.isWindowModified(), document.isModified());
        QCOMPARE(columnTexts(m_bench->findSpoken<QListView>("Runs"), 0).size(), view.set->runs.size());
        QCOMPARE(m_bench->find<QCheckBox>("hide-noisy").isChecked(), view.options.hideNoisy);
        QCOMPARE(m_bench->find<QLineEdit>("match").text(), view.options.match);
        if (const auto& table = m_bench->find<QTableView>("resultTable"); table.isVisible()) {
            QCOMPARE(table.model()->rowCount(), view.rows.size());
        }
        for (const int row : m_bench->window.pages().selectedRows()) {
            QVERIFY(row >= 0 && row < view.rows.size());
        }
    }

public slots:
    void ignoreLink(const QUrl& /*url*/) {}

private slots:

    void survivesRandomActions() {
        const int seed = qEnvironmentVariable("BENCHLOUPE_SEED", "1").toInt();
        const int actions = qEnvironmentVariable("BENCHLOUPE_ACTIONS", "2000").toInt();
        qInfo("seed %d, %d actions", seed, actions);
        m_random.seed(unsigned(seed));
        QTest::failOnWarning(QRegularExpression(
            "^(?!This plugin does not support|Mouse event|Key event|QFontDatabase: Cannot find font dir)"));
        QDesktopServices::setUrlHandler("https", this, "ignoreLink");
        QTimer escape;
        connect(&escape, &QTimer::timeout, this, &WindowRandomTest::leaveNestedLoop);
        escape.start(50);
        writeSources();
        m_bench = std::make_unique<WindowBench>();
        for (int done = 0; done < actions && !QTest::currentTestFailed(); ++done) {
            act();
            if (m_isPatient) {
                waitUntilIdle();
            } else if (below(4) > 0) {
                QApplication::processEvents();
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            checkAgreement();
        }
        m_bench.reset();
        for (QWidget* other : QApplication::topLevelWidgets()) {
            if (dynamic_cast<MainWindow*>(other) != nullptr) {
                other->deleteLater();
            }
        }
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QDesktopServices::unsetUrlHandler("https");
        for (const auto& [path, bytes] : m_sources.toStdMap()) {
            QCOMPARE(contentsOf(path), bytes);
        }
    }
};

BENCHLOUPE_TEST(WindowRandomTest)

} // namespace benchloupe::testing

#include "window_random_test.moc"
