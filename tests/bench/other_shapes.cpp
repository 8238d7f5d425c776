#include "tests/bench/other_shapes.h"

#include "tests/bench/made_shapes.h"
#include "tests/bench/timing.h"
#include "tests/bench/window_timings.h"

#include <QApplication>

namespace benchloupe::bench {
namespace {

void reportFirstChart(const QString& name, const QString& path, double megabytes) {
    const ProgramCost cost = costOf({QApplication::applicationFilePath(), "--first-chart", path}, 3);
    report(name + ": start to first painted chart", cost.milliseconds, "ms", 2000);
    report(name + ": its peak memory", cost.megabytes, "MB", megabytes);
}

void timeCaptures(const QString& folder) {
    reportFirstChart("100 captures of 20,000 frames", folder, 300);
    timeZooming(folder);
}

void timeHistory(const QString& path) {
    reportFirstChart("A history of 1,000 runs by 500 results", path, 400);
    timeHistoryTab(path);
}

void timeLongTable(const QString& program, const QString& path) {
    const ProgramCost table = costOf({program, "show", path, "--format", "csv"}, 3);
    costOf({program, "convert", path, "--out", path + ".benchloupe"}, 1);
    report("A long table of a million rows, to CSV",
           table.milliseconds /
               costOf({program, "show", path + ".benchloupe", "--format", "csv"}, 3).milliseconds,
           "× its saved form", 3);
    report("The long table: its peak memory", table.megabytes, "MB", 400);
}

void timeManyRuns(const QString& program, const QString& path) {
    const ProgramCost json = costOf({program, "show", path, "--format", "json"}, 1);
    report("5,000 results over 2,000 runs, to JSON", json.milliseconds, "ms");
    report("The 2,000 runs: peak memory", json.megabytes, "MB", 500);
    timeManyRunsInWindow(path);
}

} // namespace

void timeOtherShapes(const QString& program, const QTemporaryDir& scratch) {
    timeCaptures(madeCaptures(scratch.filePath("captures"), 100));
    timeHistory(madeHistory(scratch.filePath("data.js"), 1000));
    timeLongTable(program, madeLongTable(scratch.filePath("long.csv"), 1'000'000));
    timeManyRuns(program, madeManyRuns(scratch.filePath("many.xml"), 2000));
}

void timePausesOfOtherShapes(const QTemporaryDir& scratch) {
    timePauses("The history", madeHistory(scratch.filePath("data.js"), 1000));
    timePauses("The long table", madeLongTable(scratch.filePath("long.csv"), 1'000'000));
    timePauses("The 2,000 runs", madeManyRuns(scratch.filePath("many.xml"), 2000));
}

} // namespace benchloupe::bench
