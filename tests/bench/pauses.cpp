#include "tests/bench/pauses.h"

#include "models/document/document.h"
#include "models/document/document_loader.h"
#include "tests/bench/timing.h"
#include "ui/pages/result_pages.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>
#include <ctime>

namespace benchloupe::bench {

namespace {

constexpr double targetPause = 100;

/// Background work shows as processor time that this thread did not use.
bool hasOtherBusyThread() {
    const std::clock_t before = std::clock();
    QThread::msleep(2);
    return std::clock() - before > CLOCKS_PER_SEC / 2'000;
}

void closeDialogs() {
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (const QPointer<QWidget>& window : QList<QPointer<QWidget>>(windows.begin(), windows.end())) {
        if (auto* dialog = qobject_cast<QDialog*>(window); dialog != nullptr && dialog->isVisible()) {
            dialog->reject();
        }
    }
}

class PauseWatch {
public:
    PauseWatch(MainWindow& window, QString file, QString words)
        : m_window(window), m_file(std::move(file)), m_words(std::move(words)) {}

    void run() {
        ResultPages& pages = m_window.pages();
        for (int page = 0; page < pages.count() && pages.isTabVisible(page); ++page) {
            m_page = ResultPages::Page(page);
            watch("the tab", [&] { pages.showPage(m_page); });
            watch("selecting all", [&] { pages.selectAll(); });
            for (const QAction* menu : m_window.menuBar()->actions()) {
                chooseEntriesOf(*menu->menu());
            }
        }
        report(m_file + ": the longest pause, in " + m_slowest, m_longest, "ms", targetPause);
    }

private:
    bool isWorking() const {
        return m_window.loader().isLoading() ||
               m_window.document().view().options != m_window.document().options() || hasOtherBusyThread();
    }

    void watch(const QString& name, const std::function<void()>& action, int mostMilliseconds = 60'000) {
        // A preview is drawn a moment after its dialog opens.
        const int quietMilliseconds =
            QApplication::activeModalWidget() != nullptr || name.endsWith(u'…') ? 60 : 15;
        double pause = millisecondsOf(action);
        QElapsedTimer whole;
        whole.start();
        QElapsedTimer quiet;
        for (quiet.start(); quiet.elapsed() < quietMilliseconds && whole.elapsed() < mostMilliseconds;
             QThread::msleep(1)) {
            const double turn = millisecondsOf([] {
                QApplication::processEvents();
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            pause = std::max(pause, turn);
            if (turn > 1 || isWorking()) {
                quiet.start();
            }
        }
        const QString place = name + " (" + m_window.pages().tabText(int(m_page)) + ')';
        if (pause > targetPause) {
            std::fprintf(stderr, "%s: %.0f ms in %s\n", qPrintable(m_file), pause, qPrintable(place));
        }
        if (pause > m_longest) {
            m_longest = pause;
            m_slowest = place;
        }
    }

    void chooseEntriesOf(QMenu& menu) {
        // These leave the comparison, or concern the desktop and not the file.
        static const QStringList passedOver = {"Quit",         "Close", "New window",         "Open recent",
                                               "Open example", "Paste", "Paste as added runs"};
        watch(menu.title().remove('&'), [&] { emit menu.aboutToShow(); });
        // A menu of runs has thousands of entries that are all alike.
        constexpr int mostEntries = 30;
        const QList<QAction*> all = menu.actions();
        const QList<QAction*> some = all.size() > mostEntries ? all.first(3) : all;
        for (const QPointer<QAction>& entry : QList<QPointer<QAction>>(some.begin(), some.end())) {
            if (entry == nullptr || entry->isSeparator() || !entry->isVisible() ||
                passedOver.contains(entry->text().remove('&'))) {
                continue;
            }
            entry->menu() != nullptr
                ? chooseEntriesOf(*entry->menu())
                : choose(*entry, menu.title().remove('&') + " > " + entry->text().remove('&'));
        }
    }

    void choose(QAction& entry, const QString& name) {
        Document& document = m_window.document();
        const ViewOptions before = document.options();
        QAbstractItemView& runs = *m_window.findChild<QAbstractItemView*>("runs");
        runs.setCurrentIndex(runs.model()->index(1, 0));
        if (!entry.isEnabled() || !name.contains(m_words)) {
            return;
        }
        const bool isSwitch = entry.isCheckable() && entry.actionGroup() == nullptr;
        const QPointer<QAction> again = &entry;
        watch(name, [&] { entry.trigger(); });
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->findChild<QAbstractButton*>("export") != nullptr) {
            const QTemporaryDir folder;
            dialog->findChild<QLineEdit*>("destination")->setText(folder.filePath("export"));
            watch(
                name + " > Export", [&] { dialog->findChild<QAbstractButton*>("export")->click(); }, 5'000);
            watch(name + " > Cancel", closeDialogs);
        }
        watch(name + ", taken back", [&] {
            closeDialogs();
            if (document.edits().toUndo() != nullptr) {
                document.undo();
            } else if (document.options() != before) {
                document.setOptions(before);
            } else if (isSwitch && again != nullptr) {
                again->trigger();
            }
        });
        watch("the tab", [&] { m_window.pages().showPage(m_page); });
    }

    MainWindow& m_window;
    QString m_file;
    QString m_words;
    ResultPages::Page m_page{};
    QString m_slowest;
    double m_longest = 0;
};

} // namespace

void reportLongestPause(MainWindow& window, const QString& file, const QString& words) {
    PauseWatch(window, file, words).run();
}

} // namespace benchloupe::bench
