#include "tests/bench/window_timings.h"

#include "charts/article/pin_edits.h"
#include "charts/export/chart_artist.h"
#include "charts/kinds/own_words.h"
#include "charts/paint/live_plot.h"
#include "models/results/frames.h"
#include "tests/bench/made_results.h"
#include "tests/bench/pauses.h"
#include "tests/bench/timing.h"
#include "ui/pages/article/pin_canvas.h"
#include "ui/pages/result_pages.h"
#include "ui/theme/style.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QWindow>

namespace benchloupe::bench {
namespace {

using Page = ResultPages::Page;

/// A paint can ask for a layout, and that for another paint.
void finishPainting() {
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
    }
}

void paintWhenOpen(MainWindow& window) {
    window.show();
    while (window.loader().isLoading() || !window.windowHandle()->isExposed()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (!window.document().isOpen()) {
        qFatal("A file did not open.");
    }
    finishPainting();
}

/// For each tab that shows results: the median of each change, and of those the slowest.
void timeChanges(MainWindow& window, const QString& work, const QList<OptionChange>& changes, double target) {
    for (const Page page : {Page::Overview, Page::Charts, Page::Table}) {
        window.pages().showPage(page);
        finishPainting();
        double slowest = 0;
        for (const OptionChange& change : changes) {
            QList<double> times;
            for (int repeat = 0; repeat < 20; ++repeat) {
                times.append(millisecondsOf([&] {
                    window.document().changeOptions(change);
                    window.document().settle();
                    finishPainting();
                }));
            }
            // In pairs, as a toggle costs more one way than the other.
            QList<double> slowerWay;
            for (qsizetype at = 0; at < times.size(); at += 2) {
                slowerWay.append(std::max(times[at], times[at + 1]));
            }
            slowest = std::max(slowest, percentile(slowerWay, 0.5));
        }
        report(work + ", in " + window.pages().tabText(int(page)), slowest, "ms", target);
    }
}

QList<OptionChange> toggles() {
    QList<OptionChange> changes;
    for (const auto option : {&ViewOptions::normalize, &ViewOptions::geomean, &ViewOptions::hideNoisy,
                              &ViewOptions::hideLittleChange}) {
        changes.append([option](ViewOptions& options) { options.*option = !(options.*option); });
    }
    return changes;
}

/// The runs become a design of two factors, which take turns as the compared one.
void timeArranging(MainWindow& window, const QString& file, double target) {
    for (const Run& run : QList(window.document().set().runs)) {
        const QVariantList factors = {QStringList{"row", 'r' + QString::number(int(run.id) / 4)},
                                      QStringList{"column", 'c' + QString::number(int(run.id) % 4)}};
        window.document().edit(
            editOfRuns("Name factors", window.document().view(), {run.id}, {{"factors", factors}}));
    }
    window.document().settle();
    const OptionChange turn = [](ViewOptions& options) {
        options.compareBy = options.compareBy == u"row" ? "column" : "row";
        options.groupBy = options.compareBy == u"row" ? "column" : "row";
    };
    timeChanges(window, file + ": a new arrangement", {turn}, target);
}

double slowScrollStep(MainWindow& window, Page page, const QString& viewName) {
    window.pages().showPage(page);
    finishPainting();
    QScrollBar& bar = *window.findChild<QAbstractScrollArea*>(viewName)->verticalScrollBar();
    QList<double> times;
    for (int step = 0; step < 1000; ++step) {
        times.append(millisecondsOf([&] {
            bar.setValue(bar.value() + QApplication::wheelScrollLines() * bar.singleStep());
            finishPainting();
        }));
    }
    return percentile(times, 0.99);
}

/// The median time to draw a frame while these keys are pressed in turn.
double frameTimeOf(QWidget& plot, const QList<Qt::Key>& keys) {
    QList<double> times;
    for (int frame = 0; frame < 60; ++frame) {
        QKeyEvent press(QEvent::KeyPress, keys[frame % keys.size()], {});
        times.append(millisecondsOf([&] {
            QApplication::sendEvent(&plot, &press);
            finishPainting();
        }));
    }
    return percentile(times, 0.5);
}

} // namespace

void showFirstChart(QApplication& application, const QString& path) {
    MainWindow::Reading reading({path});
    applyApplicationStyle(application);
    MainWindow window(std::move(reading));
    paintWhenOpen(window);
    // Freeing the results is no part of the wait.
    std::_Exit(0);
}

void printTabTimes(const QString& path) {
    const auto print = [](const QString& work, double time) {
        std::printf("%s\t%.2f\n", qUtf8Printable(work), time);
    };
    std::optional<MainWindow> window;
    print("Opening", millisecondsOf([&] { paintWhenOpen(window.emplace(QStringList{path})); }));
    ResultPages& pages = window->pages();
    PinViews views(window->document().view());
    window->document().setExportSettings(
        withPins({}, views, galleryCharts(window->document().view()).mid(0, 5)).savedInto({}));
    for (int tab = 0; tab < pages.count(); ++tab) {
        if (pages.isTabVisible(tab)) {
            print("The " + pages.tabText(tab).section(' ', 0, 0) + " tab", millisecondsOf([&] {
                      pages.showPage(Page(tab));
                      window->document().settle();
                      pages.update();
                      finishPainting();
                  }));
        }
    }
}

void timeReview(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    timeChanges(window, "Review: an option toggled", toggles(), 16);
    timeArranging(window, "Review", 50);
}

void timeToggles(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    timeChanges(window, "An option toggled", toggles(), 33);
}

void timeArchive(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    timeChanges(window, "Archive: an option toggled", toggles(), 33);
    const QStringList names = window.document().set().runNames();
    const OptionChange nextBaseline = [&names](ViewOptions& options) {
        options.baseline =
            names[(std::max<qsizetype>(names.indexOf(options.baseline), 0) + 1) % names.size()];
    };
    timeChanges(window, "Archive: a new baseline", {nextBaseline}, 300);
    report("Archive: a wheel step in the gallery, 99th percentile",
           slowScrollStep(window, Page::Charts, "gallery"), "ms", 16);
    report("Archive: a wheel step in the table, 99th percentile",
           slowScrollStep(window, Page::Table, "resultTable"), "ms", 16);

    timeArranging(window, "Archive", 500);
}

void timePauses(const QString& name, const QString& path, const QString& words) {
    MainWindow window({path});
    paintWhenOpen(window);
    reportLongestPause(window, name, words);
}

void timeArticle(const QString& path) {
    constexpr int pins = 50;
    const QTemporaryDir folder;
    MainWindow window({path});
    paintWhenOpen(window);
    Document& document = window.document();
    PinViews views(document.view());
    Article article = withPins({.folder = folder.path()}, views, galleryCharts(document.view()).mid(0, pins));
    for (int place = 0; place < pins; ++place) {
        // Ten views, so that not all the work is shared.
        article = withOptionsChanged(article, place, views, [&](ViewOptions& options) {
            options.baseline = document.set().runs[RunPosition(place % 10)].name;
        });
    }
    document.setExportSettings(article.savedInto({}));
    window.pages().showPage(Page::Article);
    finishPainting();
    window.findChild<PinCanvas*>()->editWords(chart_part::title);
    QList<double> times;
    for (const QChar letter : QString("A title that is long enough to wrap. ").repeated(4)) {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, {}, letter);
        times.append(millisecondsOf([&] {
            QApplication::sendEvent(window.findChild<QWidget*>("words"), &press);
            finishPainting();
        }));
    }
    report("Review: a letter typed into a pin, 95th percentile", percentile(times, 0.95), "ms", 16);
    report("Review: fifty pins exported at scale 2", millisecondsOf([&] {
               window.findChild<QAbstractButton*>("exportAll")->click();
               while (Article::of(document.exportSettings()).exportedFigures.isEmpty()) {
                   QApplication::processEvents(QEventLoop::WaitForMoreEvents);
               }
           }),
           "ms", 1000);
}

