// Prints the tables of docs/performance.md.
// Usage: benchmark BENCHLOUPE [PART...], or benchmark --tabs FILE and the like. That page lists both.

#include "models/formats/io/source.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/recipes/recipe_reader.h"
#include "models/formats/saving.h"
#include "models/system/system.h"
#include "tests/bench/growth.h"
#include "tests/bench/made_files.h"
#include "tests/bench/made_results.h"
#include "tests/bench/made_shapes.h"
#include "tests/bench/other_shapes.h"
#include "tests/bench/timing.h"
#include "tests/bench/window_timings.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace benchloupe::bench {
namespace {

double firstChartTime(const QString& path) {
    return costOf({QApplication::applicationFilePath(), "--first-chart", path}).milliseconds;
}

void timeCommands(const QString& program, const QString& review, const QString& archive) {
    const ProgramCost yardstick = costOf({"xmllint", "--noout", archive});
    const ProgramCost csv = costOf({program, "show", archive, "--format", "csv"});
    report("Archive: size", double(QFileInfo(archive).size()) / 1e6, "MB");
    report("Archive: `xmllint --noout`", yardstick.milliseconds, "ms");
    report("Archive: `show --format csv`", csv.milliseconds / yardstick.milliseconds, "× xmllint", 0.8);
    report("Archive: its peak memory", csv.megabytes, "MB", 350);

    const QString folder = review + ".charts";
    const ProgramCost images = costOf({program, "export", review, "--out", folder, "--scale", "1"}, 3,
                                      [&] { QDir(folder).removeRecursively(); });
    report("Review: every chart to PNG at scale 1",
           images.milliseconds / double(QDir(folder).entryList({"*.png"}).size()), "ms a chart", 4);
}

void timeRecipes(const QString& program, const QTemporaryDir& scratch) {
    const ProgramCost cost =
        costOf({program, "show", madeRequestLog(scratch.filePath("requests.jtl"), 1'000'000)}, 3);
    report("A JMeter log of a million requests", cost.milliseconds, "ms", 2000);
    report("The JMeter log: its peak memory", cost.megabytes, "MB", 300);
    // Nothing in this process has used a recipe yet, so reading and compiling them is included.
    QFile study(madeStudy(scratch.filePath("study.csv"), 100'000));
    study.open(QIODevice::ReadOnly);
    const Source table("study.csv", study.readAll());
    table.ends();
    report("Trying every recipe on another file, the first time", millisecondsOf([&] {
               std::ranges::for_each(recipes::bundledRecipes(),
                                     [&](const auto& recipe) { recipes::isRecognised(table, *recipe); });
           }),
           "ms", 5);
}

void timeReaders(const QString& program, const QString& path) {
    printHeading({"Reader", "1,000 results", "10,000 results", "Time", "Memory"});
    const ResultSet few = madeResults(1'000, 4);
    const ResultSet many = madeResults(10'000, 4);
    for (const FileKind& kind : fileKinds()) {
        const ProgramCost small = costOf({program, "show", saved(path, kind.write(few)), "--format", "csv"});
        const ProgramCost large = costOf({program, "show", saved(path, kind.write(many)), "--format", "csv"});
        reportGrowth({kind.name}, small, large);
    }
}

void runBenchmarks(const QString& program, const QStringList& parts, const QTemporaryDir& scratch) {
    const auto wanted = [&](const char* part) { return parts.isEmpty() || parts.contains(part); };
    const auto made = [&](const char* name, int results, int runs) {
        return saved(scratch.filePath(name), toPtsXml(madeResults(results, runs)));
    };
    const QString article = made("article.xml", 40, 2);
    const QString review = made("review.xml", 500, 16);
    const QString archive = made("archive.xml", 5000, 40);
    printHeading({"Work", "Measured", "Target"});
    if (wanted("recipes")) {
        timeRecipes(program, scratch);
    }
    if (wanted("commands")) {
        timeCommands(program, review, archive);
    }
    if (wanted("window")) {
        report("Article: start to first painted chart", firstChartTime(article), "ms", 300);
        report("Archive: start to first painted chart", firstChartTime(archive), "ms", 500);
        timeReview(review);

        timeArchive(archive);
        timeSeries();
    }
    if (wanted("article")) {
        timeArticle(review);
    }
    if (wanted("explore")) {
        timeExploring(madeStudy(scratch.filePath("study.csv"), 100'000));
    }
    if (wanted("shapes")) {
        timeOtherShapes(program, scratch);
    }
    // Only on request, as it takes about a quarter of an hour.
    if (parts.contains("pauses")) {
        timePauses("Archive", archive);
        timePausesOfOtherShapes(scratch);
    }
    if (wanted("growth")) {
        timeGrowth(program, scratch.path());
    }
    if (wanted("readers")) {
        timeReaders(program, scratch.filePath("input"));
    }
}

} // namespace
} // namespace benchloupe::bench

int main(int argc, char** argv) {
    using namespace benchloupe::bench;
    benchloupe::takeMemoryInLargeSteps();
    QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == u"--first-chart") {
        showFirstChart(application, arguments.value(2));
    }
    benchloupe::applyApplicationStyle(application);

    if (arguments.value(1) == u"--tabs") {
        printTabTimes(arguments.value(2));
        return 0;
    }
    if (arguments.value(1) == u"--toggles") {
        timeToggles(arguments.value(2));
        return 0;
    }
    if (arguments.value(1) == u"--article") {
        timeArticle(arguments.value(2));
        return 0;
    }
    if (arguments.value(1) == u"--pauses") {
        timePauses(arguments.value(2), arguments.value(2), arguments.value(3));
        return 0;
    }
    runBenchmarks(arguments.value(1), arguments.mid(2), QTemporaryDir());
    return 0;
}
