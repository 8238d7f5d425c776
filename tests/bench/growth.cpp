#include "tests/bench/growth.h"

#include "models/formats/pts/xml/xml_writer.h"
#include "tests/bench/made_results.h"
#include "tests/bench/made_shapes.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace benchloupe::bench {
namespace {

struct Shape {
    QString name; ///< With the smaller size.
    int size;
    std::function<QString(const QString& path, int size)> write;
    QStringList ownCommands; ///< Beside those that every shape takes.
};

QList<Shape> shapes() {
    const auto results = [](const QString& path, int count) {
        return saved(path, toPtsXml(madeResults(count, 4)));
    };
    const auto runs = [](const QString& path, int count) {
        return saved(path, toPtsXml(madeResults(50, count)));
    };
    const QStringList ofHistories = {"history", "check --history"};
    return {{"100 results", 100, results, {"check"}},
            {"20 runs", 20, runs, {}},
            {"100 sparse runs", 100, madeManyRuns, {}},
            {"20 suites", 20, madeSuites, ofHistories},
            {"400 nights", 400, madeNights, ofHistories},
            {"100 parts", 100, madeParts, {"check"}},
            {"100 columns", 100, madeWideTable, ofHistories},
            {"20,000 rows", 20'000, madeLongTable, {"show --statistic p99"}},
            {"A study of 8,000 rows",
             8000,
             madeStudy,
             {"show --compute speed=input_bytes/time", "export --plot x=level --charts summaries --out OUT"}},
            {"8 captures", 8, madeCaptures, {}},
            {"100,000 requests", 100'000, madeRequestLog, {}}};
}

void timeCommandsOn(const QString& program, const Shape& shape, const QStringList& inputs, const QDir& out) {
    const QStringList commands = QStringList{"show",
                                             "show --format csv",
                                             "show --format json",
                                             "convert --out OUT/a.benchloupe",
                                             "export --scale 1 --out OUT",
                                             "export --out OUT/a.html"} +
                                 shape.ownCommands;
    for (const QString& command : commands) {
        const auto costOn = [&](const QString& input) {
            return costOf(QStringList{program} + command.split(' ').replaceInStrings("OUT", out.path())
                              << input,
                          1, [&] {
                              QDir(out).removeRecursively();
                              out.mkpath(".");
                          });
        };
        reportGrowth({shape.name, '`' + QString(command).remove("OUT/").remove(" --out OUT") + '`'},
                     costOn(inputs[0]), costOn(inputs[1]));
    }
}

/// The names and times that `benchmark --tabs` prints. Each input has a process, so that no cache is warm.
QList<std::pair<QString, double>> tabTimesOf(const QString& input) {
    QProcess window;
    window.start(QCoreApplication::applicationFilePath(), {"--tabs", input});
    window.waitForFinished(-1);
    QList<std::pair<QString, double>> times;
    for (const QString& line : QString(window.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
        times.append({line.section('\t', 0, 0), line.section('\t', 1).toDouble()});
    }
    if (times.isEmpty()) {
        qFatal("the window failed on %s", qPrintable(input));
    }
    return times;
}

} // namespace

void timeGrowth(const QString& program, const QString& scratchFolder) {
    printHeading({"Shape", "Work", "At that size", "At ten times", "Time", "Memory"});
    for (const Shape& shape : shapes()) {
        QDir folder(scratchFolder + "/growth");
        const QStringList inputs = {shape.write(folder.filePath("small/input"), shape.size),
                                    shape.write(folder.filePath("large/input"), 10 * shape.size)};
        timeCommandsOn(program, shape, inputs, folder.filePath("out"));
        const auto few = tabTimesOf(inputs[0]);
        for (const auto& [tab, time] : tabTimesOf(inputs[1])) {
            if (const auto small = std::ranges::find(few, tab, &std::pair<QString, double>::first);
                small != few.end()) {
                reportGrowth({shape.name, tab}, {small->second}, {time});
            }
        }
        folder.removeRecursively();
    }
}

} // namespace benchloupe::bench