void timeExploring(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    window.pages().showPage(Page::Explore);
    const auto timeOf = [&](const OptionChange& change) {
        return millisecondsOf([&] {
            window.document().changeOptions(change);
            window.document().settle();
            finishPainting();
        });
    };
    QList<double> times;
    for (int divisor = 1; divisor <= 5; ++divisor) {
        times.append(timeOf([&](ViewOptions& options) {
            options.formulas = {QString("speed,MB/s=input_bytes / time / %1e6").arg(divisor)};
        }));
    }
    report("The study: a new formula", percentile(times, 0.5), "ms", 100);
    times.clear();
    for (const char* plot :
         {"x=level", "x=tool", "x=level*threads", "x=samples", "x=level,panels=threads", "y=size,x=speed"}) {
        times.append(timeOf([&](ViewOptions& options) { options.plot = plot; }));
    }
    report("The study: a new plot, the slowest kind", percentile(times, 1), "ms", 100);
    auto& chart = *window.findChild<QWidget*>("plot1");
    report("The study: a frame while zooming a scatter plot of every setting",
           frameTimeOf(chart, {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Left, Qt::Key_Minus, Qt::Key_Right,
                               Qt::Key_Minus}),
           "ms", 16);
    times.clear();
    for (int x = 100; x < chart.width(); x += 20) {
        QHelpEvent hover(QEvent::ToolTip, {x, chart.height() / 2},
                         chart.mapToGlobal(QPoint(x, chart.height() / 2)));
        times.append(millisecondsOf([&] {
            QApplication::sendEvent(&chart, &hover);
            finishPainting();
        }));
    }
    report("The study: pointing at it, 95th percentile", percentile(times, 0.95), "ms", 16);
}

void timeSeries() {
    ChartArtist artist(derive(madeSeries(1'000'000)), {});
    QList<double> times;
    for (int repeat = 0; repeat < 9; ++repeat) {
        times.append(millisecondsOf([&] {
            artist.setSettings({.width = 1200, .scale = 1}); // It forgets the chart.
            artist.image(artist.imagesOf({.row = 0}).layouts.first());
        }));
    }
    report("A series of a million points, rebuilt and redrawn", percentile(times, 0.5), "ms", 50);
}

void timeZooming(const QString& captures) {
    MainWindow window({captures});
    paintWhenOpen(window);
    const View& view = window.document().view();
    const RowIndex frames = view.rowOf(view.set->results[view.set->results.find(isFrameTimes)].id);
    LivePlot plot;
    plot.setChart(buildChart(view, {.row = frames}));
    plot.resize(1250, 700);
    plot.show();
    finishPainting();
    report("The captures: a frame while zooming four runs",
           frameTimeOf(
               plot, {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Minus, Qt::Key_Minus}),
           "ms", 16);
}

void timeHistoryTab(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    report(
        "The history: a frame while moving",
        frameTimeOf(*window.findChild<QWidget*>("historyPlot"),
                    {Qt::Key_Plus, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Minus}),
        "ms", 16);
}

void timeManyRunsInWindow(const QString& path) {
    MainWindow window({path});
    paintWhenOpen(window);
    report("The 2,000 runs: the Systems tab", millisecondsOf([&] {
               window.pages().showPage(Page::Systems);
               finishPainting();
           }),
           "ms", 200);
}

} // namespace benchloupe::bench
